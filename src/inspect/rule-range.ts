// A run is the same under two rules if they agree on each 3 × 3 neighbourhood that occurs in it. All others are free.

import { cycleOfBoard } from "../analysis/cycle.js";
import { isotropicRuleOf } from "../analysis/isotropic.js";
import { Snapshot } from "../analysis/snapshot.js";
import { checkCount } from "../arguments.js";
import type { Board } from "../board/board.js";
import { flattened } from "../board/convert.js";
import { LimitError } from "../errors.js";
import { boardOf, type Life, lifeOf } from "../life.js";
import { finish } from "../pausing.js";
import { LEAF_SIZE, lowestBit } from "../quadtree/bitmap.js";
import { ShapeBuilder } from "../quadtree/builder.js";
import { combine } from "../quadtree/combine.js";
import type { Shape } from "../quadtree/shape.js";
import { asIsotropic } from "../rules/birth-survival/isotropic.js";
import type { TableRule } from "../rules/rule.js";
import { mirror, transpose } from "../rules/symmetry.js";
import type { Topology } from "../topology/topology.js";
import type { Int } from "../types.js";
import { cellsOnGrid, withLaps } from "./edges.js";
import { foldSurroundings, type Surroundings } from "./surroundings.js";
import type { RuleRange } from "./types.js";

const NEIGHBORHOODS = 512;
/** Each generation is looked at, unless the board is seen to repeat. */
const MAX_GENERATIONS = 1_048_576;
/** A shorter run is looked at in less time than the search for a cycle takes. */
const LEAST_SEARCHED = 256;
/** That search gives up on a pattern that doubles, and then grows by this many cells. */
const MOST_GROWTH = 100_000;

/**
 * The least and the greatest isotropic rules, without birth on 0, under which a board runs the same for this many
 * generations. The board is left unchanged. Under History and Super it judges the odd states.
 *
 * @throws RuleError unless the board's own rule is one of these, and LimitError past 2^20 generations unless the board
 * repeats by then.
 * @example
 * ruleRange(Life.parse("bo$2bo$3o!"), 4); // { min: "B3aijn/S2ae3jnr", max: "B2ikn34-r5-n678/S0234-k5678" }
 */
export function ruleRange(life: Life, generations: Int): RuleRange {
  const board = boardOf("life", life);
  const asked = checkCount("generations", generations);
  const rule = isotropicRuleOf("A rule range", board);
  const copy = lifeOf(flattened(board)).clone({ algorithm: "auto" });

  const occurs = new Uint8Array(NEIGHBORHOODS);
  // No rule in the range has birth on 0.
  occurs[0] = 1;
  if (asked) markNeighborhoods(boardOf("life", copy), occurs);
  // A soup has every neighbourhood from the start, and then its future does not matter.
  const needed = occurs.includes(0) ? generationsNeeded(copy, asked) : 0;
  for (let generation = 1; generation < needed && occurs.includes(0); generation++) {
    markNeighborhoods(boardOf("life", copy.step()), occurs);
  }
  const nameWith = (free: number): string =>
    (asIsotropic({ ...rule, table: rule.table.map((next, at) => (occurs[at] ? next : free)) }) as TableRule).name;
  return { min: nameWith(0), max: nameWith(1) };
}

/** Once a board has been through its cycle, later generations bring nothing new. */
function generationsNeeded(life: Life, asked: Int): number {
  const maxGenerations = Math.min(Number(asked), MAX_GENERATIONS);
  if (maxGenerations < LEAST_SEARCHED) return maxGenerations;
  const limits = { maxGenerations, maxPopulation: 2 * life.population + MOST_GROWTH };
  const cycle = finish(cycleOfBoard(finish(Snapshot.of(boardOf("life", life))), limits));
  if (cycle) return cycle.start + cycle.period;
  if (asked <= MAX_GENERATIONS) return maxGenerations;
  throw new LimitError(`generations is ${asked}; the limit is 2^20, as the board was not seen to repeat.`);
}

function markNeighborhoods({ engine, settings: { grid } }: Board, occurs: Uint8Array): void {
  const shape = grid ? { ...withRim(engine.shape(), grid, engine), isUnshared: true } : engine.shape();
  foldSurroundings<void>(shape, {
    side: LEAF_SIZE,
    empty: undefined,
    square(around, x, y) {
      // The cells just outside a leaf see into it, and may be in no leaf of their own. With them it takes two words.
      markColumns(around, -1, (row) => cellsOnGrid(grid, x - 1, y + row), occurs);
      markColumns(around, LEAF_SIZE / 2, (row) => cellsOnGrid(grid, x + LEAF_SIZE / 2, y + row), occurs);
    },
    branch: () => undefined,
  });
  markImages(occurs);
}

/** Half a leaf's columns, and one more. */
const COLUMNS = 0x1ffff;

/** An index is that of a rule's table, but mirrored, which is all the same to an isotropic rule. */
function markColumns(around: Surroundings, left: number, onGrid: (row: number) => number, occurs: Uint8Array): void {
  let above = around.wordAt(left - 1, -2);
  let middle = around.wordAt(left - 1, -1);
  for (let row = -1; row <= LEAF_SIZE; row++) {
    const below = around.wordAt(left - 1, row + 1);
    const any = above | middle | below;
    for (let cells = any && (any | (any >>> 1) | (any >>> 2)) & COLUMNS & onGrid(row); cells; cells &= cells - 1) {
      const x = lowestBit(cells);
      occurs[(((above >>> x) & 7) << 6) | (((middle >>> x) & 7) << 3) | ((below >>> x) & 7)] = 1;
    }
    above = middle;
    middle = below;
  }
}

/** Adds the rotations and reflections. Taking the two reflections in turn reaches all eight. */
function markImages(occurs: Uint8Array): void {
  for (let index = 0; index < NEIGHBORHOODS; index++) {
    for (let image = index, turn = 0; occurs[index] && turn < 7; turn++) {
      image = turn & 1 ? transpose(image) : mirror(image);
      occurs[image] = 1;
    }
  }
}

/** The cells, with what the rule sees just past the edges. */
function withRim(shape: Shape, grid: Topology, engine: Board["engine"]): Shape {
  if (grid.wraps) return withLaps(shape, grid, 1, 1);
  if (grid.beyond(-1, -1) === 0) return shape;
  const rim = new ShapeBuilder();
  const add = (x: number, y: number): void => {
    const source = grid.beyond(x, y);
    rim.addCell(x, y, typeof source === "number" ? source : engine.get(...source));
  };
  for (let x = -1; x <= grid.width; x++) for (const y of [-1, grid.height]) add(x, y);
  for (let y = 0; y < grid.height; y++) for (const x of [-1, grid.width]) add(x, y);
  return combine(shape, rim.build(), "or");
}
