import type { Grid } from "../rules/rule.js";
import type { Blend } from "../tree/combine.js";
import type { Viewport } from "../tree/paint.js";
import type { Shape } from "../tree/shape.js";
import type { Int, Rect } from "../types.js";
import type { Workspace } from "../wasm/workspace.js";

/**
 * A run in progress. Work is counted, not timed, in units of about a nanosecond: so choices between algorithms
 * repeat exactly, and hold on hosts whose clock stands still.
 */
export interface Run {
  /** The generations still to do. An engine lowers it as each is completed. */
  left: bigint;
  /** The most work to do between two pauses. */
  slice: number;
  helpers?: Helpers;
}

/** Other threads, which can take over the stepping of a finite field. */
export interface Helpers {
  readonly isReady: boolean;
  /** Lowers `run.left` as far toward `until` as they can: not at all while they start, or after one has failed. */
  advance(field: SharedField, run: Run, until: bigint): Slices;
}

/** What helpers need of a field. */
export interface SharedField {
  readonly grid: Grid;
  readonly lines: number;
  /** How far the rule sees. */
  readonly radius: number;
  readonly generationWork: number;
  open(): Workspace;
  /** How often the field has moved into a workspace, which keeps its cells and nothing else. */
  countMoves(): number;
}

/** Pauses with the work done since the last pause. At each, the engine reads as a whole generation, and may be left. */
export type Slices = Generator<number, void>;

/** Writes the cells of one chunk of an input to a workspace's scratch space, a byte each. */
export type CellSource = (workspace: Workspace, chunk: Rect) => void;

/** A store of cells that can step them. Coordinates may be anywhere, and are treated as the boundary says. */
export interface Engine {
  advance(run: Run): Slices;
  population(): bigint;
  bounds(): Rect<bigint> | null;
  get(x: Int, y: Int): number;
  /** Fills the start of `out` with a byte per block. */
  read(viewport: Viewport, out: Uint8Array): void;
  /** The live cells, or those of a region. */
  shape(region?: Rect<bigint>): Shape;
  /** Edits are all or nothing. On a bounded field, their cells must be inside it. */
  set(x: Int, y: Int, alive: number): void;
  blend(shape: Shape, blend: Blend): void;
  clone(): Engine;
  /** Kills every cell and gives back the memory. */
  discard(): void;
}

/** An engine that can take its first cells in bulk. */
export interface FillableEngine extends Engine {
  clone(): FillableEngine;
  fill(width: number, height: number, source: CellSource): void;
}
