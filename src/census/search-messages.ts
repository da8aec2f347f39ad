// What the calling thread sends to a worker of a soup search. The answers are null, once it is ready, and then tallies.
import type { Program } from "../programs/program.js";
import type { TableRule } from "../rules/rule.js";
import type { Batch } from "./searcher.js";

/** A worker's part in one search. Its script holds no WebAssembly and no compiler, so all of that is posted. */
export interface SearchJob {
  readonly rule: TableRule;
  readonly modules: Record<"census" | "tiles" | "hashlife", WebAssembly.Module>;
  readonly programs: Programs;
  readonly port: MessagePort;
}

export type Programs = Record<"squares" | "bricks", Program>;

/** Soups to search, or the faster programs that the calling thread has earned since. */
export type SearchMessage = Batch | Programs;
