// Putting rows on a board of `wasm-life/mini`. It has no quadtrees, so this does cell by cell what ../place.ts does.
import { checkChoice, checkFlag, checkInt } from "../../arguments.js";
import type { RunVisitor } from "../../formats/mini.js";
import { allocateCells } from "../../limits.js";
import { FLIP_X, FLIP_Y, STEPS, SWAP_AXES, TRANSFORMS } from "../../quadtree/orient.js";
import { translateRect } from "../../quadtree/translate.js";
import type { Topology } from "../../topology/topology.js";
import type { PlaceOptions } from "../../types.js";
import type { BasicBoard } from "../board.js";
import { checkFit } from "../fit.js";
import { type AnyRows, readRow, widthOf } from "../input.js";
import { MODES, onlyKills } from "../place.js";
import { boxOf } from "./box.js";

/** All is checked before the first cell changes. */
export function placeRows(board: BasicBoard, rows: AnyRows, x: unknown, y: unknown, options: PlaceOptions): void {
  const { engine } = board;
  const grid = board.settings.grid as Topology;
  const { transform = "identity", mode = "or", clip } = options;
  const corner = [BigInt(checkInt("x", x)), BigInt(checkInt("y", y))] as const;
  const steps = STEPS[checkChoice("transform", transform, TRANSFORMS)];
  checkChoice("mode", mode, MODES);
  const mayClip = checkFlag("clip", clip) || onlyKills(mode);

  const width = widthOf(rows);
  const cells = allocateCells(width, rows.length);
  for (let row = 0; row < rows.length; row++) readRow(rows, row, 0, width, 2, cells, row * width);
  const [across, down] = steps & SWAP_AXES ? [rows.length, width] : [width, rows.length];
  const walk = (visit: RunVisitor, state = 1): void => {
    for (let row = 0; row < down; row++) {
      for (let column = 0; column < across; column++) {
        const fromX = steps & FLIP_X ? across - 1 - column : column;
        const fromY = steps & FLIP_Y ? down - 1 - row : row;
        if (cells[steps & SWAP_AXES ? fromX * width + fromY : fromY * width + fromX] === state) visit(column, row);
      }
    }
  };
  const box = grid.wraps ? null : boxOf(walk);
  if (box) checkFit(translateRect(box, ...corner), grid, mayClip);

  const [left, top] = (grid.locate(...corner) ?? corner).map(Number);
  const before = mode === "and" ? engine.clone() : engine;
  board.willChange();
  if (mode === "and")
    engine.fill(grid.width, grid.height, ({ bytes, scratch, scratchBytes }) =>
      bytes.fill(0, scratch, scratch + scratchBytes),
    );
  // The dead cells go first, since a pattern may wrap onto itself.
  if (mode === "copy") walk((column, row) => engine.set(left + column, top + row, 0), 0);
  // What a live cell makes of a dead one, and of a live one.
  const outcomes = { or: [1, 1], copy: [1, 1], erase: [0, 0], and: [0, 1], xor: [1, 0] }[mode];
  walk((column, row) => engine.set(left + column, top + row, outcomes[before.get(left + column, top + row)]));
}
