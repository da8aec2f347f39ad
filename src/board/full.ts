// The options and engines of the full `Life`: every rule on every boundary.

import { badValue, checkChoice, checkFlag, describe, mismatch } from "../arguments.js";
import type { FillableEngine } from "../engines/engine.js";
import { Field } from "../engines/field/field.js";
import { fieldsOf } from "../engines/plane/dense.js";
import { Plane } from "../engines/plane/plane.js";
import { Tube } from "../engines/tube/tube.js";
import { RuleError } from "../errors.js";
import { errorOf } from "../faults.js";
import { MAX_BOARD_BYTES } from "../limits.js";
import { programsOf } from "../programs/source.js";
import { conwayRule, parseRule, ruleOn } from "../rules/index.js";
import { BOUNDARIES, FAMILIES } from "../topology/families.js";
import { type Topology, topologyOf } from "../topology/index.js";
import type { Boundary, LifeOptions } from "../types.js";
import { Board } from "./board.js";
import type { Edition } from "./create.js";
import { decodeRows } from "./drawing.js";
import { type Choices, checkSide, DEFAULT_MAX_MEMORY, requireSide, type Settings } from "./settings.js";

const ALGORITHMS = ["auto", "tiles", "hashlife"] as const;

export const FULL: Edition<Board> = {
  readChoices,
  decodeRows,
  newBoard: (choices, boundary, width, height) =>
    boardWith(settingsOf(choices, choices.grid ?? gridOf(boundary, width, height))),
};

function readChoices({ boundary, rule, width, height, algorithm, maxMemory, rules, history }: LifeOptions): Choices {
  if (rules !== undefined && typeof rules !== "function") {
    throw errorOf(TypeError, mismatch("rules", rules, "a function from a name to the text of its rule file"));
  }
  checkFlag("history", history);
  const parsed = rule === undefined ? undefined : parseRule(rule, { rules });
  const choices: Choices = {
    boundary: boundary === undefined ? undefined : checkChoice("boundary", boundary, BOUNDARIES),
    rule: parsed?.rule,
    grid: parsed?.grid,
    width: checkSide("width", width),
    height: checkSide("height", height),
    algorithm: algorithm === undefined ? undefined : checkChoice("algorithm", algorithm, ALGORITHMS),
    maxMemory: maxMemory === undefined ? undefined : checkMemory(maxMemory),
    rules,
    history,
  };
  for (const key of ["boundary", "width", "height"] as const) {
    const stated = choices.grid?.[key];
    if (stated === undefined || stated === Infinity) continue;
    if (choices[key] !== undefined && choices[key] !== stated) {
      const expected = `${describe(stated)}, as the suffix of the rule ${describe(rule)} says`;
      throw errorOf(RuleError, mismatch(key, choices[key], expected));
    }
    Object.assign(choices, { [key]: stated });
  }
  return choices;
}

function checkMemory(value: unknown): number {
  if (typeof value === "number" && value > 0) return Math.min(Math.ceil(value), MAX_BOARD_BYTES);
  throw badValue("maxMemory", value, "number", "a positive number of bytes");
}

/** Small boards are often made by the thousand, all of one size, and a topology never changes. */
let lastGrid: Topology | undefined;

/** The grid that a boundary and a size describe, or undefined for the plane. */
export function gridOf(
  boundary: Boundary,
  width: number | undefined,
  height: number | undefined,
): Topology | undefined {
  if (boundary === "unbounded") return undefined;
  const across = requireSide(boundary, "width", width);
  const down = FAMILIES[boundary].isEndless ? Infinity : requireSide(boundary, "height", height);
  if (lastGrid?.boundary !== boundary || lastGrid.width !== across || lastGrid.height !== down) {
    lastGrid = topologyOf(boundary, across, down);
  }
  return lastGrid;
}

/** @throws RuleError if the rule cannot run on the grid. */
export function settingsOf(choices: Choices, grid: Topology | undefined, inherited?: Partial<Settings>): Settings {
  return {
    rule: ruleOn(choices.rule ?? inherited?.rule ?? conwayRule(), grid),
    grid,
    algorithm: choices.algorithm ?? inherited?.algorithm ?? "auto",
    maxMemory: choices.maxMemory ?? inherited?.maxMemory ?? DEFAULT_MAX_MEMORY,
  };
}

/** A board with no cells. */
export function boardWith(settings: Settings): Board {
  return new Board(settings, engineFor(settings));
}

function engineFor({ rule, grid, algorithm, maxMemory }: Settings): FillableEngine {
  const programs = programsOf(rule);
  if (!grid) return new Plane(programs, algorithm, maxMemory, { fieldFor: fieldsOf(programs) });
  if (grid.isFinite) return new Field(grid, programs);
  return new Tube(grid, new Plane(programs, algorithm, maxMemory, { topology: grid }));
}
