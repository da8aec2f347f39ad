// Weighted sums, by the program of assembly/logic/convolve.ts.
import type { Kernel } from "../rules/rule.js";
import { LEAF_SIZE } from "../tree/tree.js";
import { spareWorkspace } from "../wasm/tenant.js";
import type { Workspace } from "../wasm/workspace.js";

const GROUP_RANGE = 255;

/** Writes a kernel's taps, and returns the range of its sums. */
export function installTaps(workspace: Workspace, { radius, weights }: Kernel): { lowest: number; highest: number } {
  const pitch = workspace.kernel.PATCH_PITCH.value;
  const size = 2 * radius + 1;
  const words = [0];
  let group = 0;
  let range = GROUP_RANGE;
  let highest = 0;
  weights.forEach((weight, index) => {
    if (!weight) return;
    range += Math.abs(weight);
    if (range > GROUP_RANGE) {
      group = words.push(0, 0) - 2;
      range = Math.abs(weight);
    }
    const offset = (Math.floor(index / size) - radius) * pitch + (index % size) - radius;
    words.push((weight << 16) | (offset & 0xffff));
    words[group]++;
    words[group + 1] -= Math.min(weight, 0);
    words[0] += Math.min(weight, 0);
    highest += Math.max(weight, 0);
  });
  workspace.words.set([...words, 0], workspace.kernel.PROGRAM.value / 4);
  workspace.rule = undefined;
  return { lowest: words[0], highest };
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
