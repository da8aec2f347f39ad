// Putting a pattern on a board, with each boundary's edges.

import { checkChoice, checkFlag, checkInt, checkOptions, mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import { min, toRect } from "../geometry.js";
import { allocateCells, checkCellCount } from "../limits.js";
import { checkLeafCount, ShapeBuilder } from "../quadtree/builder.js";
import { combine } from "../quadtree/combine.js";
import { leafCountOf } from "../quadtree/measure.js";
import { orient, orientRect, TRANSFORMS } from "../quadtree/orient.js";
import type { Shape } from "../quadtree/shape.js";
import { translate } from "../quadtree/translate.js";
import { rollUp } from "../topology/roll.js";
import type { Topology } from "../topology/topology.js";
import type { PlaceOptions, Rect } from "../types.js";
import type { Board } from "./board.js";
import { checkStates, fitToGrid } from "./fit.js";
import { type AnyRows, readRow, widthOf } from "./input.js";
import { checkTriangles, TRIANGLE_MOVES } from "./triangles.js";

export const MODES = ["or", "xor", "copy", "erase", "and"] as const;

/** A pattern to be placed. */
interface Stamp {
  readonly shape: Shape;
  /** The rectangle whose corner is put at a position, and which `"copy"` replaces. */
  readonly frame: Rect<bigint>;
  /** How many states its cells may have. */
  readonly states: number;
  /** For cells that are triangles: how far they have been moved, as dx + dy. */
  readonly move?: bigint;
}

export function stampOfBoard({ engine, frame, settings }: Board): Stamp {
  return {
    shape: engine.shape(),
    frame,
    states: settings.rule.states,
    move: settings.rule.lattice === "triangular" ? 0n : undefined,
  };
}

export function stampOfRows(rows: AnyRows, states: number): Stamp {
  const width = widthOf(rows);
  checkCellCount("An input", width, rows.length);
  const cells = allocateCells(width, 1);
  const builder = new ShapeBuilder();
  for (let y = 0; y < rows.length; y++) {
    readRow(rows, y, 0, width, states, cells, 0);
    for (let x = 0; x < width; x++) if (cells[x]) builder.addCell(x, y, cells[x]);
  }
  return { shape: builder.build(), frame: toRect(0, 0, width, rows.length), states };
}

/** Transforms a stamp, and places it with its corner at (x, y). */
export function placeAt(board: Board, stamp: Stamp, x: unknown, y: unknown, options: PlaceOptions | undefined): void {
  const corner = { x: BigInt(checkInt("x", x)), y: BigInt(checkInt("y", y)) };
  const { transform = "identity", ...rest } = checkOptions("options", options, ["transform", "mode", "clip"]);
  const frame = orientRect(stamp.frame, checkChoice("transform", transform, TRANSFORMS));
  const [dx, dy] = [corner.x - frame.x, corner.y - frame.y];
  const shape = translate(orient(stamp.shape, transform), dx, dy);
  const extra = TRIANGLE_MOVES[transform];
  const move = stamp.move === undefined || extra === undefined ? undefined : dx + dy + extra;
  place(board, { ...stamp, shape, frame: { ...frame, ...corner }, move }, rest);
}

/** Places a stamp at its own coordinates. It changes all that it should, or nothing. */
export function place(board: Board, stamp: Stamp, options: Omit<PlaceOptions, "transform"> | undefined): void {
  const { engine, settings } = board;
  const { grid, rule } = settings;
  const { mode = "or", clip } = checkOptions("options", options, ["mode", "clip"]);
  checkChoice("mode", mode, MODES);
  if (rule.states > 2 && (mode === "xor" || mode === "and")) {
    throw errorOf(
      RangeError,
      mismatch("mode", mode, `"or", "copy" or "erase", since ${rule.name} has more than two states`),
    );
  }
  const mayClip = checkFlag("clip", clip) || onlyKills(mode);
  const shape = grid && !grid.wraps ? fitToGrid(stamp.shape, grid, mayClip) : stamp.shape;
  checkStates(shape, stamp.states, rule);
  if (stamp.move !== undefined && rule.lattice === "triangular" && !onlyKills(mode))
    checkTriangles(shape, stamp.move, grid);
  board.willChange();
  if (mode === "and") intersect(board, shape);
  else if (mode !== "copy") engine.blend(shape, mode);
  else if (grid?.wraps) copyWrapped(board, grid, shape, stamp.frame);
  // One edit, so that running out of memory changes nothing.
  else engine.blend(combine(engine.shape(stamp.frame), shape, "xor"), "xor");
}

/** Such a mode puts no cell outside the board. */
export function onlyKills(mode: PlaceOptions["mode"]): boolean {
  return mode === "erase" || mode === "and";
}

/** Kills the cells that are not under the shape. */
function intersect({ engine, settings: { grid } }: Board, shape: Shape): void {
  const kept = grid?.wraps ? rollUp(grid, shape, "or") : shape;
  engine.blend(combine(engine.shape(), kept, "erase"), "erase");
}

/** The frame may wrap onto itself, so it is cleared first. */
function copyWrapped({ engine }: Board, grid: Topology, shape: Shape, frame: Rect<bigint>): void {
  checkLeafCount(leafCountOf(shape));
  // Further laps cover nothing new. With a shift, each lap covers other cells until there have been one for each.
  const across = grid.width * (grid.shiftY ? grid.height : 1);
  const down = grid.height * (grid.shiftX ? grid.width : 1);
  const covered = { ...frame, width: atMost(frame.width, across), height: atMost(frame.height, down) };
  const before = engine.shape(covered);
  engine.blend(before, "erase");
  try {
    engine.blend(shape, "or");
  } catch (error) {
    // A tube can run out of memory.
    engine.blend(before, "or");
    throw error;
  }
}

function atMost(length: bigint, most: number): bigint {
  return most === Infinity ? length : min(length, BigInt(most));
}
