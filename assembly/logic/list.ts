// Finding the first of a list of transitions that matches a cell, 128 at a time. Each has one bit in every vector of its page.
//
//   The list   recent results │ the bytes of a test │ for each state of the cell, the address of its entries
//   An entry   the address of a page, or 0 at the end │ the transitions there that allow the cell's state
//   A page     128 next states │ the address of its end │ tests
//   A test     three digits of the misses that are allowed │ the transitions that have this test │
//              for each state, and each of the eight neighbours, the transitions for which that is a hit
//
// A test is passed when its hits and allowed misses add up to eight.
import { ENTRY_BYTES, PAGE_HEADER_BYTES, PAGE_LENGTH, RECENT_BITS, RECENT_BYTES, TEST_HEADER_BYTES } from "./sizes";

/**
 * The next state of a cell that is a byte. `offsets` is the address of the distances to its eight neighbours.
 * Most patterns have few distinct neighbourhoods, so results are kept: the neighbours, 1 + the state, and the next.
 */
export function nextByList(list: usize, cell: usize, offsets: usize): u32 {
  const state = <u32>load<u8>(cell) + 1;
  let neighbors: u64 = 0;
  for (let near: usize = 0; near < 32; near += 4)
    neighbors = (neighbors << 8) | load<u8>(cell + load<i32>(offsets + near));
  const slot =
    list + 16 * <usize>(((neighbors * 257 + state) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15)) >> (64 - RECENT_BITS));
  if (load<u64>(slot) !== neighbors || load<u32>(slot, 8) !== state) {
    store<u64>(slot, neighbors);
    store<u32>(slot, state, 8);
    store<u32>(slot, firstMatch(list + RECENT_BYTES, cell, offsets), 12);
  }
  return load<u32>(slot, 12);
}

function firstMatch(list: usize, cell: usize, offsets: usize): u32 {
  const state = load<u8>(cell);
  for (let entry = load<u32>(list + 4 * <usize>state, 4); load<u32>(entry); entry += ENTRY_BYTES) {
    const page = <usize>load<u32>(entry);
    let matches = v128.load(entry, 4);
    for (let test = page + PAGE_HEADER_BYTES; test < load<u32>(page, PAGE_LENGTH); test += load<u32>(list)) {
      let ones = v128.load(test);
      let twos = v128.load(test, 16);
      let fours = v128.load(test, 32);
      let failures = v128.load(test, 48);
      for (let near: usize = 0; near < 32; near += 4) {
        const hits = v128.load(test + 128 * load<u8>(cell + load<i32>(offsets + near)) + 4 * near, TEST_HEADER_BYTES);
        const toTwos = v128.and(ones, hits);
        const toFours = v128.and(twos, toTwos);
        failures = v128.andnot(failures, v128.and(fours, toFours));
        ones = v128.xor(ones, hits);
        twos = v128.xor(twos, toTwos);
        fours = v128.xor(fours, toFours);
      }
      matches = v128.andnot(matches, failures);
    }
    const low = i64x2.extract_lane(matches, 0);
    const first = <usize>(low ? ctz(low) : 64 + ctz(i64x2.extract_lane(matches, 1)));
    if (first < PAGE_LENGTH) return load<u8>(page + first);
  }
  return state;
}
