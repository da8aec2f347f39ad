// A private option of `searchSoups`, by which the command saves a search as it goes.
import type { Tally } from "./tally.js";

/** It is in the registry of symbols, since the command is built apart from the census and has its own copy of this file. */
export const ON_TALLY: unique symbol = /* @__PURE__ */ Symbol.for("wasm-life.onTally");

export interface TallyOption {
  /** Called with each batch's tally. Its `longest` leaves out soups that those of earlier tallies have beaten. */
  [ON_TALLY]?: (tally: Tally) => void;
}
