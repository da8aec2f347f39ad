// Builds the plan of assembly/programs/wide-sums.ts, which explains the method.
import { wideSumsModule } from "../../build/wide-sums.js";
import { countsOnlyStateOne } from "../rules/decay.js";
import type { Range, Rule } from "../rules/rule.js";
import type { Program } from "./program.js";
import { AFTER_PATCH, extentOf, layoutFor, patchProgram, workingStart } from "./wide-patch.js";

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
const PLAN_WORDS = 12;
/** A pass of running sums takes as long as this many taps. */
const TAPS_PER_PASS = 2;

/** Weights by their offset in the patch. */
type Taps = Map<number, number>;

export interface SumsProgram extends Program {
  /** The least total that the weights can give. Totals are kept modulo 2^16 or 2^32, and this tells them apart. */
  readonly lowest: number;
}

/** For a rule that is not wide, the program can only add up its weights. */
export function sumsProgram(rule: Rule): SumsProgram {
  const { radius, states, counted } = rule;
  const layout = layoutFor(radius, radius + EXTRA_MARGIN);
  const { pitch } = layout;

  const [lowest, highest] = [-1, 1].map(
    (sign) =>
      Math.max(...counted) * rule.weights.values.reduce((sum, weight) => (weight * sign > 0 ? sum + weight : sum), 0),
  );
  const laneBytes = highest - lowest < 2 ** 16 ? 2 : 4;
  const spans = (ranges: readonly Range[]): number[] =>
    ranges.flatMap(([least, most]) => (least > highest ? [] : [least, Math.min(most, highest) - least]));
  const { directions, taps, cost } = cheapestPlan(rule, pitch);
  const ranges = rule.kind === "wide" ? [rule.birthRanges, rule.survivalRanges] : [[], []];
  const lists = [
    directions.filter((offset) => offset > 1),
    ...taps.map((list) => [...list].flat()),
    ...ranges.map(spans),
  ];

  const countsOnes = countsOnlyStateOne(counted);
  const table = new Uint8Array(countsOnes ? 0 : 256).map((_, state) => counted[state]);
  const tableAt = AFTER_PATCH + 4 * PLAN_WORDS;
  const starts = [tableAt + table.length];
  for (const [index, list] of lists.entries()) starts.push(starts[index] + 4 * list.length);
  const body = [...new Int32Array(table.buffer), ...lists.flat()];
  const sums = workingStart(PLAN_WORDS + body.length);
  const [corner, length] = extentOf(layout);
  const plan = [
    laneBytes,
    sums + corner * laneBytes,
    sums + length * laneBytes,
    Number(directions.includes(1)),
    states,
    countsOnes ? 0 : tableAt,
  ];
  const workingBytes = (length + pitch) * laneBytes;
  const perCell = 20 + laneBytes * (cost + ranges.flat().length);
  return {
    ...patchProgram(wideSumsModule, rule, layout, [...plan, ...starts, ...body], workingBytes, perCell),
    lowest,
  };
}

/** The directions to sum in, as offsets, and the taps that are then left for even and for odd cells. */
function cheapestPlan(rule: Rule, pitch: number): { directions: number[]; taps: Taps[]; cost: number } {
  const flips = rule.lattice === "triangular";
  let best = { directions: [] as number[], taps: [] as Taps[], cost: Infinity };
  for (const chain of CHAINS) {
    const offsets = chain.map(([dx, dy]) => dy * pitch + dx);
    let taps = [firstTaps(rule, pitch, chain[0], 1), flips ? firstTaps(rule, pitch, chain[0], -1) : new Map()];
    for (let length = 1; length <= chain.length; length++) {
      if (length > 1) taps = taps.map((list) => differences(list, offsets[length - 1]));
      const cost = taps[0].size + taps[1].size + length * TAPS_PER_PASS;
      if (cost < best.cost) best = { directions: offsets.slice(0, length), taps, cost };
    }
  }
  return best;
}

/** The differences in a direction of the weights, which are upside down if `ySign` is −1. */
function firstTaps({ weights }: Rule, pitch: number, direction: Direction, ySign: number): Taps {
  const { radius, values } = weights;
  const weightAt = (x: number, y: number): number =>
    Math.max(Math.abs(x), Math.abs(y)) > radius ? 0 : values[(ySign * y + radius) * (2 * radius + 1) + x + radius];
  const taps: Taps = new Map();
  for (let y = -radius - 1; y <= radius; y++) {
    for (let x = -radius - 1; x <= radius + 1; x++) {
      const weight = weightAt(x, y) - weightAt(x + direction[0], y + direction[1]);
      if (weight) taps.set(y * pitch + x, weight);
    }
  }
  return taps;
}

function differences(taps: Taps, offset: number): Taps {
  const result = new Map(taps);
  for (const [at, weight] of taps) {
    const difference = (result.get(at - offset) ?? 0) - weight;
    if (difference) result.set(at - offset, difference);
    else result.delete(at - offset);
  }
  return result;
}
