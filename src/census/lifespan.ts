// When the population became periodic for good. The ash is known by now, and can be run backward as well as forward.
import type { Board } from "../board/board.js";
import { cloneBoard } from "../board/convert.js";
import { advance } from "../board/run.js";
import type { Pausing } from "../pausing.js";
import { unionOf } from "./cells.js";
import { cellsAt, phaseAt } from "./cycle.js";
import { firstCollision } from "./encounters.js";
import type { Ash } from "./settle.js";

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

export function* lifespanOf(timeline: Timeline, { generation: end, groups }: Ash, table: Uint8Array): Pausing<number> {
  const hasPopulationOfAsh = ({ population }: Board, generation: number): boolean =>
    Number(population) === groups.reduce((sum, group) => sum + phaseAt(group, generation - end).cells.length, 0);
  const hasCellsOfAsh = ({ engine, population }: Board, generation: number): boolean => {
    const ash = unionOf(groups.map((group) => cellsAt(group, generation - end)));
    return ash.filter(([x, y]) => engine.get(x, y)).length === Number(population);
  };

  // A binary search finds the first generation that is only ash, since every later one is too.
  let [before, first] = [-1, end];
  while (first - before > 1) {
    const generation = before < 0 ? 0 : Math.floor((before + first) / 2);
    const copy = yield* timeline.at(generation);
    const looksLikeAsh = hasPopulationOfAsh(copy, generation) && hasCellsOfAsh(copy, generation);
    if (looksLikeAsh && (yield* firstCollision(groups, generation - end, table)) === Infinity) {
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
