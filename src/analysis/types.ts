import type { Int, Rect } from "../types.js";

/** How far `analyze` searches, and what it judges and reports. */
export interface AnalyzeOptions {
  /** The most that `start + period` may be. With `region`, the board runs exactly this long. Default 10,000. */
  maxGenerations?: Int;
  /** Ends the search as `"unsettled"` once the board is seen with more live cells than this. Default: no limit. */
  maxPopulation?: Int;
  /**
   * Judges only this rectangle, while the whole board runs on, as for the period of a gun.
   * A cycle must hold from `start` to `maxGenerations`, at least twice over.
   */
  region?: Rect<Int>;
  /** Adds `stats` to the result. Default false. */
  stats?: boolean;
}

/** The options of `analyze`, and a way to stop. */
export interface AnalyzeAsyncOptions extends AnalyzeOptions {
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Figures for one period of a cycle. */
export interface CycleStats {
  /** The fewest live cells in any phase. */
  minPopulation: number;
  /** The most live cells in any phase. */
  maxPopulation: number;
  /** The mean number of cells that change in a generation. */
  heat: number;
  /** Of the cells that are ever alive, the share that ever change, from 0 to 1. Absent for a spaceship. */
  volatility?: number;
}

/** What a board settles into. */
export type Analysis =
  | {
      kind: "extinct" | "stillLife" | "oscillator" | "spaceship";
      /** The generations from now until the cycle begins. */
      start: number;
      /** The least period; 1 when extinct. */
      period: number;
      /** The move per period to the right, which is 0 along a finite axis. */
      dx: number;
      /** The move per period downward, which is 0 along a finite axis. */
      dy: number;
      /** The cycle's canonical name, on unbounded boards under two-state rules with all eight symmetries. */
      apgcode?: string;
      /** Present if the option `stats` is true. */
      stats?: CycleStats;
    }
  | { kind: "unsettled" };
