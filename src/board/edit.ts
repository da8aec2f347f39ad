// Changing cells, with each boundary's edges.
import { isOutside, min, toRect } from "../geometry.js";
import { checkLeafCount } from "../tree/builder.js";
import { combine } from "../tree/combine.js";
import { extract } from "../tree/extract.js";
import { boundsOf, leafCountOf } from "../tree/measure.js";
import { orient, orientRect } from "../tree/orient.js";
import type { Shape } from "../tree/shape.js";
import { translate } from "../tree/translate.js";
import type { Int, PlaceOptions, Rect } from "../types.js";
import type { Board } from "./board.js";

export const MODES = ["or", "xor", "copy", "erase"] as const;

export function setCell(board: Board, x: Int, y: Int, alive: number): void {
  const { grid } = board.settings;
  if (grid?.boundary === "bounded" && isOutside(grid, x, y)) {
    if (alive) board.checkInside(toRect(x, y, 1, 1));
  } else {
    board.engine.set(x, y, alive);
  }
}

/** A pattern to be placed: its cells, and the rectangle whose corner is put at the given position. */
export interface Stamp {
  readonly shape: Shape;
  readonly frame: Rect<bigint>;
}

export function place(
  board: Board,
  stamp: Stamp,
  x: bigint,
  y: bigint,
  { transform, mode }: Required<PlaceOptions>,
): void {
  const { engine, boundary } = board;
  const frame = orientRect(stamp.frame, transform);
  const shape = translate(orient(stamp.shape, transform), x - frame.x, y - frame.y);
  if (boundary === "bounded" && mode !== "erase") board.checkInside(boundsOf(shape));
  if (mode !== "copy") {
    engine.blend(boundary === "bounded" && mode === "erase" ? extract(shape, board.frame) : shape, mode);
  } else if (boundary === "toroidal") {
    // The frame may wrap onto itself, so it is cleared first. Neither edit can fail once the size is checked.
    checkLeafCount(leafCountOf(shape));
    const covered = { x, y, width: min(frame.width, board.frame.width), height: min(frame.height, board.frame.height) };
    engine.blend(engine.shape(covered), "erase");
    engine.blend(shape, "or");
  } else {
    // One edit, so that running out of memory changes nothing.
    engine.blend(combine(engine.shape({ ...frame, x, y }), shape, "xor"), "xor");
  }
}
