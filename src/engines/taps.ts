// Weighted sums, by the program of assembly/logic/convolve.ts.
import type { Kernel, WideRule } from "../rules/rule.js";
import { LEAF_SIZE } from "../tree/tree.js";
import { spareWorkspace } from "../wasm/tenant.js";
import type { Workspace } from "../wasm/workspace.js";

const GROUP_RANGE = 255;
/** The cells that one tap looks at, from its own downward. */
const STACK = 4;

const rangeOf = (weights: readonly number[]): number => weights.reduce((sum, weight) => sum + Math.abs(weight), 0);

/** Writes a kernel's taps, and returns its lowest sum. */
export function installTaps(workspace: Workspace, { radius, weights }: Kernel): number {
  const { kernel, words, bytes } = workspace;
  const size = 2 * radius + 1;
  const start = kernel.PROGRAM.value / 4;
  let word = start + 1;
  let group = 0;
  let room = 0;
  for (let x = 0; x < size; x++) {
    for (let y = 0; y < size; ) {
      const stack: number[] = [];
      const offset = (y - radius) * kernel.PATCH_PITCH.value + x - radius;
      while (y < size && stack.length < STACK && rangeOf([...stack, weights[y * size + x]]) <= GROUP_RANGE) {
        stack.push(weights[y++ * size + x]);
      }
      const range = rangeOf(stack);
      if (!range) continue;
      if (range > room) {
        group = word++;
        words[group] = 0;
        room = GROUP_RANGE;
      }
      room -= range;
      words[group]++;
      words[word++] = offset;
      for (let cells = 0; cells < 1 << STACK; cells++) {
        // A negative weight adds its size while its cell is dead, which keeps every entry from falling below 0.
        bytes[word * 4 + cells] = rangeOf(stack.filter((weight, bit) => ((cells >> bit) & 1) === Number(weight > 0)));
      }
      word += 4;
    }
  }
  const lowest = -rangeOf([...weights].filter((weight) => weight < 0));
  words[start] = lowest;
  words[word] = 0;
  workspace.rule = undefined;
  return lowest;
}

/** Writes the set of sums and states that lead to a live cell. */
export function installOutcomes({ kernel, words, bytes }: Workspace, rule: WideRule, lowest: number): void {
  const start = kernel.OUTCOMES.value / 4;
  const tables = new Map<number, number>();
  for (const [state, sums] of [rule.birth, rule.survival].entries()) {
    for (const sum of sums) {
      const byte = (sum - lowest) >> 2;
      const first = byte & ~15;
      let table = tables.get(first);
      if (!table) {
        const word = start + 1 + tables.size * 5;
        words.set([first, 0, 0, 0, 0], word);
        table = (word + 1) * 4;
        tables.set(first, table);
      }
      bytes[table + byte - first] |= 1 << ((2 * (sum - lowest) + state) & 7);
    }
  }
  words[start] = tables.size;
}

/** The sums for `width` × `height` cells, from those cells with a margin of the kernel's radius all round. */
export function weightedSums(padded: Uint8Array, width: number, height: number, neighborhood: Kernel): number[][] {
  const workspace = spareWorkspace();
  const { kernel, bytes, words, scratch } = workspace;
  const margins = 2 * neighborhood.radius;
  const pitch = kernel.PATCH_PITCH.value;
  const corner = kernel.PATCH.value - neighborhood.radius * (pitch + 1);
  installTaps(workspace, neighborhood);
  const sums = Array.from({ length: height }, (): number[] => []);
  for (let top = 0; top < height; top += LEAF_SIZE) {
    const rows = Math.min(LEAF_SIZE, height - top);
    for (let left = 0; left < width; left += LEAF_SIZE) {
      const columns = Math.min(LEAF_SIZE, width - left);
      for (let y = 0; y < rows + margins; y++) {
        const start = (top + y) * (width + margins) + left;
        bytes.set(padded.subarray(start, start + columns + margins), corner + y * pitch);
      }
      kernel.sumPatch(rows);
      for (let y = 0; y < rows; y++) {
        for (let x = 0; x < columns; x++) sums[top + y].push(words[scratch / 4 + y * LEAF_SIZE + x]);
      }
    }
  }
  return sums;
}
