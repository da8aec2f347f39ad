// Bit-sliced arithmetic: each operation works on 128 cells, one in each bit of a vector.
// A number is held as one vector per binary digit. Callers repeat shared terms freely; the compiler merges them.

export function xor(a: v128, b: v128): v128 {
  return v128.xor(a, b);
}

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

/** The low digit of a + b + c. */
export function ones(a: v128, b: v128, c: v128): v128 {
  return xor(xor(a, b), c);
}

/** The high digit of a + b + c. */
export function twos(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(xor(a, b), c));
}

/**
 * B3/S23 for a row of cells, from the three-cell sums (digits 0 and 1) of three rows: a and b, which are a pair
 * that includes the row itself, and u, which lies just outside the pair on this row's side.
 *
 * A cell lives if the nine add up to 3, or to 4 with the cell alive. This circuit came from a search, so its gates
 * have no meaning one by one. Four of its 14 depend on the pair alone, and serve both of the pair's rows.
 */
export function conway(cells: v128, u0: v128, u1: v128, a0: v128, a1: v128, b0: v128, b1: v128): v128 {
  const p = xor(a1, b1);
  const q = xor(a0, b0);
  const r = and(a1, b1);
  const w = xor(p, b0);
  const x = xor(a0, u0);
  const y = xor(u1, p);
  const threeOrFour = v128.andnot(xor(or(w, y), r), xor(or(x, q), y));
  return and(or(cells, xor(b0, x)), threeOrFour);
}
