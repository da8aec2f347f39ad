// The population and the box of the live cells, at a cost that follows activity.
//
// A tile that has not been touched from one measurement to the next is settled: its cells are added to a tally, one
// for each parity, and it is not read again. The others are listed, and read every time. A settled tile that is about
// to change is taken out of the tallies. A box cannot be undone in that way, so it is found afresh if that tile was at its edge.
import { BOX_BYTES, resetBox, widenBox } from "../box";
import { countBetween, countBits } from "../logic/bits";
import { columnsOf, rowsOf, SQUARE_BYTES } from "../logic/square";
import { BITMAP } from "../memory-map";
import { boardStart } from "../program";
import {
  header,
  markOf,
  queueOf,
  setMark,
  squaresOffset,
  TALLIES,
  TILE_X,
  TILE_Y,
  tilesEnd,
  UNSETTLED,
  unionOfLayers,
} from "./layout";

/** The marks of a listed tile. */
const UNTOUCHED: u32 = 1;
export const TOUCHED: u32 = 2;

/** A tally is a box, and then a population. */
function tallyOf(parity: u32): usize {
  return TALLIES + parity * (BOX_BYTES + 8);
}

function populationOf(tile: usize, parity: u32): i64 {
  const square = tile + squaresOffset(parity);
  if (header().squaresBytes === SQUARE_BYTES) return countBetween(square, square + SQUARE_BYTES);
  let population: u32 = 0;
  for (let at = square; at < square + SQUARE_BYTES; at += 16) population += countBits(unionOfLayers(at));
  return population;
}

/** Widens a box to hold a tile's cells. */
function include(box: usize, tile: usize, parity: u32): void {
  let cells = i32x4.splat(0);
  let rows: u32 = 0;
  for (let vector: u32 = 0; vector < 8; vector++) {
    const live = inline.always(unionOfLayers(tile + squaresOffset(parity) + vector * 16));
    cells = v128.or(cells, live);
    rows |= rowsOf(live, vector);
  }
  const columns = columnsOf(cells);
  const x = load<i64>(tile, TILE_X);
  const y = load<i64>(tile, TILE_Y);
  if (rows) widenBox(x + ctz(columns), y + ctz(rows), x + 31 - clz(columns), y + 31 - clz(rows), box);
}

/** Whether an edge of a box runs through a tile. */
function isAtEdge(box: usize, tile: usize): bool {
  const corner = v128.load(tile, TILE_X);
  const first = v128.andnot(v128.load(box), i64x2.splat(31));
  const last = v128.andnot(v128.load(box, 16), i64x2.splat(31));
  return v128.any_true(v128.or(i64x2.eq(first, corner), i64x2.eq(last, corner)));
}

/** Adds a tile to the tallies or, with a sign of −1, takes it out. */
function tally(tile: usize, sign: i64): void {
  for (let parity: u32 = 0; parity < 2; parity++) {
    const at = tallyOf(parity);
    const population = populationOf(tile, parity);
    store<i64>(at, load<i64>(at, BOX_BYTES) + sign * population, BOX_BYTES);
    if (!population || !header().hasBoxes) continue;
    if (sign > 0) include(at, tile, parity);
    else header().hasBoxes = !isAtEdge(at, tile);
  }
}

/** To be called before a tile's cells change, unless it is already TOUCHED. */
export function touch(tile: usize): void {
  const isListed = markOf(tile, UNSETTLED) !== 0;
  setMark(tile, UNSETTLED, TOUCHED);
  header().hasTouches = true;
  if (isListed) return;
  store<u32>(queueOf(UNSETTLED) + header().unsettled++ * 4, tile);
  tally(tile, -1);
}

/** Settles the tiles that were not touched since the last measurement, and returns the end of the list of the rest. */
function settle(): usize {
  const list = queueOf(UNSETTLED);
  const end = list + header().unsettled * 4;
  // A second look at the same cells must not settle those that are busy.
  if (!header().hasTouches) return end;
  header().hasTouches = false;
  let kept = list;
  for (let entry = list; entry < end; entry += 4) {
    const tile = load<u32>(entry);
    const isTouched = markOf(tile, UNSETTLED) === TOUCHED;
    setMark(tile, UNSETTLED, isTouched ? UNTOUCHED : 0);
    store<u32>(kept, tile);
    if (isTouched) kept += 4;
    else tally(tile, 1);
  }
  header().unsettled = <u32>(kept - list) / 4;
  return kept;
}

export function tilesPopulation(): f64 {
  const end = settle();
  const parity = header().parity;
  let population = load<i64>(tallyOf(parity), BOX_BYTES);
  for (let entry = queueOf(UNSETTLED); entry < end; entry += 4) {
    population += inline.always(populationOf(load<u32>(entry), parity));
  }
  return <f64>population;
}

/** Gathers the box at BITMAP. */
export function tilesBox(): void {
  const end = settle();
  for (let parity: u32 = 0; parity < 2 && !header().hasBoxes; parity++) {
    resetBox(tallyOf(parity));
    for (let tile = boardStart(); tile < tilesEnd(); tile += header().tileBytes) {
      if (!markOf(tile, UNSETTLED)) include(tallyOf(parity), tile, parity);
    }
  }
  header().hasBoxes = true;
  memory.copy(BITMAP, tallyOf(header().parity), BOX_BYTES);
  for (let entry = queueOf(UNSETTLED); entry < end; entry += 4) include(BITMAP, load<u32>(entry), header().parity);
}
