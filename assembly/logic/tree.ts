// Walking a decision tree for the marked cells of eight rows, which are unpacked to a byte a cell (transpose.ts).
// The first levels are taken in one step, from a table whose index is worked out in vectors.
// A rule that is too large for a tree has a list of transitions in the place of the nodes, and lists its neighbours as the cells.
import { DATA, WORK } from "../memory-map";
import { nextByList } from "./list";
import { GRID_PITCH, SQUARE_BYTES } from "./sizes";
import { packLayers } from "./transpose";

/** The cells that a tree tests, as offsets from the centre in the grid. */
@unmanaged
class Cells {
  /** The index's low byte is first × radix + second, and its high byte third × radix + fourth. */
  first: i32;
  second: i32;
  third: i32;
  fourth: i32;
  /** The level after the table's. Up to six more follow. */
  next: i32;
}

@unmanaged
class Tree {
  isList: u32;
  radix: i32;
  /** The levels after `next`. */
  laterLevels: usize;
  /** The address of the table, whose entries are offsets of nodes. */
  table: usize;
  layers: u32;
  /** Whether any level tests a corner. */
  hasCorners: u32;
  /** All ones if empty space comes to life, as it may on a field. */
  alwaysMarked: i32;
}

/** After the header are the cells as squares are unpacked, the cells as lines are, and the nodes of src/rules/rule.ts. */
export const SQUARE_CELLS: usize = DATA + 28;
export const LINE_CELLS: usize = SQUARE_CELLS + 44;
const NODES: usize = LINE_CELLS + 44;

/** Ten rows, each of 128 cells with room for as many on either side. */
export const GRID_BYTES: usize = 10 * GRID_PITCH;
/** The first cell of the row above the eight. A second grid follows, for layers past the fourth. */
export const GRID: usize = WORK + 128;
/** Eight vectors, with a bit for each cell that may change. */
export const MARKS: usize = WORK + 2 * GRID_BYTES;
/** For one row, of 16 bits each. */
const INDEXES: usize = MARKS + 128;
/** The next states of the eight rows: as bytes, and as eight vectors for each layer in turn. */
const STATES: usize = INDEXES + 256;
export const RESULTS: usize = STATES + 1024;
export const AFTER_RESULTS: usize = RESULTS + 1024;

export function tree(): Tree {
  return changetype<Tree>(DATA);
}

/** Sixteen of the index's bytes. No product passes a byte, so the wider multiplication is safe. */
function digits(high: usize, low: usize, radix: v128): v128 {
  return i8x16.add(i16x8.mul(v128.load(high), radix), v128.load(low));
}

function findIndexes(row: usize, cells: Cells, states: usize): void {
  const radix = i16x8.splat(<i16>tree().radix);
  const first = row + cells.first;
  const second = row + cells.second;
  const third = row + cells.third;
  const fourth = row + cells.fourth;
  let at: usize = 0;
  do {
    const low = digits(first + at, second + at, radix);
    const high = digits(third + at, fourth + at, radix);
    v128.store(2 * at, i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23), INDEXES);
    v128.store(
      2 * at,
      i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
      INDEXES + 16,
    );
    v128.store(states + at, v128.load(row + at));
    at += 16;
  } while (at < 128);
}

/** Bit 8j + k is the cell at byte 16k + j. A second copy of the number, 7 bits up, supplies the 16k. */
function firstMarked(marks: u64): usize {
  return ((<usize>ctz(marks) * 129) >> 3) & 0x77;
}

function match(marks: u64, row: usize, offsets: usize, states: usize): void {
  for (; marks; marks &= marks - 1) {
    const at = inline.always(firstMarked(marks));
    store<u8>(states + at, nextByList(NODES, row + at, offsets));
  }
}

/** For the marked cells, of which there are some, in half a row. To be inlined, with a constant for `isDeep`. */
function walk(isDeep: bool, marks: u64, row: usize, indexes: usize, cells: Cells, states: usize): void {
  const table = tree().table;
  const next = row + cells.next;
  const end = changetype<usize>(cells) + 4 * tree().laterLevels;
  do {
    const at = inline.always(firstMarked(marks));
    let entry = load<u32>(table + 4 * <usize>load<u16>(indexes + 2 * at));
    entry = load<u32>(4 * (entry + load<u8>(next + at)), NODES);
    for (let level = changetype<usize>(cells); isDeep && level < end; level += 4) {
      entry = load<u32>(4 * (entry + load<u8>(row + at + load<i32>(level, offsetof<Cells>()))), NODES);
    }
    store<u8>(states + at, entry);
    marks &= marks - 1;
  } while (marks);
}

/** Writes RESULTS, in which the cells that are not marked stay as they are. */
export function evaluateTree(list: usize): void {
  const cells = changetype<Cells>(list);
  for (let y: usize = 0; y < 8; y++) {
    const row = GRID + (y + 1) * GRID_PITCH;
    const states = STATES + y * 128;
    inline.always(findIndexes(row, cells, states));
    for (let half: usize = 0; half < 16; half += 8) {
      const marks = load<u64>(y * 16 + half, MARKS);
      if (!marks) continue;
      if (tree().isList) match(marks, row + half, list, states + half);
      else if (tree().laterLevels)
        inline.always(walk(true, marks, row + half, INDEXES + 2 * half, cells, states + half));
      else inline.always(walk(false, marks, row + half, INDEXES + 2 * half, cells, states + half));
    }
  }
  for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 16) {
    inline.always(packLayers(RESULTS + offset, STATES + 8 * offset, 0));
    if (tree().layers > 4) inline.always(packLayers(RESULTS + 4 * SQUARE_BYTES + offset, STATES + 8 * offset, 4));
  }
}
