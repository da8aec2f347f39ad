import type { Rect, Size } from "../types.js";

/** What `draw` uses of a 2D context. It names no DOM type, so that a canvas package for Node fits too. */
export interface Context2D {
  fillStyle: unknown;
  imageSmoothingEnabled: boolean;
  save(): void;
  restore(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  drawImage(image: never, ...sourceAndTarget: number[]): void;
}

/**
 * The canvas's own area, in the context's units, if pieces that are drawn side by side join without a trace.
 * Edges between pixels would be blended, and each piece would cast its own shadow or be composited by itself.
 */
export function seamlessAreaOf(context: Context2D & Partial<BrowserState>): Rect | undefined {
  const { canvas, shadowColor, filter = "none", globalCompositeOperation } = context;
  const hasNoEffect = shadowColor === NO_SHADOW && filter === "none" && globalCompositeOperation === "source-over";
  if (!hasNoEffect || !canvas || !context.getTransform) return undefined;
  const { a, b, c, d, e, f } = context.getTransform();
  if (b || c || a < 1 || d < 1 || ![a, d, e, f].every(Number.isInteger)) return undefined;
  return { x: -e / a, y: -f / d, width: canvas.width / a, height: canvas.height / d };
}

const NO_SHADOW = "rgba(0, 0, 0, 0)";

interface BrowserState {
  canvas: Size;
  shadowColor: string;
  filter: string;
  globalCompositeOperation: string;
  getTransform(): Record<"a" | "b" | "c" | "d" | "e" | "f", number>;
}
