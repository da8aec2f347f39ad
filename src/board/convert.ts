// Boards from cells that have coordinates of their own: a list, a file, saved data or another board.

import { checkCell, checkFlag, checkInt, checkRegion, isCell, isIterable, mismatch } from "../arguments.js";
import { Field } from "../engines/field/field.js";
import { errorOf } from "../faults.js";
import type { Pattern } from "../formats/pattern.js";
import { readPattern } from "../formats/read.js";
import { intersection, NO_RECT } from "../geometry.js";
import { checkGeneration } from "../limits.js";
import { programsOf } from "../programs/source.js";
import { layersFor } from "../quadtree/bitmap.js";
import { boundsOf, populationOf } from "../quadtree/measure.js";
import type { Shape } from "../quadtree/shape.js";
import { complement, oddCells } from "../quadtree/states.js";
import { translate } from "../quadtree/translate.js";
import { backgroundOn, onLattice } from "../rules/rule.js";
import { BOUNDARY_STATE, boundaryFault, markedRule } from "../rules/states.js";
import { FAMILIES } from "../topology/families.js";
import { frameOf } from "../topology/frame.js";
import { resized, type Topology } from "../topology/index.js";
import type { CloneOptions, DrawingOptions, Int, Rect } from "../types.js";
import { Board } from "./board.js";
import { centering, extentOf, sizeFor } from "./centering.js";
import { choicesOf, emptyBoard, withMemory } from "./create.js";
import { checkStates, fitToGrid } from "./fit.js";
import { boardWith, FULL, gridOf, settingsOf } from "./full.js";
import type { Choices, Settings } from "./settings.js";
import { checkTriangles, evenMove } from "./triangles.js";

const LEAF_BYTES = 128;
/** A reader does not share equal leaves as HashLife does, so it may hold this many however small maxMemory is. */
const LEAST_MAX_LEAVES = 0x4_0000;

/** The checked options of a call that takes its cells from a pattern or a board. */
interface CopyChoices extends Choices {
  readonly clip?: boolean;
  readonly region?: Rect<bigint>;
  /** Checked when the text is read. */
  readonly symbols?: unknown;
}

export function copyChoicesOf(
  options: (CloneOptions & DrawingOptions) | undefined,
  ...extras: ("clip" | "region" | "symbols")[]
): CopyChoices {
  const choices = choicesOf(FULL, options, ...extras);
  if (options === undefined) return choices;
  const region = options.region === undefined ? undefined : checkRegion(options.region);
  return { ...choices, clip: checkFlag("clip", options.clip), region, symbols: options.symbols };
}

export function boardFromCells(cells: Iterable<readonly Int[]>, choices: Choices): Board {
  if (!isIterable(cells)) throw errorOf(TypeError, mismatch("cells", cells, "an iterable of [x, y]"));
  const boundary = choices.boundary ?? "unbounded";
  if (boundary === "unbounded") refuseSize(choices);
  const board = emptyBoard(FULL, { ...choices, boundary });
  const { states } = board.settings.rule;
  let index = 0;
  for (const cell of cells) {
    if (typeof cell !== "object" || (cell?.length !== 2 && cell?.length !== 3)) {
      throw errorOf(TypeError, mismatch(`Cell ${index}`, cell, "[x, y] or [x, y, state]"));
    }
    // Names for errors are made only when they may be needed.
    const x = Number.isSafeInteger(cell[0]) ? cell[0] : checkInt(`x of cell ${index}`, cell[0]);
    const y = Number.isSafeInteger(cell[1]) ? cell[1] : checkInt(`y of cell ${index}`, cell[1]);
    const state = cell.length === 2 ? 1 : cell[2];
    board.set(x, y, isCell(state, states) ? Number(state) : checkCell(`The state of cell ${index}`, state, states));
    index++;
  }
  return board;
}

/** For the calls whose input has no shape for a size to describe. */
function refuseSize({ width, height }: Choices): void {
  if (width === undefined && height === undefined) return;
  throw new TypeError('A size was given for an unbounded board. Give a finite boundary too, such as "toroidal".');
}

export function boardFromFile(source: string | Uint8Array | ArrayBufferLike, choices: CopyChoices): Board {
  const { rule, rules, history, symbols, maxMemory, boundary = "unbounded" } = choices;
  // A field ignores maxMemory. Elsewhere it binds the reader too, which must stop before the host's memory does.
  const isBound = maxMemory !== undefined && (boundary === "unbounded" || FAMILIES[boundary].isEndless);
  const maxLeaves = isBound ? Math.max(LEAST_MAX_LEAVES, Math.ceil(maxMemory / LEAF_BYTES)) : undefined;
  const pattern = readPattern(source, { rule, rules, history, symbols, maxLeaves });
  // The caller's rule replaces the file's, so a background that only the file's rule has is gone.
  return boardFromPattern(
    rule && pattern.rule.birthOnZero && !rule.birthOnZero ? { ...pattern, rule } : pattern,
    choices,
  );
}

