// The one geometry of every picture. Cell n begins at n steps from the corner, rounded to a whole pixel, so that a
// fractional size neither blurs nor drifts. A grid line takes the last pixels before the next cell.
import { badValue } from "../arguments.js";

export interface Spacing {
  /** From one cell to the next, in pixels. It may be fractional. */
  readonly step: number;
  /** The width of every grid line, in whole pixels. */
  readonly gap: number;
}

export const PIXEL_A_CELL: Spacing = { step: 1, gap: 0 };

export function spacingOf(cellSize: number, gap: number): Spacing {
  checkPixels("cellSize", cellSize, "above 0");
  if (gap !== 0) checkPixels("gap", gap, "of 0 or more");
  const step = cellSize + gap;
  // As with a CSS border, a line is rounded down, but not to nothing. A thin one must still leave its cell a pixel.
  return { step, gap: Math.floor(gap) || (gap && step >= 2 ? 1 : 0) };
}

function checkPixels(name: string, value: unknown, least: string): void {
  if (typeof value === "number" && value > 0 && value < 2 ** 53) return;
  throw badValue(name, value, "number", `a number ${least}, and below 2^53`);
}

/** The first pixel of a column or row of cells. */
export function edgeOf(step: number, index: number): number {
  return Math.round(index * step);
}

/** Whether the picture is no more than an enlargement of one with a pixel for each cell. */
export function isEnlargement({ step, gap }: Spacing): boolean {
  return !gap && Number.isInteger(step);
}
