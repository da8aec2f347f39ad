import { checkCount, checkOptions, kindOf, mismatch } from "../arguments.js";
import { boxOfCells } from "../formats/apgcode/write.js";
import { describeRect } from "../geometry.js";
import type { Life, Rect } from "../index.js";
import { Catalog } from "./catalog.js";
import { cellsAt, type Placed } from "./cycle.js";
import { finish } from "./finish.js";
import { lifespanOf, Timeline } from "./lifespan.js";
import { PlaneWorld } from "./plane-world.js";
import { censusRuleOf, countedCells } from "./rule.js";
import { DEFAULT_LIMITS, type Limits, settle } from "./settle.js";
import { commonestFirst } from "./tally.js";
import type { AshObject, Census, CensusOptions } from "./types.js";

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
  if (kindOf(life) !== "Life") throw new TypeError(mismatch("life", life, "a Life"));
  const limits = readLimits(options);
  if (life.boundary !== "unbounded") {
    throw new RangeError(
      mismatch("The boundary", life.boundary, '"unbounded"; use life.clone({ boundary: "unbounded" })'),
    );
  }
  const counted = countedCells(life);
  const rule = censusRuleOf(counted);
  if (counted.population > limits.maxPopulation) return { kind: "unsettled" };
  checkReach(counted.bounds);
  const world = new PlaneWorld(rule);
  world.load([...counted.liveCells()]);
  const catalog = new Catalog(rule.table, new PlaneWorld(rule));

  const found = finish(settle(world, catalog, limits));
  if (!found) return { kind: "unsettled" };
  const timeline = new Timeline(counted);
  const lifespan = lifespanOf(timeline, found, rule.table);
  if (lifespan > limits.maxGenerations) return { kind: "unsettled" };

  const objects = found.groups.flatMap((group) => describeObjects(group, catalog));
  objects.sort(({ bounds: one }, { bounds: other }) => one.y - other.y || one.x - other.x);
  const counts = new Map<string, number>();
  for (const { apgcode } of objects) counts.set(apgcode, (counts.get(apgcode) ?? 0) + 1);
  return { kind: "settled", lifespan, ash: timeline.at(found.generation), counts: commonestFirst(counts), objects };
}

function readLimits(options: CensusOptions | undefined): Limits {
  const { maxGenerations = DEFAULT_LIMITS.maxGenerations, maxPopulation = DEFAULT_LIMITS.maxPopulation } = checkOptions(
    "options",
    options,
    ["maxGenerations", "maxPopulation"],
  );
  return {
    maxGenerations: Math.min(Number(checkCount("maxGenerations", maxGenerations)), MAX_GENERATIONS),
    maxPopulation: Number(checkCount("maxPopulation", maxPopulation)),
  };
}

function checkReach(box: Rect | null): void {
  if (!box || Math.max(-box.x, -box.y, box.x + box.width, box.y + box.height) <= MAX_COORDINATE) return;
  throw new RangeError(`The live cells cover ${describeRect(box)}; a census reaches only to ±2^52.`);
}

function describeObjects(group: Placed, catalog: Catalog): AshObject[] {
  return catalog.objectsOf(group.cycle).map(({ apgcode, kind, cycle, x, y }) => {
    const bounds = boxOfCells(cellsAt({ cycle, x: group.x + x, y: group.y + y }, 0));
    return { apgcode, kind, period: cycle.period, dx: cycle.dx, dy: cycle.dy, bounds };
  });
}
