// The ways to make a board that need no pattern. Each takes a call's arguments as they were given.

import { checkOptions, mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import { checkCellCount } from "../limits.js";
import type { Rule } from "../rules/rule.js";
import type { Boundary, DrawingOptions, LifeOptions, RandomOptions } from "../types.js";
import type { BasicBoard } from "./board.js";
import { callbackSource, inputOf, randomSource } from "./input.js";
import { type Choices, LIFE_OPTIONS } from "./settings.js";

/** What differs between the entry points: the options that they take, and the engines that they ship. */
export interface Edition<B extends BasicBoard> {
  /** Checks the values of options whose names are known to be among `LIFE_OPTIONS`. */
  readChoices(options: LifeOptions & DrawingOptions): Choices;
  /** Turns rows in characters that only this edition knows into states. */
  decodeRows?(cells: unknown, symbols: unknown, rule: Rule | undefined): unknown;
  /** A board with no cells. The boundary and size given here replace those of the choices. */
  newBoard(choices: Choices, boundary: Boundary, width: number | undefined, height: number | undefined): B;
}

/** Checks a call's options. Those named in `extras` are allowed, and left for the caller to check. */
export function choicesOf<T extends LifeOptions>(
  edition: Edition<BasicBoard>,
  options: T | undefined,
  ...extras: (keyof T & string)[]
): Choices {
  if (options === undefined) return {};
  return edition.readChoices(checkOptions("options", options, [...LIFE_OPTIONS, ...extras]));
}

export function boardFromInput<B extends BasicBoard>(
  edition: Edition<B>,
  cells: unknown,
  options: (LifeOptions & DrawingOptions) | undefined,
): B {
  // Before the options, since `new Life(100, 100)` is better told about its first argument.
  if (typeof cells !== "object" || cells === null || !("length" in cells)) refuseInput(cells);
  const choices = choicesOf(edition, options, "symbols");
  const decoded = edition.decodeRows?.(cells, options?.symbols, choices.rule) ?? cells;
  const { width, height, source } = inputOf(decoded, choices) ?? refuseInput(cells);
  const board = boardToFill(edition, choices, width, height);
  board.engine.fill(width, height, source);
  return board;
}

function refuseInput(cells: unknown): never {
  const advice =
    typeof cells === "string"
      ? "For a pattern's text, use Life.parse."
      : "For a board of a given size, use Life.empty({ width, height }), Life.random or Life.from.";
  throw new TypeError(`${mismatch("The input", cells, "an array of rows or a flat array of cells").message} ${advice}`);
}

export function randomBoard<B extends BasicBoard>(edition: Edition<B>, options: RandomOptions): B {
  const choices = choicesOf(edition, options, "density", "seed");
  const [width, height] = sizeFor("Life.random", choices);
  const source = randomSource(width, options.density, options.seed);
  const board = boardToFill(edition, choices, width, height);
  board.engine.fill(width, height, source);
  return board;
}

export function boardFromCallback<B extends BasicBoard>(
  edition: Edition<B>,
  options: LifeOptions,
  stateAt: unknown,
): B {
  const choices = choicesOf(edition, options);
  const [width, height] = sizeFor("Life.from", choices);
  if (typeof stateAt !== "function") {
    throw errorOf(TypeError, mismatch("The second argument", stateAt, "a function from (x, y) to a state"));
  }
  const board = boardToFill(edition, choices, width, height);
  const source = callbackSource(
    width,
    height,
    board.settings.rule.states,
    stateAt as (x: number, y: number) => unknown,
  );
  board.engine.fill(width, height, source);
  return board;
}

function sizeFor(call: string, { width, height }: Choices): [width: number, height: number] {
  if (width !== undefined && height !== undefined) return [width, height];
  throw new TypeError(`${call} needs width and height, and received ${width} and ${height}.`);
}

function boardToFill<B extends BasicBoard>(edition: Edition<B>, choices: Choices, width: number, height: number): B {
  const board = edition.newBoard(choices, choices.boundary ?? "toroidal", width, height);
  checkCellCount("An input", width, height);
  return board;
}

export function emptyBoard<B extends BasicBoard>(edition: Edition<B>, choices: Choices): B {
  const { width, height } = choices;
  const boundary = choices.boundary ?? (width === undefined && height === undefined ? "unbounded" : "toroidal");
  return withMemory(edition.newBoard(choices, boundary, width, height));
}

/** Has a new board take its memory now, so that a refusal comes from this call and not from some later one. */
export function withMemory<B extends BasicBoard>(board: B): B {
  board.engine.get(0, 0);
  return board;
}
