// Writing, counting and listing the cells. Only the tiles in use can hold any.
import { countBits } from "../logic/bits";
import {
  DUE,
  END,
  GENERATION_BYTES,
  has,
  includeNine,
  includeThree,
  LIST,
  nextWord,
  ODD_ROWS,
  ORIGIN,
  parity,
  rowOf,
  SIDE,
  SUMMARY,
  tileAt,
  USED,
  WORDS,
  WORDS_PER_ROW,
} from "./layout";

export function clearSoup(): void {
  for (let word = nextWord(USED, 0); word < WORDS; word = nextWord(USED, word + 1)) {
    for (let tiles = load<u64>(USED + word * 8); tiles; tiles &= tiles - 1) {
      const tile = tileAt(word * 64 + <u32>ctz(tiles));
      for (let at = tile; at < tile + 2 * GENERATION_BYTES; at += ODD_ROWS) v128.store(at, i32x4.splat(0));
    }
  }
  memory.fill(DUE, 0, LIST - DUE);
}

/** For a cleared square, and a cell that is not at its rim. */
export function addSoupCell(x: i32, y: i32): void {
  const index = ((y + ORIGIN) >> 4) * SIDE + ((x + ORIGIN) >> 4);
  if (!has(USED, index)) {
    includeThree(USED, index, 1);
    includeNine(DUE, index - 1 - SIDE, 7, 7, 7);
  }
  // It stands in for the generation before too. Where the next is the same as both, so is the one after that.
  const row = rowOf(tileAt(index), y);
  const cells = <i32>load<u16>(row) | (1 << (x & 15));
  store<u16>(row, cells);
  store<u16>(row, cells, GENERATION_BYTES);
}

/** Also drops the tiles that are empty in both generations from those in use, such as a glider's trail. */
export function soupPopulation(): u32 {
  const now = parity() * GENERATION_BYTES;
  let population: u32 = 0;
  for (let word = nextWord(USED, 0); word < WORDS; word = nextWord(USED, word + 1)) {
    let kept: u64 = 0;
    for (let tiles = load<u64>(USED + word * 8); tiles; tiles &= tiles - 1) {
      const tile = tileAt(word * 64 + <u32>ctz(tiles));
      const count = countBits(v128.load(tile + now)) + countBits(v128.load(tile + now, ODD_ROWS));
      const before = tile + GENERATION_BYTES - now;
      population += count;
      kept |=
        (<u64>((count | <u32>v128.any_true(v128.or(v128.load(before), v128.load(before, ODD_ROWS)))) !== 0)) <<
        ctz(tiles);
    }
    store<u64>(USED + word * 8, kept);
    const summary = USED + (word >> 6) * 8;
    store<u64>(summary, load<u64>(summary, SUMMARY) ^ ((<u64>(kept === 0)) << word), SUMMARY);
  }
  return population;
}

/** Writes the x and y of each live cell from END on, in reading order, as 32 bits each. */
export function listSoupCells(): void {
  const now = parity() * GENERATION_BYTES;
  let out = END;
  for (let first = nextWord(USED, 0); first < WORDS; ) {
    const top = first / WORDS_PER_ROW;
    const end = (top + 1) * WORDS_PER_ROW;
    for (let row: u32 = 0; row < 16; row++) {
      for (let word = first; word < end; word++) {
        for (let tiles = load<u64>(USED + word * 8); tiles; tiles &= tiles - 1) {
          const bit = <u32>ctz(tiles);
          const left = ((word % WORDS_PER_ROW) * 64 + bit) * 16 - ORIGIN;
          let cells: u32 = load<u16>(rowOf(tileAt(word * 64 + bit) + now, row));
          for (; cells; cells &= cells - 1, out += 8) {
            store<i32>(out, left + ctz(cells));
            store<i32>(out, top * 16 + row - ORIGIN, 4);
          }
        }
      }
    }
    first = nextWord(USED, end);
  }
}
