// Rules of any range, in three notations:
//   Larger than Life  R5,C0,M1,S34..58,B34..45,NM
//   Evans's           5,34,45,34,58
//   HROT              R2,C0,S2-3,7-9,B4-5,NN
import { checkStateCount, onlyStateOne } from "../decay.js";
import { upTo } from "../lists.js";
import { Mistake } from "../refusals.js";
import type { Range, Rule } from "../rule.js";
import { MAX_KERNEL_RADIUS } from "../spec.js";
import { kernelRule } from "./kernels.js";
import { formatRanges, readRanges } from "./ranges.js";
import { sumRule } from "./sums.js";
import { readNeighborhood, totalsOf } from "./weights.js";

const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const LARGER_THAN_LIFE = /^r(\d+),c(\d+),m([01]),s(\d+\.\.\d+),b(\d+\.\.\d+),n(.+)$/i;
/** The empty group stands for the M that this notation lacks. */
const HROT = /^r(\d+),c(\d+),()s([-\d,]*),b([-\d,]*)(?:,n(.+))?$/i;

export function readLargerThanLife(text: string): Rule | undefined {
  const match = LARGER_THAN_LIFE.exec(text.replace(EVANS, "R$1,C0,M1,S$4..$5,B$2..$3,NM")) ?? HROT.exec(text);
  if (!match) return undefined;
  const [, rangeDigits, stateDigits, middle, survivalList, birthList, afterN = "M"] = match;
  const range = Number(rangeDigits);
  const states = checkStateCount(Math.max(Number(stateDigits), 2));
  const { spelling, weights, lattice, counted = onlyStateOne(states) } = readNeighborhood(afterN, range);
  if (counted.length !== states) throw new Mistake(`one state weight for each of its ${states} states`);

  const greatest = totalsOf(weights).positive * Math.max(...counted) + Number(middle);
  const survival = readRanges(survivalList, greatest);
  const birth = readRanges(birthList, greatest);
  // The string of a rule that { birth, survival, kernel } can give is read as that object is.
  if (!middle && states === 2 && range <= MAX_KERNEL_RADIUS && /^W[\da-f]+$/i.test(spelling)) {
    return kernelRule(weights.values, { birth: countsIn(birth), survival: countsIn(survival) });
  }

  // M1 makes a cell count itself, except under NW, which gives the centre's weight.
  if (spelling[0] !== "W") weights.values[weights.values.length >> 1] += Number(middle);
  const start = `R${range},C${states > 2 ? states : 0}`;
  const name = middle
    ? `${start},M${middle},S${survival[0].join("..")},B${birth[0].join("..")},N${spelling}`
    : `${start},S${formatRanges(survival)},B${formatRanges(birth)}${spelling === "M" ? "" : `,N${spelling}`}`;
  return { ...sumRule({ name, weights, counted, birth, survival, lattice }), minimumSide: 2 * weights.radius };
}

function countsIn(ranges: Range[]): number[] {
  return ranges.flatMap(([least, most]) => upTo(most - least + 1).map((at) => least + at));
}
