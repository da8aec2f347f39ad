// The ways to make a board.
import { checkInt, isIterable, mismatch } from "../arguments.js";
import { Field } from "../engines/field.js";
import type { Pattern } from "../formats/index.js";
import { checkCellCount, checkGeneration } from "../limits.js";
import { conwayRule, type Grid } from "../rules/index.js";
import { boundsOf } from "../tree/measure.js";
import { translate } from "../tree/translate.js";
import type { Int, Rect } from "../types.js";
import { Board } from "./board.js";
import { setCell } from "./edit.js";
import type { Input } from "./input.js";
import { type Choices, DEFAULT_MAX_MEMORY, gridOf, refuseSizeOnPlane, type Settings } from "./settings.js";

function settingsOf(choices: Choices, grid: Grid | undefined, inherited?: Partial<Settings>): Settings {
  return {
    rule: choices.rule ?? inherited?.rule ?? conwayRule(),
    grid,
    algorithm: choices.algorithm ?? inherited?.algorithm ?? "auto",
    maxMemory: choices.maxMemory ?? inherited?.maxMemory ?? DEFAULT_MAX_MEMORY,
  };
}

export function boardFromInput({ width, height, source }: Input, choices: Choices): Board {
  const board = new Board(settingsOf(choices, gridOf(choices.boundary ?? "toroidal", width, height)));
  checkCellCount("An input", width, height);
  board.engine.fill(width, height, source);
  return board;
}

export function emptyBoard(choices: Choices): Board {
  const { width, height } = choices;
  const boundary = choices.boundary ?? (width === undefined && height === undefined ? "unbounded" : "toroidal");
  const board = new Board(settingsOf(choices, gridOf(boundary, width, height)));
  // Takes the memory now, so that a refusal comes from this call and not from some later one.
  board.engine.get(0, 0);
  return board;
}

export function boardFromCells(cells: Iterable<readonly Int[]>, choices: Choices): Board {
  if (!isIterable(cells)) throw new TypeError(mismatch("cells", cells, "an iterable of [x, y]"));
  const boundary = choices.boundary ?? "unbounded";
  refuseSizeOnPlane(boundary, choices);
  const board = emptyBoard({ ...choices, boundary });
  let index = 0;
  for (const cell of cells) {
    if (typeof cell !== "object" || cell?.length !== 2) throw new TypeError(mismatch(`Cell ${index}`, cell, "[x, y]"));
    const isPlain = Number.isSafeInteger(cell[0]) && Number.isSafeInteger(cell[1]);
    if (isPlain) setCell(board, cell[0], cell[1], 1);
    else setCell(board, checkInt(`x of cell ${index}`, cell[0]), checkInt(`y of cell ${index}`, cell[1]), 1);
    index++;
  }
  return board;
}

/** A board for the cells of a file or of another board, on the boundary and size that the options ask for. */
export function boardFromPattern(pattern: Pattern, choices: Choices, inherited?: Settings): Board {
  const boundary = choices.boundary ?? pattern.grid?.boundary ?? "unbounded";
  refuseSizeOnPlane(boundary, choices);
  let { shape } = pattern;
  const box = boundary === "unbounded" ? null : boundsOf(shape);
  const natural = pattern.grid ?? box;
  const grid = gridOf(boundary, choices.width ?? sideOf(natural?.width), choices.height ?? sideOf(natural?.height));
  const board = emptyBoard({ ...settingsOf(choices, grid, { ...inherited, rule: pattern.rule }), boundary, ...grid });
  if (grid && box && !pattern.grid) {
    const centered = { ...box, x: (BigInt(grid.width) - box.width) >> 1n, y: (BigInt(grid.height) - box.height) >> 1n };
    board.checkInside(centered);
    shape = translate(shape, centered.x - box.x, centered.y - box.y);
  } else {
    board.checkInside(box);
  }
  board.engine.blend(shape, "or");
  return inherit(board, pattern);
}

function sideOf(side: Int | undefined): number | undefined {
  return side === undefined ? undefined : Number(side);
}

export function cloneBoard(source: Board, choices: Choices, region: Rect<bigint> | undefined): Board {
  const { settings, engine, generation, info } = source;
  const boundary = choices.boundary ?? source.boundary;
  if (region) {
    const shape = engine.shape(region);
    const grid = gridOf(boundary, Number(region.width), Number(region.height));
    const moved = grid ? translate(shape, -region.x, -region.y) : shape;
    return boardFromPattern({ shape: moved, rule: settings.rule, grid, generation, info }, choices, settings);
  }
  // Where the layout stays the same, the engine's memory is copied as it is.
  const { width = settings.grid?.width, height = settings.grid?.height } = choices;
  if (width === settings.grid?.width && height === settings.grid?.height) {
    if (engine instanceof Field && boundary !== "unbounded") {
      const copy = settingsOf(choices, gridOf(boundary, width, height), settings);
      return inherit(new Board(copy, engine.clone(copy.grid, copy.rule)), source);
    }
    const kept = ["rule", "algorithm", "maxMemory"] as const;
    if (boundary === source.boundary && kept.every((key) => (choices[key] ?? settings[key]) === settings[key])) {
      return inherit(new Board(settings, engine.clone()), source);
    }
  }
  return boardFromPattern(source.pattern, choices, settings);
}

function inherit(board: Board, { generation, info }: Pick<Pattern, "generation" | "info">): Board {
  board.generation = checkGeneration(generation);
  board.info = { ...info, comments: [...info.comments] };
  return board;
}
