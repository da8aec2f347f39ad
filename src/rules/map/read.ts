// MAP notation: a table in base64, first entry in the highest bit. Its length says which cells index it.
import { CENTRE, countingRule, neighborhoodSums, TABLE_SIZE, tableRule } from "../counting.js";
import {
  CENTRE_CELL,
  HEXAGONAL,
  MOORE,
  NEIGHBORHOODS,
  type NeighborhoodKind,
  neighborhoodOf,
} from "../neighborhoods.js";
import type { Counts, TableRule } from "../rule.js";

/** The cells of an index, highest bit first. */
type Order = (neighborhood: NeighborhoodKind) => number[];

const readingOrder: Order = ({ ring }) => [...ring, CENTRE_CELL].sort();

/** Golly reads a hexagonal MAP as its mirror image, unless it is the base of a rule with more states. */
const plainOrder: Order = (neighborhood) =>
  neighborhood === HEXAGONAL ? [7, 8, 3, 4, 5, 0, 1] : readingOrder(neighborhood);

/** For each table index, its place in a MAP. */
function places(cells: number[]): Int16Array {
  const values = new Int16Array(9);
  for (const [at, cell] of cells.entries()) values[cell] = 1 << (cells.length - 1 - at);
  return neighborhoodSums({ radius: 1, values });
}

function decode(text: string, order: Order): TableRule | undefined {
  const payload = /^map([a-z\d+/]{6,86})(?:==)?$/i.exec(text)?.[1];
  const neighborhood = NEIGHBORHOODS.find(({ ring }) => Math.ceil(2 ** (ring.length + 1) / 6) === payload?.length);
  if (!payload || !neighborhood) return undefined;
  const bytes = atob(payload);
  const place = places(order(neighborhood));
  const bit = (at: number): number => (bytes.charCodeAt(at >> 3) >> (7 - (at & 7))) & 1;
  const table = new Uint8Array(TABLE_SIZE).map((_, index) => bit(place[index]));
  return tableRule(`MAP${payload}`, neighborhood.weights, table);
}

/** The MAP of a rule on one of the three neighbourhoods. */
export function mapName({ weights, table }: TableRule, order: Order = readingOrder): string {
  const cells = order(neighborhoodOf(weights) ?? MOORE);
  const bytes = new Uint8Array(2 ** cells.length / 8);
  for (const [index, at] of places(cells).entries()) bytes[at >> 3] |= table[index] << (7 - (at & 7));
  return `MAP${btoa(String.fromCharCode(...bytes)).replace("==", "")}`;
}

export function readMap(text: string): TableRule | undefined {
  const rule = decode(text, plainOrder);
  if (!rule) return undefined;
  return rule.weights === MOORE.weights
    ? (asBirthSurvival(rule) ?? rule)
    : { ...rule, name: mapName(rule, plainOrder) };
}

/** The base of a rule with more states, which must still be named. */
export function readMapInReadingOrder(text: string): TableRule | undefined {
  return decode(text, readingOrder);
}

/** A rule on one of the three neighbourhoods under a name that Golly reads: B/S if that can say it, or else MAP. */
export function renamed(rule: TableRule): TableRule {
  return asBirthSurvival(rule) ?? { ...rule, name: mapName(rule, plainOrder) };
}

/** The same rule under its B/S name, if only the number of live neighbours matters to it. */
export function asBirthSurvival({ weights, table }: TableRule): TableRule | undefined {
  const counts: Counts = { birth: [], survival: [] };
  neighborhoodSums(weights).forEach((sum, index) => {
    if (table[index]) (index & CENTRE ? counts.survival : counts.birth).push(sum);
  });
  const rule = countingRule(neighborhoodOf(weights) ?? MOORE, counts);
  return rule.table.every((next, index) => next === table[index]) ? rule : undefined;
}
