// Boards of `wasm-life/mini` from a file or from another board, sized and centred as ../convert.ts does it.

import type { BasicField } from "../../engines/field/basic.js";
import { RuleError } from "../../errors.js";
import { type MiniPattern, readerOf } from "../../formats/mini.js";
import { translateRect } from "../../quadtree/translate.js";
import type { Topology } from "../../topology/topology.js";
import type { Board } from "../board.js";
import { centering, extentOf, sizeFor } from "../centering.js";
import { type Edition, withMemory } from "../create.js";
import { checkFit } from "../fit.js";
import { flatInput } from "../input.js";
import type { Choices } from "../settings.js";
import { read } from "../view.js";
import { boxOf } from "./box.js";

export type MiniBoard = Board<BasicField>;

export function miniFromFile(edition: Edition<MiniBoard>, file: unknown, choices: Choices, clip: boolean): MiniBoard {
  const readFile = readerOf(file);
  let pattern!: MiniPattern;
  const box = boxOf((visit) => {
    pattern = readFile(visit);
  });
  const { rule, grid: from, frame, position, generation } = pattern;
  // Such a file may hold the cells that differ from a background.
  if (!from && rule.birthOnZero) {
    throw new RuleError('For birth on 0 on the plane, import from "wasm-life".');
  }
  const extent = from ? undefined : extentOf(box, frame, choices);
  const boundary = choices.boundary ?? from?.boundary ?? "toroidal";
  const board = edition.newBoard({ rule: choices.rule ?? rule }, boundary, ...sizeFor(choices, from, extent));
  const grid = board.settings.grid as Topology;
  const [dx, dy] = extent ? centering(extent, from, grid) : position;
  if (box) checkFit(translateRect(box, dx, dy), grid, clip);
  const [left, top] = [Number(dx), Number(dy)];
  withMemory(board).generation = generation;
  readFile((x, y, length = 1) => {
    if (top + y < 0 || top + y >= grid.height) return;
    const end = Math.min(left + x + length, grid.width);
    for (let column = Math.max(left + x, 0); column < end; column++) board.engine.set(column, top + y, 1);
  });
  return board;
}

export function cloneMini(edition: Edition<MiniBoard>, source: MiniBoard, choices: Choices, clip: boolean): MiniBoard {
  const from = source.settings.grid as Topology;
  const { rule = source.settings.rule, boundary = from.boundary } = choices;
  const copy = edition.newBoard({ rule }, boundary, ...sizeFor(choices, from));
  const grid = copy.settings.grid as Topology;
  if (grid.width === from.width && grid.height === from.height) source.engine.shareWith(copy.engine);
  else {
    if (source.bounds) checkFit(source.bounds, grid, clip);
    const [width, height] = [Math.min(from.width, grid.width), Math.min(from.height, grid.height)];
    const cells = read(source, { x: 0n, y: 0n, width, height, shift: 0 });
    copy.engine.fill(width, height, flatInput(cells, { width }, 2).source);
  }
  copy.generation = source.generation;
  return copy;
}
