// B/S notation, with or without letters.

import { countingRule } from "../counting.js";
import { VON_NEUMANN } from "../neighborhoods.js";
import { Mistake } from "../refusals.js";
import type { TableRule } from "../rule.js";
import { checkedCounts, readConditions } from "./conditions.js";
import { isotropicRule } from "./isotropic.js";

export function readBirthSurvival(text: string): TableRule | undefined {
  const conditions = readConditions(text);
  if (!conditions) return undefined;
  const counts = checkedCounts(conditions);
  if (!conditions.hasLetters) return countingRule(conditions.neighborhood, counts);
  if (conditions.neighborhood === VON_NEUMANN) throw new Mistake("no letters on the von Neumann neighbourhood");
  return isotropicRule(conditions);
}
