// Lays out a wide program's room (assembly/patch.ts):   header │ the method's data │ its working space │ cells │ results
import { DATA } from "../../assembly/memory-map.js";
import { layersFor } from "../quadtree/bitmap.js";
import type { Rule } from "../rules/rule.js";
import type { WasmModule } from "../wasm/compile.js";
import { backgroundBits, type Program, programFrom } from "./program.js";

const HEADER_WORDS = 8;
export const AFTER_PATCH: number = DATA + 4 * HEADER_WORDS;

export interface PatchLayout {
  readonly side: number;
  readonly planeSide: number;
  /** The cells around a sector that the method reads. */
  readonly margin: number;
  readonly pitch: number;
}

const LEAST_SECTOR_SIDE = 256;
const MAX_SECTOR_SIDE = 1024;

/** A field's sectors are about `scale` times as wide as the plane's, so that less time goes to their margins. */
export function layoutFor(radius: number, margin: number, scale = 2): PatchLayout {
  const planeSide = Math.max(32, 2 ** Math.ceil(Math.log2(2 * radius)));
  const side = Math.min(Math.max(scale * planeSide, LEAST_SECTOR_SIDE), MAX_SECTOR_SIDE);
  // Whole vectors for each margin, and room for the junk that follows a row.
  return { side, planeSide, margin, pitch: side + 2 * Math.ceil(margin / 16) * 16 + 48 };
}

/** How far a sector's top-left cell is into its patch, and the patch's length, with a spare row at each end. */
export function extentOf({ side, margin, pitch }: PatchLayout): [corner: number, length: number] {
  return [(margin + 1) * pitch + Math.ceil(margin / 16) * 16, (side + 2 * margin + 2) * pitch];
}

export function patchProgram(
  module: WasmModule<unknown>,
  rule: Rule,
  layout: PatchLayout,
  lists: readonly ArrayLike<number>[],
  workingBytes: number,
  cost: number,
): Program {
  const { side, planeSide, pitch } = layout;
  const [corner, length] = extentOf(layout);
  const starts = startsOf(lists);
  const end = starts[lists.length];
  const start = workingStart(end) + workingBytes;
  const words = new Int32Array((end - DATA) / 4);
  words.set([start + corner, start + length, pitch, side, planeSide, backgroundBits(rule), cost]);
  for (const [index, list] of lists.entries()) words.set(list, (starts[index] - DATA) / 4);
  const room = start + length + side * pitch - DATA;
  return programFrom(module, words, { cost, room, radius: rule.radius, layers: layersFor(rule.states) });
}

/** The address of each list of words in a method's data, and then that of its end. */
export function startsOf(lists: readonly ArrayLike<number>[]): number[] {
  const starts = [AFTER_PATCH];
  for (const [index, list] of lists.entries()) starts.push(starts[index] + 4 * list.length);
  return starts;
}

/** Where the working space starts, after data that ends here. */
export function workingStart(end: number): number {
  return (end + 15) & ~15;
}
