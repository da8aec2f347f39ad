import type { Int } from "../types.js";

export interface AnalyzeOptions {
  /** The most that `start + period` may be. Default 10,000. */
  maxGenerations?: Int;
}

/** What a board settles into. */
export type Analysis =
  | {
      kind: "extinct" | "stillLife" | "oscillator" | "spaceship";
      /** The generations from now until the cycle begins. */
      start: number;
      /** The least period; 1 when extinct. */
      period: number;
      /** The move per period, which is 0 on a finite board. */
      dx: number;
      dy: number;
      /** The cycle's canonical name, on unbounded boards under rules with all eight symmetries. */
      apgcode?: string;
    }
  | { kind: "unsettled" };