/** A board for a pattern's cells, on the boundary and size that the choices ask for. */
export function boardFromPattern(pattern: Pattern, choices: CopyChoices, inherited?: Settings): Board {
  const { grid: from, generation } = pattern;
  const isFlattened = choices.history === false && markedRule(pattern.rule, choices.rule ?? pattern.rule);
  let shape = isFlattened ? flatten(pattern.shape) : pattern.shape;
  const isOnPlane = (choices.boundary ?? from?.boundary ?? "unbounded") === "unbounded";
  let extent = isOnPlane || from?.isFinite ? undefined : extentOf(boundsOf(shape), pattern.frame, choices);
  if (extent && choices.width === undefined) extent = onLattice(extent, choices.rule ?? pattern.rule);
  const grid = gridFor(choices, from, extent);
  const settings = copySettings(choices, grid, { ...inherited, rule: pattern.rule });

  // An endless board holds the cells that differ from its background, and a field the true ones.
  const source = inherited ?? pattern;
  if (source.grid?.isFinite && backgroundOn(settings, generation)) {
    shape = complement(shape, frameOf(from, pattern.frame ?? NO_RECT));
  }
  if (grid) {
    if (extent) {
      const move = centering(extent, from, grid);
      // Any room to spare is on the right and below.
      shape = translate(
        shape,
        ...(settings.rule.lattice === "square" ? move : evenMove(move, extent.width < grid.width)),
      );
    }
    shape = fitToGrid(shape, grid, !!choices.clip);
    if (grid.isFinite && backgroundOn(source, generation)) shape = complement(shape, frameOf(grid, NO_RECT));
  }
  checkStates(shape, pattern.rule.states, settings.rule, pattern.rule);
  const board = withMemory(boardWith(settings));
  board.engine.blend(shape, "or");
  return inherit(board, pattern);
}

function copySettings(choices: Choices, grid: Topology | undefined, inherited: Partial<Settings>): Settings {
  const settings = settingsOf(choices, grid, inherited);
  const { base } = settings.rule;
  return base && choices.history === false ? { ...settings, rule: base } : settings;
}

function flatten(shape: Shape): Shape {
  if (populationOf(shape, BOUNDARY_STATE)) throw errorOf(RangeError, boundaryFault());
  return oddCells(shape);
}

/** Whether a board is under History or Super, and cannot be flattened. */
export function hasBoundaryCells({ settings, engine }: Board): boolean {
  return settings.rule.base !== undefined && populationOf(engine.shape(), BOUNDARY_STATE) > 0;
}

/** A board under History or Super as two states, or any other as it is. */
export function flattened(board: Board): Board {
  return board.settings.rule.base ? cloneBoard(board, { history: false }) : board;
}

/** The grid for cells that come from another. What the choices leave open is as it was, or else fits `extent`. */
function gridFor(choices: Choices, from: Topology | undefined, extent?: Rect<bigint>): Topology | undefined {
  if (choices.grid) return choices.grid;
  const boundary = choices.boundary ?? from?.boundary ?? "unbounded";
  if (boundary === "unbounded") refuseSize(choices);
  // Keeping the family keeps its twisted, shifted or endless axis too.
  if (boundary === from?.boundary) return resized(from, choices.width ?? from.width, choices.height ?? from.height);
  return gridOf(boundary, ...sizeFor(choices, from, extent));
}

export function cloneBoard(source: Board, choices: CopyChoices): Board {
  const { settings, engine, generation, info } = source;
  const { region } = choices;
  if (!region) return quickCopy(source, choices) ?? boardFromPattern(patternOf(source), choices, settings);
  // The region becomes a grid of its own, which any size among the choices then cuts or extends.
  const isOnPlane = (choices.boundary ?? source.boundary) === "unbounded";
  const size = { boundary: choices.boundary, width: Number(region.width), height: Number(region.height) };
  const grid = isOnPlane ? undefined : gridFor(size, choices.grid ?? settings.grid);
  const dx = grid && grid.width < Infinity ? -region.x : 0n;
  const dy = grid && grid.height < Infinity ? -region.y : 0n;
  const cells = engine.shape(region);
  if (settings.rule.lattice === "triangular" && (choices.rule ?? settings.rule).lattice === "triangular") {
    checkTriangles(cells, dx + dy, settings.grid);
  }
  // Past an edge that does not wrap, the region holds none of the board.
  const covered = settings.grid?.wraps ? region : intersection(region, frameOf(settings.grid, region));
  const pattern = { shape: translate(cells, dx, dy), rule: settings.rule, grid, frame: covered ?? NO_RECT };
  return boardFromPattern({ ...pattern, generation, info }, choices, settings);
}

/** A copy of the engine's memory as it is, if the choices leave its layout the same. */
function quickCopy(source: Board, choices: Choices): Board | undefined {
  const { settings: old, engine } = source;
  const isField = engine instanceof Field;
  if (!isField && (choices.boundary ?? source.boundary) !== source.boundary) return undefined;
  const settings = copySettings(choices, gridFor(choices, old.grid), old);
  const { grid, rule } = settings;
  if (grid?.width !== old.grid?.width || grid?.height !== old.grid?.height) return undefined;
  if (isField && grid) {
    const holdsSameCells = rule.states >= old.rule.states && layersFor(rule.states) === layersFor(old.rule.states);
    return holdsSameCells ? inherit(new Board(settings, engine.clone(grid, programsOf(rule))), source) : undefined;
  }
  const isSame = (["rule", "algorithm", "maxMemory"] as const).every((key) => settings[key] === old[key]);
  return isSame ? inherit(new Board(old, engine.clone()), source) : undefined;
}

function patternOf({ engine, settings, generation, info }: Board): Pattern {
  return { shape: engine.shape(), rule: settings.rule, grid: settings.grid, generation, info };
}

function inherit(board: Board, { generation, info }: Pick<Pattern, "generation" | "info">): Board {
  board.generation = checkGeneration(generation);
  board.info = { ...info, comments: [...info.comments] };
  return board;
}
