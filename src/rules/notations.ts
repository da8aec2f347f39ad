// Every family of rule strings. A new one is a file in this folder and an entry here.
import { readBirthSurvival } from "./birth-survival.js";
import { readGenerations } from "./generations.js";
import { readHistory } from "./history.js";
import { readLargerThanLife } from "./larger-than-life.js";
import { readMap } from "./map.js";
import type { Rule } from "./rule.js";
import { readWolfram } from "./wolfram.js";

/**
 * Reads a string that has no spaces and no grid suffix, or returns nothing if it is not in this notation.
 * The rule's name must read back as the same rule.
 * @throws Mistake if the string is in this notation but has a mistake.
 */
export type Notation = (text: string) => Rule | undefined;

/** The first to return a rule wins. */
export const NOTATIONS: readonly Notation[] = [
  readBirthSurvival,
  readMap,
  readHistory,
  readGenerations,
  readLargerThanLife,
  readWolfram,
];
