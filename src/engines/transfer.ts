// Moving cells and figures through the kernel's fixed areas.
import type { Blend } from "../quadtree/combine.js";
import type { Viewport } from "../quadtree/paint.js";
import type { Rect } from "../types.js";
import type { Workspace } from "../wasm/workspace.js";

/** Cuts a rectangle into chunks that fit the scratch space. Each is contiguous in reading order. */
export function forEachChunk(workspace: Workspace, width: number, height: number, visit: (chunk: Rect) => void): void {
  const columns = Math.min(width, workspace.scratchBytes);
  const rows = Math.floor(workspace.scratchBytes / columns);
  for (let y = 0; y < height && width > 0; y += rows) {
    for (let x = 0; x < width; x += columns) {
      visit({ x, y, width: Math.min(columns, width - x), height: Math.min(rows, height - y) });
    }
  }
}

export function copyFromScratch({ bytes, scratch }: Workspace, count: number, out: Uint8Array, offset: number): void {
  out.set(bytes.subarray(scratch, scratch + count), offset);
}

/** Fills `out` from a kernel function that reads each chunk into the scratch space. */
export function readInChunks(
  workspace: Workspace,
  { width, height }: Viewport,
  out: Uint8Array,
  readChunk: (chunk: Rect) => void,
): void {
  forEachChunk(workspace, width, height, (chunk) => {
    readChunk(chunk);
    copyFromScratch(workspace, chunk.width * chunk.height, out, chunk.y * width + chunk.x);
  });
}

/** The box that assembly/box.ts has just gathered. */
export function gatheredBox({ bitmap }: Workspace): Rect<bigint> | null {
  const [x, y, right, bottom] = new BigInt64Array(bitmap.buffer, bitmap.byteOffset, 4);
  return x > right ? null : { x, y, width: right - x + 1n, height: bottom - y + 1n };
}

export function blendCode(
  { wasm }: Workspace<Record<`BLEND_${Uppercase<Blend>}`, { readonly value: number }>>,
  blend: Blend,
): number {
  return { or: wasm.BLEND_OR, xor: wasm.BLEND_XOR, erase: wasm.BLEND_ERASE }[blend].value;
}
