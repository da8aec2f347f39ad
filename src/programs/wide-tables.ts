// Builds the data of assembly/programs/wide-tables.ts, which suits small kernels of irregular weights.
import { wideTablesModule } from "../../build/wide-tables.js";
import type { Weights, WideRule } from "../rules/rule.js";
import type { Program } from "./program.js";
import { AFTER_PATCH, patchProgram } from "./wide-patch.js";

const MAX_RADIUS = 7;
const SECTOR_SIDE = 32;
const MARGIN = 8;
const PITCH = 80;
const GROUP_RANGE = 255;
/** The cells that one tap looks at, from its own downward. */
const STACK = 4;
/** A key is twice a total, in 16 bits. */
const MAX_RANGE = 32767;

const rangeOf = (weights: readonly number[]): number => weights.reduce((sum, weight) => sum + Math.abs(weight), 0);
const wordsOf = (table: Uint8Array): Int32Array => new Int32Array(table.buffer);

/** Undefined for a rule that this method cannot run. */
export function tablesProgram(rule: WideRule): Program | undefined {
  const { states, radius, counted, lattice, weights } = rule;
  if (states > 2 || radius > MAX_RADIUS || lattice !== "square" || counted[0] || counted[1] !== 1) return undefined;
  const values = [...weights.values];
  if (rangeOf(values) > MAX_RANGE || values.some((weight) => Math.abs(weight) > GROUP_RANGE)) return undefined;
  const taps = tapsOf(weights);
  const lowest = -rangeOf(values.filter((weight) => weight < 0));
  const words = [AFTER_PATCH + 4 * (taps.length + 1), ...taps, ...outcomesOf(rule, lowest, lowest + rangeOf(values))];
  const layout = { side: SECTOR_SIDE, planeSide: SECTOR_SIDE, margin: MARGIN, pitch: PITCH };
  return patchProgram(wideTablesModule, rule, layout, [words], 0, 50 + values.filter(Boolean).length / 2);
}

function tapsOf({ radius, values }: Weights): number[] {
  const size = 2 * radius + 1;
  const words: number[] = [];
  let group = 0;
  let room = 0;
  for (let x = 0; x < size; x++) {
    for (let y = 0; y < size; ) {
      const stack: number[] = [];
      const offset = (y - radius) * PITCH + x - radius;
      while (y < size && stack.length < STACK && rangeOf([...stack, values[y * size + x]]) <= GROUP_RANGE) {
        stack.push(values[y++ * size + x]);
      }
      const range = rangeOf(stack);
      if (!range) continue;
      if (range > room) {
        group = words.push(0) - 1;
        room = GROUP_RANGE;
      }
      room -= range;
      words[group]++;
      // A negative weight adds its size while its cell is dead, which keeps every entry from falling below 0.
      const table = new Uint8Array(1 << STACK).map((_, cells) =>
        rangeOf(stack.filter((weight, bit) => ((cells >> bit) & 1) === Number(weight > 0))),
      );
      words.push(offset, ...wordsOf(table));
    }
  }
  return [...words, 0];
}

/** The set of sums and states that lead to a live cell. */
function outcomesOf({ birthRanges, survivalRanges }: WideRule, lowest: number, highest: number): number[] {
  const pages = new Map<number, Uint8Array>();
  for (const [state, ranges] of [birthRanges, survivalRanges].entries()) {
    for (const [least, most] of ranges) {
      for (let sum = Math.max(least, lowest); sum <= Math.min(most, highest); sum++) {
        const key = 2 * (sum - lowest) + state;
        const first = (key >> 3) & ~15;
        const page = pages.get(first) ?? new Uint8Array(16);
        page[(key >> 3) & 15] |= 1 << (key & 7);
        pages.set(first, page);
      }
    }
  }
  return [pages.size, ...[...pages].flatMap(([first, page]) => [first, ...wordsOf(page)])];
}
