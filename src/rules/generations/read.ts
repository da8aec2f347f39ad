// Generations: a B/S or MAP rule whose cells fade through more states. 345/2/4, B2/S345/C4, B2S345G4, g4b2s345, MAP…/3.
import { readBirthSurvival } from "../birth-survival/read.js";
import { gradient, RED, YELLOW } from "../colors.js";
import { birthOnZeroError, checkStateCount, onlyStateOne } from "../decay.js";
import { mapName, readMapInReadingOrder } from "../map/read.js";
import type { Rule, TableRule } from "../rule.js";

/** Each gives the base rule, a neighbourhood's letter, the count, and that letter if it comes last. */
const COUNT_AFTER_SLASH = /^([^/_]*[/_][^/_]*)[/_]([hv]?)[cg]?(\d+)([hv]?)$/i;
const COUNT_AFTER_LABEL = /^([bs][^g]*?)([hv]?)(?:\/?g|\/c)(\d+)([hv]?)$/i;

export function readGenerations(text: string): Rule | undefined {
  const [base, count] = split(text) ?? [];
  if (!base) return undefined;
  const states = checkStateCount(Number(count));
  if (base.birthOnZero) throw birthOnZeroError();
  const halves = /^B(.*)\/S(.*?)([HV]?)$/.exec(base.name);
  const name = halves ? `${halves[2]}/${halves[1]}/${states}${halves[3]}` : `${mapName(base)}/${states}`;
  const colors = states > 2 ? gradient(states, RED, YELLOW) : undefined;
  return { ...base, family: "generations", name, states, counted: onlyStateOne(states), colors };
}

/** The two-state rule and the digits of the number of states. */
function split(text: string): [base: TableRule | undefined, count: string] | undefined {
  const map = /^(map.*)\/[cg]?(\d+)$/i.exec(text);
  if (map) return [readMapInReadingOrder(map[1]), map[2]];
  const last = COUNT_AFTER_SLASH.exec(text) ?? COUNT_AFTER_LABEL.exec(text);
  if (last) return [readBirthSurvival(last[1] + last[2] + last[4]), last[3]];
  const first = /^g(\d+)\/?([bs].*)$/i.exec(text);
  return first ? [readBirthSurvival(first[2]), first[1]] : undefined;
}
