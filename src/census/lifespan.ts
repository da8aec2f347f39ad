// When the population became periodic for good. The ash is known by now, and can be run backward as well as forward.
import type { Board } from "../board/board.js";
import { cloneBoard } from "../board/convert.js";
import { advance } from "../board/run.js";
import type { Pausing } from "../pausing.js";
import { type Cells, haveSameCells, unionOf, WORK_PER_CELL } from "./cells.js";
import { cellsAt, phaseAt } from "./cycle.js";
import { firstCollision } from "./encounters.js";
import type { Ash } from "./settle.js";
import type { World } from "./world.js";

/** To compare cells is slow, so it waits until the population has been in step for this many generations. */
const FIRST_WAIT = 8;

/** A board at any generation from now on, run from the latest copy that has been kept. */
export class Timeline {
  readonly #kept: { generation: number; board: Board }[];

  /** The board must not change afterwards. */
  constructor(board: Board) {
    this.#kept = [{ generation: 0, board }];
  }

  *at(generation: number): Pausing<Board> {
    const from = this.#kept.findLast((copy) => copy.generation <= generation) ?? this.#kept[0];
    const board = cloneBoard(from.board, {});
    yield* advance(board, generation - from.generation);
    return board;
  }

  /** Copies must come in ascending order. */
  keep(generation: number, board: Board): void {
    this.#kept.push({ generation, board });
  }
}

/** For any pattern, however large and long-lived. */
export function* lifespanOf(timeline: Timeline, ash: Ash, table: Uint8Array): Pausing<number> {
  const hasPopulationOfAsh = ({ population }: Board, generation: number): boolean =>
    Number(population) === populationAt(ash, generation);

  // A binary search finds the first generation that is only ash, since every later one is too.
  let [before, first] = [-1, ash.generation];
  while (first - before > 1) {
    const generation = before < 0 ? 0 : Math.floor((before + first) / 2);
    const copy = yield* timeline.at(generation);
    const areLiveCells = (cells: Cells): boolean =>
      cells.filter(([x, y]) => copy.engine.get(x, y)).length === Number(copy.population);
    if (hasPopulationOfAsh(copy, generation) && (yield* isOnlyAsh(ash, generation, areLiveCells, table))) {
      first = generation;
    } else {
      before = generation;
      timeline.keep(generation, copy);
    }
  }
  // The population may have fallen into step a little sooner than the cells.
  while (first > 0 && hasPopulationOfAsh(yield* timeline.at(first - 1), first - 1)) first--;
  return first;
}

/**
 * The same for a soup, whose world cannot be copied but is quick to step. It runs the soup again, from a checkpoint to the
 * last sample that was out of step with the ash, and then one generation at a time. It gives `least` for any shorter life.
 */
export function* lifespanOfSoup(
  world: World,
  soup: Cells,
  ash: Ash,
  table: Uint8Array,
  least: number,
): Pausing<number> {
  const unsteady = ash.samples.findLast(({ generation, population }) => population !== populationAt(ash, generation));
  const start = Math.max(least, unsteady ? unsteady.generation + 1 : 0);
  const from = ash.checkpoints.findLast(({ generation }) => generation <= start) ?? { generation: 0, cells: soup };
  world.load(from.cells);
  yield* world.run(start - from.generation);

  let lifespan = start;
  const areLiveCells = (cells: Cells): boolean => haveSameCells(cells, world.cells());
  for (let generation = lifespan, wait = FIRST_WAIT; generation < ash.generation; generation++) {
    if (world.population() !== populationAt(ash, generation)) {
      lifespan = generation + 1;
    } else if (generation === least || generation - lifespan >= wait) {
      if (yield* isOnlyAsh(ash, generation, areLiveCells, table)) break;
      wait *= 2;
    }
    yield* world.run(1);
    yield ash.groups.length * WORK_PER_CELL;
  }
  return lifespan;
}

function populationAt({ generation: end, groups }: Ash, generation: number): number {
  return groups.reduce((sum, group) => sum + phaseAt(group, generation - end).cells.length, 0);
}

/** Whether the pattern is the ash already. `areLiveCells` says whether some cells are exactly its live ones. */
function* isOnlyAsh(
  ash: Ash,
  generation: number,
  areLiveCells: (cells: Cells) => boolean,
  table: Uint8Array,
): Pausing<boolean> {
  const time = generation - ash.generation;
  const cells = unionOf(ash.groups.map((group) => cellsAt(group, time)));
  return areLiveCells(cells) && (yield* firstCollision(ash.groups, time, table)) === Infinity;
}
