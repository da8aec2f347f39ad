// Stepping the tiles that are awake.
//
// A tile's new cells overwrite those of two generations before. If nothing in or around a tile differed from then,
// the square that is about to be overwritten already holds the answer. So a tile is stepped only when a change
// wakes it, and still lifes and blinkers cost nothing. The same holds for each row of a tile (window.ts).
import { bitmapFromSquare, SPARE_SQUARE, squareFromBitmap } from "../logic/square";
import { advanceSquare, rule } from "../program";
import { BATCH, stepBatch, wakeAround } from "./batch";
import { EDITED, flagsOf, header, queueOf, refillQueue, tilesRoom } from "./layout";
import { stepSector, tilesPerSector, wakeSectorsAround } from "./wide";

const STEPS_PER_SORT: u32 = 3;

/** One entry of the queue stands for a tile or, under a wide rule, for a sector. */
export function tilesPerStep(): u32 {
  return rule().isWide ? tilesPerSector() : 1;
}

/** The most tiles that one step may add: eight neighbours, and the rest of its sector. */
export function tilesRoomToStep(): u32 {
  return 8 + (rule().isWide ? tilesPerSector() : 0);
}

/** False if out of room. */
function wakeAroundEdits(): bool {
  const queue = queueOf(header().parity);
  for (let index: u32 = 0; index < header().dueNow; index++) {
    const tile = load<u32>(queue + index * 4);
    if (!(flagsOf(tile) & EDITED)) continue;
    if (tilesRoom() < tilesRoomToStep()) return false;
    if (rule().isWide) wakeSectorsAround(tile);
    else wakeAround(tile);
  }
  header().hasEdits = false;
  return true;
}

/** Waking shuffles the queue. In the order of their addresses, tiles come from memory much faster. */
function keepOrder(stepped: u32): void {
  header().disorder += stepped;
  if (header().disorder < STEPS_PER_SORT * header().count) return;
  header().disorder = 0;
  refillQueue(header().parity);
}

/**
 * Returns the generations completed. It stops early, perhaps within a generation, after stepping `budget` tiles or
 * when there is no room for more. The board then reads as the last whole generation, and the next call carries on.
 * `parity` is that of the present generation.
 */
export function tilesAdvance(generations: u32, budget: u32, parity: u32): u32 {
  const room = tilesRoomToStep();
  header().firstParity = parity ^ header().parity;
  header().stepped = 0;
  if (header().hasEdits && !wakeAroundEdits()) return 0;
  for (let completed: u32 = 0; completed < generations; completed++) {
    const queue = queueOf(header().parity);
    const due = header().dueNow;
    const most = min(due, budget - header().stepped);
    let index: u32 = 0;
    while (index < most && tilesRoom() >= room) {
      const count = rule().isWide ? 1 : min(min(most - index, BATCH), tilesRoom() / room);
      if (rule().isWide) stepSector(load<u32>(queue + index * 4));
      else stepBatch(queue + index * 4, queue + (index + count) * 4);
      index += count;
    }
    header().stepped += index;
    if (index < due) {
      header().dueNow = due - index;
      memory.copy(queue, queue + index * 4, (due - index) * 4);
      return completed;
    }
    header().parity ^= 1;
    header().clock++;
    header().dueNow = header().dueNext;
    header().dueNext = 0;
    keepOrder(due);
    if (!header().dueNow) return completed + 1;
  }
  return generations;
}

export function tilesStepped(): u32 {
  return header().stepped;
}

/** How many tiles are awake. With none, the pattern repeats every two generations for ever. */
export function tilesAwake(): u32 {
  return header().dueNow + header().dueNext;
}

/** Steps BITMAP in place, for a pattern that will not reach its edge. */
export function advanceBitmap(generations: i32): void {
  squareFromBitmap(SPARE_SQUARE);
  bitmapFromSquare(advanceSquare(generations, 0));
}
