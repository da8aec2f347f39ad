import type { Pausing } from "../pausing.js";
import { ITEMS_PER_PAUSE, WORK_PER_CELL } from "./cells.js";

/** As `map`, but it pauses, and gives up at the first item that has no result. */
export function* mapAll<Item, Result>(
  items: readonly Item[],
  resultOf: (item: Item) => Pausing<Result | undefined>,
): Pausing<Result[] | undefined> {
  const results: Result[] = [];
  for (const item of items) {
    const result = yield* resultOf(item);
    if (!result) return undefined;
    if (results.push(result) % ITEMS_PER_PAUSE === 0) yield ITEMS_PER_PAUSE * WORK_PER_CELL;
  }
  return results;
}
