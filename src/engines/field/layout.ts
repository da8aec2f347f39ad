// The sizes of a field in memory. assembly/field/layout.ts has a diagram.
import type { FieldExports } from "../../../build/field.js";
import type { LineLayout } from "../../programs/program.js";
import type { Topology } from "../../topology/topology.js";

export const BANDS = 8;
const VECTOR = 16;
const CACHE_LINE = 64;

/** What both assembly/field and its small subset export. */
export type BasicExports = Pick<
  FieldExports,
  | `field${"Init" | "SetEdges" | "End" | "Cells" | "Read" | "Write" | "Get" | "Set" | "Overwritten"}`
  | `field${"Advance" | "TakeWork" | "Population" | "Box" | "ClearMargins" | "Hash"}`
>;

export interface FieldLayout extends LineLayout {
  readonly width: number;
  readonly height: number;
}

/** What lies past a field's edges, unless they are joined in some other way (joins.ts). */
export type Edges = readonly [wraps: boolean, wall: number, shiftX: number, shiftY: number];

export function layoutOf(width: number, height: number): FieldLayout {
  const lines = Math.ceil(height / BANDS);
  // Whole vectors, and one more so that storing a line's last vector spares the next line's left ghost.
  const bytes = (Math.ceil(width / VECTOR) + 1) * VECTOR;
  // Long lines take an odd number of cache lines: near a power of two, a column's bytes would compete for one set.
  const pitch = bytes <= 4 * CACHE_LINE ? bytes : (Math.ceil(bytes / CACHE_LINE) | 1) * CACHE_LINE;
  return { width, height, lines, pitch, layerBytes: (lines + 2) * pitch };
}

export function edgesOf({ wraps, beyond, shiftX, shiftY }: Topology): Edges {
  return [wraps, Number(beyond(-1, -1) === 1), shiftX, shiftY];
}

/** Lays out a field after the program in force, without touching its cells. */
export function layOut(wasm: BasicExports, { width, height, lines, pitch }: FieldLayout, edges: Edges): void {
  wasm.fieldInit(width, height, lines, pitch);
  wasm.fieldSetEdges(...edges);
}
