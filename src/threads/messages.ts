// What the main thread sends to a worker that steps a partition. The answers are `true`, once it is ready, and then cells.
import type { Edges, FieldLayout } from "../engines/field/layout.js";
import type { Program } from "../programs/program.js";
import type { Exchange } from "./partitions.js";

/** A worker's part in one run. */
export interface Job {
  readonly module: WebAssembly.Module;
  readonly program: Program;
  readonly layout: FieldLayout;
  readonly edges: Edges;
  readonly birthOnZero: boolean;
  /** The generations that a halo lasts for. */
  readonly stride: number;
  readonly exchanges: readonly Exchange[];
  /** One for each of `exchanges`. */
  readonly ports: readonly MessagePort[];
}

/** To advance and then send the cells back. It brings them, unless it goes on from the order before. */
export interface Order {
  readonly generations: number;
  readonly cells?: Uint8Array;
}

/** The main thread also returns each checkpoint's array, to be filled again. `null` ends the job. */
export type Message = Order | { readonly spent: Uint8Array } | null;
