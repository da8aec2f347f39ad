// A run is the same under two rules if they agree on each 3 × 3 neighbourhood that occurs in it. All others are free.

import { cycleOfBoard } from "../../analysis/cycle.js";
import { isotropicRuleOf } from "../../analysis/isotropic.js";
import { Snapshot } from "../../analysis/snapshot.js";
import { checkCount } from "../../arguments.js";
import { flattened } from "../../board/convert.js";
import { LimitError } from "../../errors.js";
import { boardOf, type Life, lifeOf } from "../../life.js";
import { finish } from "../../pausing.js";
import { asIsotropic } from "../../rules/birth-survival/isotropic.js";
import type { TableRule } from "../../rules/rule.js";
import type { Int } from "../../types.js";
import type { RuleRange } from "../types.js";
import { markNeighborhoods, NEIGHBORHOODS } from "./neighborhoods.js";

/** 2^20. Each generation is looked at, unless the board is seen to repeat. */
const MAX_GENERATIONS = 1_048_576;
/** A shorter run is looked at in less time than the search for a cycle takes. */
const LEAST_SEARCHED = 256;
/** In a shorter run, little has been made that could be shared. */
const LEAST_SHARED = 4096;
/** The search gives up on a pattern that doubles, and then grows by this many cells. */
const MOST_GROWTH = 100_000;

/**
 * The least and the greatest isotropic rules, without birth on 0, under which a board runs the same for this many
 * generations. The board is left unchanged. Under History and Super it judges the odd states.
 *
 * @throws RuleError unless the board's own rule is one of these, and LimitError past 2^20 generations unless the board
 * repeats by then.
 * @example
 * ruleRange(Life.parse("bo$2bo$3o!"), 4); // { min: "B3aijn/S2ae3jnr", max: "B2ikn34-r5-n678/S0234-k5678" }
 */
export function ruleRange(life: Life, generations: Int): RuleRange {
  const board = boardOf("life", life);
  const asked = checkCount("generations", generations);
  const rule = isotropicRuleOf("A rule range", board);
  const copy = lifeOf(flattened(board)).clone({ algorithm: "auto" });

  const occurs = new Uint8Array(NEIGHBORHOODS);
  // No rule in the range has birth on 0.
  occurs[0] = 1;
  if (asked) markNeighborhoods(boardOf("life", copy), occurs);
  // A soup has every neighbourhood from the start, and then its future does not matter.
  const needed = occurs.includes(0) ? generationsNeeded(copy, asked) : 0;
  // HashLife shares what repeats, so that a gun does not cost more in each generation than in the last.
  const runner = needed > LEAST_SHARED ? copy.clone({ algorithm: "hashlife" }) : copy;
  for (let generation = 1; generation < needed && occurs.includes(0); generation++) {
    markNeighborhoods(boardOf("life", runner.step()), occurs);
  }
  const nameWith = (free: number): string =>
    (asIsotropic({ ...rule, table: rule.table.map((next, at) => (occurs[at] ? next : free)) }) as TableRule).name;
  return { min: nameWith(0), max: nameWith(1) };
}

/** Once a board has been through its cycle, later generations bring nothing new. */
function generationsNeeded(life: Life, asked: Int): number {
  const maxGenerations = Math.min(Number(asked), MAX_GENERATIONS);
  if (maxGenerations < LEAST_SEARCHED) return maxGenerations;
  const limits = { maxGenerations, maxPopulation: 2 * life.population + MOST_GROWTH };
  const cycle = finish(cycleOfBoard(finish(Snapshot.of(boardOf("life", life))), limits));
  if (cycle) return cycle.start + cycle.period;
  if (asked <= MAX_GENERATIONS) return maxGenerations;
  throw new LimitError(`generations is ${asked}; the limit is 2^20, as the board was not seen to repeat.`);
}
