import type { Life } from "../life.js";
import type { Int, LifeOptions, Progress, Rect } from "../types.js";

/** The bounds past which `census` calls a pattern unsettled. */
export interface CensusOptions {
  /** The longest lifespan that counts as settling. Default 100,000. */
  maxGenerations?: Int;
  /** A pattern that is seen with more live cells than this is unsettled. Default 100,000. */
  maxPopulation?: Int;
}

/** The options of `census`, and a way to stop. */
export interface CensusAsyncOptions extends CensusOptions {
  /** Stops the census, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** One object of a pattern's ash. */
export interface AshObject {
  /** The object's name on Catagolue, such as `"xs4_33"` for a block. `Life.parse` reads it. */
  apgcode: string;
  kind: "stillLife" | "oscillator" | "spaceship";
  /** The least period; 1 for a still life. */
  period: number;
  /** The move per period, to the right. */
  dx: number;
  /** The move per period, downward. */
  dy: number;
  /** The box around the object's live cells in `ash`. */
  bounds: Rect;
}

/** What a pattern leaves behind. */
export type Census =
  | {
      kind: "settled";
      /** The generations from now until the population is periodic for good. */
      lifespan: number;
      /** A copy of the board at a generation when its objects have parted. */
      ash: Life;
      /** How many there are of each object, by apgcode, the commonest first. */
      counts: Record<string, number>;
      /** Every object, from the top of `ash` down. */
      objects: AshObject[];
    }
  | { kind: "unsettled" };

/** The options of `soup`. */
export interface SoupOptions {
  /** The rule that the soups run under, in any form that a `Life` takes. Default `"B3/S23"`. */
  rule?: LifeOptions["rule"];
}

/** Which soups `searchSoups` takes, and how it runs. */
export interface SearchOptions extends SoupOptions {
  /** Any text. With an index, it decides a soup. */
  seed: string;
  /** How many soups to search, from index 0. */
  count: number;
  /** The most threads that the search may use. Default 1. */
  threads?: number;
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called every few milliseconds and at the end, with `completed` and `total` in soups. */
  onProgress?: (progress: Progress) => void;
}

/** What a search found. It does not depend on the number of threads. */
export interface SearchResult {
  /** How many soups were searched, settled or not. */
  soups: number;
  /** How many of each object the settled soups left, by apgcode, the commonest first. */
  counts: Record<string, number>;
  /** For each object, the lowest ten indices of soups that leave it. */
  samples: Record<string, number[]>;
  /** The indices of the soups that did not settle within the default bounds of `census`, ascending. */
  unsettled: number[];
}
