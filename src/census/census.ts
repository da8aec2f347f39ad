import { isotropicRuleOf } from "../analysis/isotropic.js";
import { checkCount, checkOptions, checkSignal, mismatch } from "../arguments.js";
import type { Board } from "../board/board.js";
import { cloneBoard, flattened } from "../board/convert.js";
import { errorOf } from "../faults.js";
import { boxOfCells } from "../formats/apgcode/write.js";
import { describeRect, NO_RECT, toNumbers } from "../geometry.js";
import { boardOf, type Life, lifeOf } from "../life.js";
import { finish, type Pausing } from "../pausing.js";
import { programsOf } from "../programs/source.js";
import { cellsIn } from "../quadtree/walk.js";
import type { TableRule } from "../rules/rule.js";
import { finishAsync } from "../turns.js";
import type { Rect } from "../types.js";
import { Catalog } from "./catalog.js";
import { cellsAt, type Placed } from "./cycle.js";
import { lifespanOf, Timeline } from "./lifespan.js";
import { mapAll } from "./map-all.js";
import { PlaneWorld } from "./plane-world.js";
import { DEFAULT_LIMITS, type Limits, settle } from "./settle.js";
import { commonestFirst } from "./tally.js";
import type { AshObject, Census, CensusAsyncOptions, CensusOptions } from "./types.js";

const OPTIONS = ["maxGenerations", "maxPopulation"] as const;
/** 2^52 and 2^50. Within these, every coordinate stays exact as a number, however a ship moves. */
const MAX_COORDINATE = 4_503_599_627_370_496;
const MAX_GENERATIONS = 1_125_899_906_842_624;

/**
 * Runs a copy of a pattern until it has settled, and names the still lifes, oscillators and spaceships that it leaves.
 * A pattern has not settled while any ship is on its way to hit something. The board is left unchanged.
 * Under History and Super it counts the cells of odd states.
 *
 * @throws RangeError if the board is not unbounded, or has cells past ±2^52.
 * @throws RuleError unless the rule has two states, range 1, all eight symmetries and no birth on 0, or is History or
 * Super on such a rule and no cell has state 6.
 * @example
 * const result = census(Life.parse("b2o$2o$bo!"));
 * if (result.kind === "settled") console.log(result.lifespan, result.counts); // 1103 { xs4_33: 8, xq4_153: 6, … }
 */
export function census(life: Life, options?: CensusOptions): Census {
  return finish(censusOf(life, checkOptions("options", options, OPTIONS)));
}

/**
 * As `census`, but it leaves the event loop responsive. It counts the board as it is at the call, so the board may be
 * changed meanwhile.
 *
 * @returns On abort the promise rejects with the signal's reason.
 * @example
 * await censusAsync(life, { signal: AbortSignal.timeout(1000) });
 */
export async function censusAsync(life: Life, options?: CensusAsyncOptions): Promise<Census> {
  const checked = checkOptions("options", options, [...OPTIONS, "signal"]);
  const signal = checkSignal(checked.signal);
  if (signal?.aborted) throw signal.reason;
  return finishAsync(censusOf(life, checked), signal);
}

/** Checks the arguments and copies the cells at once, and leaves the rest as a job. */
function censusOf(life: Life, options: CensusOptions): Pausing<Census> {
  const board = boardOf("life", life);
  const limits = readLimits(options);
  if (board.boundary !== "unbounded") {
    throw errorOf(
      RangeError,
      mismatch("The boundary", board.boundary, '"unbounded"', ["plane", '; use life.clone({ boundary: "unbounded" })']),
    );
  }
  const rule = isotropicRuleOf("A census", board);
  const counted = flattened(board);
  const copy = counted.population > limits.maxPopulation ? undefined : cloneBoard(counted, { algorithm: "auto" });
  // The ash goes on a clone, since the board may be of another copy of the package, and its ash must be too.
  const blank = life.clone({ region: NO_RECT, algorithm: "auto", ...(life.states > 2 && { history: false }) });
  return count(copy, blank, rule, limits);
}

/** It is given no board if that had too many cells to be worth copying. */
function* count(board: Board | undefined, blank: Life, rule: TableRule, limits: Limits): Pausing<Census> {
  if (!board) return { kind: "unsettled" };
  checkReach(toNumbers(board.box));
  const world = new PlaneWorld(programsOf(rule));
  world.load([...cellsIn(board.engine.leaves())]);
  const catalog = new Catalog(rule.table, new PlaneWorld(programsOf(rule)));

  const found = yield* settle(world, catalog, limits);
  if (!found) return { kind: "unsettled" };
  const timeline = new Timeline(board);
  const lifespan = yield* lifespanOf(timeline, found, rule.table);
  if (lifespan > limits.maxGenerations) return { kind: "unsettled" };

  const objects = (yield* mapAll(found.groups, (group) => describeObjects(group, catalog)))?.flat() ?? [];
  objects.sort(({ bounds: one }, { bounds: other }) => one.y - other.y || one.x - other.x);
  const counts = new Map<string, number>();
  for (const { apgcode } of objects) counts.set(apgcode, (counts.get(apgcode) ?? 0) + 1);
  const ash = blank.run(found.generation).place(lifeOf(yield* timeline.at(found.generation)));
  return { kind: "settled", lifespan, ash, counts: commonestFirst(counts), objects };
}

function readLimits(options: CensusOptions): Limits {
  const { maxGenerations = DEFAULT_LIMITS.maxGenerations, maxPopulation = DEFAULT_LIMITS.maxPopulation } = options;
  return {
    maxGenerations: Math.min(Number(checkCount("maxGenerations", maxGenerations)), MAX_GENERATIONS),
    maxPopulation: Number(checkCount("maxPopulation", maxPopulation)),
  };
}

function checkReach(box: Rect): void {
  if (Math.max(-box.x, -box.y, box.x + box.width, box.y + box.height) <= MAX_COORDINATE) return;
  throw new RangeError(`The live cells cover ${describeRect(box)}; a census reaches only to ±2^52.`);
}

function* describeObjects(group: Placed, catalog: Catalog): Pausing<AshObject[]> {
  return (yield* catalog.objectsOf(group.cycle)).map(({ apgcode, kind, cycle, x, y }) => {
    const bounds = boxOfCells(cellsAt({ cycle, x: group.x + x, y: group.y + y }, 0));
    return { apgcode, kind, period: cycle.period, dx: cycle.dx, dy: cycle.dy, bounds };
  });
}
