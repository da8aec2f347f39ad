// Every family of rule strings. A new one is a folder beside this file and an entry here.
import { readBirthSurvival } from "./birth-survival/read.js";
import { readGenerations } from "./generations/read.js";
import { readHistory } from "./history/read.js";
import { readLargerThanLife } from "./larger-than-life/read.js";
import { readMap } from "./map/read.js";
import type { Rule } from "./rule.js";
import { readWolfram } from "./wolfram/read.js";

/**
 * Reads a string that has no spaces and no grid suffix, or returns nothing if it is not in this notation.
 * The rule's name must read back as the same rule.
 * @throws Mistake if the string is in this notation but has a mistake.
 */
type Notation = (text: string) => Rule | undefined;

/** The first to return a rule wins. */
export const NOTATIONS: readonly Notation[] = [
  readBirthSurvival,
  readMap,
  readHistory,
  readGenerations,
  readLargerThanLife,
  readWolfram,
];
