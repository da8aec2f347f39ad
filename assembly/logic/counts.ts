// Any rule of neighbour counts, at one fixed cost.
//
// The next state is a polynomial, modulo 2, in the binary digits of the nine cells' total. Each coefficient depends
// on the cell's own state alone, so it is one of four vectors: none, the dead cells, the live cells, or all.
// Those four are kept in memory, and PROGRAM says which to load for each of the terms
//
//   1, t0, t1, t0·t1, t2, t0·t2, t1·t2, t0·t1·t2, t3, t0·t3        (t3 is set only for totals of 8 and 9).
import { RULE } from "../memory-map";
import { and, ones, twos, xor } from "./circuits";
import { PROGRAM } from "./rule";

const TERMS = 10;
const NO_CELLS: usize = RULE + 64;
const DEAD_CELLS: usize = NO_CELLS + 16;
const LIVE_CELLS: usize = NO_CELLS + 32;
const ALL_CELLS: usize = NO_CELLS + 48;

/** Bit n of each mask says whether a cell with n live neighbours is alive next. */
export function programCounts(birth: i32, survival: i32): void {
  v128.store(NO_CELLS, i32x4.splat(0));
  v128.store(ALL_CELLS, i32x4.splat(-1));
  for (let term = 0; term < TERMS; term++) {
    // A term's coefficient is the sum of the outcomes of all totals whose digits lie within it.
    let choice = 0;
    for (let total = 0; total <= term; total++) {
      if ((total & term) === total) choice ^= ((birth >> total) & 1) | ((((survival << 1) >> total) & 1) << 1);
    }
    store<u32>(PROGRAM + term * 4, NO_CELLS + choice * 16);
  }
}

function coefficient(term: usize): v128 {
  return v128.load(load<u32>(PROGRAM + term * 4));
}

/** Two neighbouring terms, which differ by a factor of t0. */
function termPair(first: usize, t0: v128): v128 {
  return xor(coefficient(first), and(t0, coefficient(first + 1)));
}

/** Takes the same arguments as `conway`. */
export function byCounts(cells: v128, u0: v128, u1: v128, a0: v128, a1: v128, b0: v128, b1: v128): v128 {
  v128.store(LIVE_CELLS, cells);
  v128.store(DEAD_CELLS, v128.not(cells));
  const t0 = ones(a0, b0, u0);
  const carry = twos(a0, b0, u0);
  const pairs = ones(a1, b1, u1);
  const fours = twos(a1, b1, u1);
  const t1 = xor(carry, pairs);
  const t2 = xor(fours, and(carry, pairs));
  const t3 = and(fours, and(carry, pairs));
  const low = xor(termPair(0, t0), and(t1, termPair(2, t0)));
  const high = xor(termPair(4, t0), and(t1, termPair(6, t0)));
  return xor(xor(low, and(t2, high)), and(t3, termPair(8, t0)));
}
