// Builds the plan of assembly/programs/wide-square.ts.
import { wideSquareModule } from "../../build/wide-square.js";
import { countsOnlyStateOne } from "../rules/decay.js";
import type { Range, WideRule } from "../rules/rule.js";
import type { Program } from "./program.js";
import { layoutFor, patchProgram } from "./wide-patch.js";

/** A column's count must fit a byte. */
const MAX_RADIUS = 127;
/** This method keeps only one row of sums, so large sectors do not crowd the cache. */
const SECTOR_SCALE = 16;
const LEAST_INT16 = -32768;
/** No total is as high. */
const NEVER: Range = [65534, 65534];

/** Undefined for a rule that this method cannot run. */
export function squareProgram(rule: WideRule): Program | undefined {
  const {
    radius,
    counted,
    birthRanges,
    survivalRanges,
    weights: { values },
  } = rule;
  const centre = values.length >> 1;
  if (radius > MAX_RADIUS || birthRanges.length > 1 || survivalRanges.length > 1) return undefined;
  if (!countsOnlyStateOne(counted)) return undefined;
  if (!values.every((weight, at) => weight === 1 || (at === centre && weight === 0))) return undefined;
  const biasAndBound = ([least, most]: Range = NEVER, own = 0): number[] => [
    LEAST_INT16 - least - own,
    LEAST_INT16 + most - least,
  ];
  const [birthBias, birthBound] = biasAndBound(birthRanges[0]);
  const [survivalBias, survivalBound] = biasAndBound(survivalRanges[0], 1 - values[centre]);
  const lanes = [birthBias, birthBound, survivalBias - birthBias, survivalBound, (rule.states % 256) * 0x101, 0x101];
  const plan = lanes.flatMap((lane) => new Array(4).fill((lane << 16) | (lane & 0xffff)));
  return patchProgram(wideSquareModule, rule, layoutFor(radius, radius, SECTOR_SCALE), [plan], 0, 30);
}
