// gifenc ships no types. These are the parts in use.
declare module "gifenc/src/index.js" {
  interface FrameOptions {
    palette?: number[][];
    colorDepth: number;
    delay: number;
    /** Whether index 0 is transparent. */
    transparent: boolean;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
