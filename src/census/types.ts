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

/**
 * A symmetry of soups, by its name on Catagolue. `C1` is none, `C2` a half turn and `C4` a quarter turn. `D2`, `D4` and
 * `D8` have one, two and four mirrors: along the grid with `+`, and diagonal with `x`. A last digit says where the
 * centre is: on a cell (1), between two (2), or between four (4).
 */
export type SoupSymmetry =
  | "C1"
  | "C2_1"
  | "C2_2"
  | "C2_4"
  | "C4_1"
  | "C4_4"
  | "D2_+1"
  | "D2_+2"
  | "D2_x"
  | "D4_+1"
  | "D4_+2"
  | "D4_+4"
  | "D4_x1"
  | "D4_x4"
  | "D8_1"
  | "D8_4";

/** The options of `soup`. */
export interface SoupOptions {
  /** The rule that the soups run under, in any form that a `Life` takes. Default `"B3/S23"`. */
  rule?: LifeOptions["rule"];
  /** The symmetry of the soups. Default `"C1"`, which is none. */
  symmetry?: SoupSymmetry;
}

/** Which soups `searchSoups` takes, and how it runs. */
export interface SearchOptions extends SoupOptions {
  /** Any text. With an index, it decides a soup. */
  seed: string;
  /** The index of the first soup. Default 0. */
  start?: number;
  /** How many soups to search. */
  count: number;
  /** The most threads that the search may use. Default 1. */
  threads?: number;
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called every few milliseconds and at the end, with `completed` and `total` in soups. */
  onProgress?: (progress: Progress) => void;
}

/** One of the longest-lived soups of a search. */
export interface LongLivedSoup {
  /** The index to give to `soup`. */
  index: number;
  /** The `lifespan` that `census` gives it. */
  lifespan: number;
}

/** What a search found. It is plain data that JSON keeps whole, and does not depend on the number of threads. */
export interface SearchResult {
  /** The seed of the soups. */
  seed: string;
  /** The rule that ran, in a notation that needs no rule file or function. For History and Super, it is their base. */
  rule: string;
  /** The symmetry of the soups. */
  symmetry: SoupSymmetry;
  /** The indices searched, each pair from `start` up to but not including `end`. They are in order, with neighbours joined. */
  ranges: [start: number, end: number][];
  /** How many soups were searched, settled or not. */
  soups: number;
  /** How many of each object the settled soups left, by apgcode, the commonest first. */
  counts: Record<string, number>;
  /** For each object, the lowest ten indices of soups that leave it. */
  samples: Record<string, number[]>;
  /** The indices of the soups that did not settle within the default bounds of `census`, ascending. */
  unsettled: number[];
  /** The ten settled soups that lived longest: the longest first, and the lower index first on a tie. */
  longest: LongLivedSoup[];
}
