// Builds the plan of assembly/programs/wide-sums.ts, which explains the method.
import { wideSumsModule } from "../../build/wide-sums.js";
import { countsOnlyStateOne } from "../rules/decay.js";
import { totalsOf } from "../rules/larger-than-life/weights.js";
import type { Range, Rule, Weights } from "../rules/rule.js";
import type { Program } from "./program.js";
import { extentOf, layoutFor, type PatchLayout, patchProgram, startsOf, workingStart } from "./wide-patch.js";

type Direction = readonly [dx: number, dy: number];

const ACROSS: Direction = [1, 0];
const DOWN: Direction = [0, 1];
const DIAGONAL: Direction = [1, 1];
const ANTIDIAGONAL: Direction = [-1, 1];

/**
 * A polygon is left with only its corners once each direction of its sides has been taken. Every prefix is tried.
 * The module takes ACROSS, and one other direction, as it counts the cells.
 */
const CHAINS = [
  [DOWN, ACROSS, DIAGONAL, ANTIDIAGONAL],
  [DIAGONAL, ANTIDIAGONAL, ACROSS],
  [DOWN, ACROSS, DOWN],
];
/** As in the module. */
const EXTRA_MARGIN = 4;
const PLAN_WORDS = 15;
/** A pass of running sums takes as long as this many taps. */
const TAPS_PER_PASS = 2;

/** Weights at the patch's pitch, turned half round: the one for an offset lies that far before the middle. */
type Kernel = Int16Array | Int32Array;

export interface SumsProgram extends Program {
  /** The least total that the weights can give. Totals are kept modulo 2^16 or 2^32, and this tells them apart. */
  readonly lowest: number;
}

/** For a rule that is not wide, the program can only add up its weights. */
export function sumsProgram(rule: Rule): SumsProgram {
  const { radius, states, counted } = rule;
  const layout = layoutFor(radius, radius + EXTRA_MARGIN);
  const { pitch } = layout;

  const { positive, all } = totalsOf(rule.weights);
  const [lowest, highest] = [all - positive, positive].map((total) => total * Math.max(...counted));
  const laneBytes = highest - lowest < 2 ** 16 ? 2 : 4;
  const spans = (ranges: readonly Range[]): number[] =>
    ranges.flatMap(([least, most]) => (least > highest ? [] : [least, Math.min(most, highest) - least]));
  const ySigns = rule.lattice === "triangular" ? [1, -1] : [1];
  const kernels = ySigns.map((ySign) => kernelOf(rule.weights, layout, laneBytes, ySign));
  const { directions, taps, cost } = cheapestPlan(kernels, layout);
  const ranges = rule.kind === "wide" ? [rule.birthRanges, rule.survivalRanges] : [[], []];
  const plan = new Int32Array(PLAN_WORDS);
  const lists = [
    plan,
    new Int32Array(new Uint8Array(256).map((_, state) => counted[state]).buffer),
    directions.filter((offset) => offset > 1),
    taps[0],
    taps[1] ?? [],
    ...ranges.map(spans),
    ...kernels.map((kernel) => new Int32Array(kernel.buffer)),
  ];

  const [, tableAt, ...starts] = startsOf(lists);
  const sums = workingStart(Math.max(...starts));
  const [corner, length] = extentOf(layout);
  plan.set([
    laneBytes,
    sums + corner * laneBytes,
    sums + length * laneBytes,
    Number(directions.includes(1)),
    states,
    all,
    countsOnlyStateOne(counted) ? 0 : tableAt,
    ...starts,
  ]);
  const workingBytes = (length + pitch) * laneBytes;
  const perCell = 20 + laneBytes * (cost + ranges.flat().length);
  return { ...patchProgram(wideSumsModule, rule, layout, lists, workingBytes, perCell), lowest };
}

/** The weights are upside down if `ySign` is −1. */
function kernelOf(
  { radius, values }: Weights,
  { margin, pitch }: PatchLayout,
  laneBytes: number,
  ySign: number,
): Kernel {
  const kernel = new (laneBytes === 2 ? Int16Array : Int32Array)(2 * margin * pitch);
  for (let y = -radius, at = 0; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) kernel[(margin - ySign * y) * pitch - x] = values[at++];
  }
  return kernel;
}

/** The directions to sum in, as offsets, and the taps that are then left of each kernel. */
function cheapestPlan(
  kernels: Kernel[],
  layout: PatchLayout,
): { directions: number[]; taps: number[][]; cost: number } {
  const left = kernels[0].slice();
  /** Leaves a kernel's differences in `left`. Returns how many taps it had after each direction. */
  const takeDifferences = (kernel: Kernel, offsets: number[]): number[] => {
    left.set(kernel);
    return offsets.map((offset) => difference(left, layout, offset));
  };
  let best = { directions: [] as number[], cost: Infinity };
  for (const chain of CHAINS) {
    const offsets = chain.map(([dx, dy]) => dy * layout.pitch + dx);
    const counts = kernels.map((kernel) => takeDifferences(kernel, offsets));
    for (let length = 1; length <= chain.length; length++) {
      const cost = counts.reduce((sum, count) => sum + count[length - 1], length * TAPS_PER_PASS);
      if (cost < best.cost) best = { directions: offsets.slice(0, length), cost };
    }
  }
  const taps = kernels.map((kernel) => {
    takeDifferences(kernel, best.directions);
    return tapsOf(left);
  });
  return { ...best, taps };
}

/** In place. Returns how many weights are not 0. */
function difference(kernel: Kernel, { margin, pitch }: PatchLayout, offset: number): number {
  let count = 0;
  for (let middle = kernel.length - pitch; middle > pitch; middle -= pitch) {
    for (let at = middle + margin; at > middle - margin; at--) {
      kernel[at] -= kernel[at - offset];
      count += Number(kernel[at] !== 0);
    }
  }
  return count;
}

function tapsOf(kernel: Kernel): number[] {
  const taps: number[] = [];
  for (let at = kernel.length; at--; ) if (kernel[at]) taps.push(kernel.length / 2 - at, kernel[at]);
  return taps;
}
