// A search that is kept in a file as it goes. Each save adds the newest soups to what the file then holds, so commands
// that search different soups can share one.
import type { SearchResult } from "../census/index.js";
import { checkSameSubject } from "../census/merge.js";
import { joined, sizeOf, without } from "../census/ranges.js";
import { addTally, emptyTally, resultOf, type Tally, tallyOf } from "../census/tally.js";
import { rescueAs } from "./rescue.js";
import { updateSearch } from "./search-file.js";
import { jsonOf } from "./text.js";

/** The file has soups that this command has searched as well. Nothing is lost, but to go on would be a waste. */
export class SavedTwice extends Error {}

export class SavedSearch {
  readonly #path: string;
  #result: SearchResult;
  readonly #unsaved: Tally[] = [];

  /** Reads what the file holds of a search, given as a result with no soups. It fails now if a save would. */
  static async open(path: string, empty: SearchResult): Promise<SavedSearch> {
    const search = new SavedSearch(path, empty);
    await updateSearch(path, (found) => {
      search.#result = search.#accept(found);
      return undefined;
    });
    return search;
  }

  private constructor(path: string, empty: SearchResult) {
    this.#path = path;
    this.#result = empty;
  }

  /** What the file held when it was last read or written. */
  get result(): SearchResult {
    return this.#result;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0;
  }

  add(tally: Tally): void {
    this.#unsaved.push(tally);
  }

  /** One save must end before the next begins. Tallies may be added meanwhile. */
  async save(): Promise<void> {
    const tallies = [...this.#unsaved];
    let sum = this.#result;
    await updateSearch(this.#path, (found) => {
      sum = withTallies(this.#accept(found), tallies);
      return sum.soups === found?.soups ? undefined : sum;
    });
    this.#result = sum;
    this.#unsaved.splice(0, tallies.length);
  }

  /** After a save has failed, puts all that is known under a fresh name, and gives a sentence that says where. */
  rescue(): string {
    return rescueAs("The search so far", this.#path, ["json"], () => jsonOf(withTallies(this.#result, this.#unsaved)));
  }

  /** The result to add to. If the file has been deleted or put back to an earlier state, that is the one in memory. */
  #accept(found: SearchResult | undefined): SearchResult {
    const known = this.#result;
    if (!found) return known;
    checkSameSubject(["the search in it", found], ["this one", known]);
    if (!without(known.ranges, found.ranges).length) return found;
    if (!without(found.ranges, known.ranges).length) return known;
    throw new Error("another program has replaced it.");
  }
}

function withTallies(result: SearchResult, tallies: readonly Tally[]): SearchResult {
  const total = emptyTally();
  for (const tally of tallies) addTally(total, tally);
  if (sizeOf(without(joined(total.ranges), result.ranges)) < sizeOf(total.ranges)) {
    throw new SavedTwice("another command is saving the same soups in it.");
  }
  addTally(total, tallyOf(result));
  return resultOf(result, total);
}
