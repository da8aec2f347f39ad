// A topology says how large a board is and what lies past its edges. The unbounded plane has none.
import type { Int, Rect } from "../types.js";

/** Every boundary but `"unbounded"`. */
export type GridBoundary =
  "toroidal" | "bounded" | "kleinBottle" | "crossSurface" | "sphere" | "tube" | "strip" | "walled";

/** The cell whose state a position outside the board takes, or the state that it always has. */
export type Source = readonly [x: number, y: number] | 0 | 1;

/** A rectangle of a board's own cells. Its cell (x, y) stands at (x + dx, y + dy) in the rectangle that was asked for. */
export interface Piece extends Rect<bigint> {
  readonly dx: bigint;
  readonly dy: bigint;
}

export interface Topology {
  readonly boundary: GridBoundary;
  /** A finite axis counts from 0. An endless one has the size Infinity. */
  readonly width: number;
  readonly height: number;
  /** The canonical suffix of a rule on this grid, without its colon. Two topologies are equal if these are. */
  readonly suffix: string;
  readonly isFinite: boolean;
  /** Whether reads and edits wrap around. Otherwise they end at the edges, however those are joined. */
  readonly wraps: boolean;
  /** On a shifted torus, (x, y + height) is (x + shiftX, y), and (x + width, y) is (x, y + shiftY). Otherwise 0. */
  readonly shiftX: number;
  readonly shiftY: number;
  /** Whether rules that see farther than one cell can run on it. */
  readonly hasPlainEdges: boolean;
  /** The cell that a read or an edit at this position means, if any. A finite axis gives a number. */
  locate(x: Int, y: Int): readonly [x: Int, y: Int] | undefined;
  /** What `locate` finds in a whole rectangle. Where it wraps there is a piece for every lap, so they come lazily. */
  pieces(rect: Rect<bigint>): Iterable<Piece>;
  /** What a rule sees at a position, which is at most one cell outside the board unless `hasPlainEdges`. */
  beyond(x: number, y: number): Source;
}
