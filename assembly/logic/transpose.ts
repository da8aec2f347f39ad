// Between 128 cells as four layers and the same cells as bytes, by transposing matrices of bits.
//
// The cell at bit k of byte j in the layers goes to byte j of vector k. That scrambles the cells, but in the same way
// for every row, so a cell's neighbours are still at fixed offsets from it.

/** The bits in which `a`, moved down by `shift`, differs from `b`. Flipping them in both swaps them. */
function difference(a: v128, b: v128, shift: i32, mask: i8): v128 {
  return v128.and(v128.xor(i16x8.shr_u(a, shift), b), i8x16.splat(mask));
}

/** A layer, or else the bytes of vectors k and k + 4 from their nibbles. */
function put(isLayer: bool, to: usize, index: usize, bits: v128, mask: v128): void {
  if (isLayer) {
    v128.store(to + index * 128, bits);
  } else {
    v128.store(to + index * 16, v128.and(bits, mask));
    v128.store(to + index * 16, v128.and(i16x8.shr_u(bits, 4), mask), 64);
  }
}

/** Transposes each 4 × 4 matrix of bits across four vectors. It is its own inverse. */
function transpose(isLayer: bool, to: usize, a: v128, b: v128, c: v128, d: v128, mask: v128): void {
  const ab = inline.always(difference(a, b, 1, 0x55));
  const cd = inline.always(difference(c, d, 1, 0x55));
  a = v128.xor(a, i16x8.add(ab, ab));
  b = v128.xor(b, ab);
  c = v128.xor(c, i16x8.add(cd, cd));
  d = v128.xor(d, cd);
  const ac = inline.always(difference(a, c, 2, 0x33));
  const bd = inline.always(difference(b, d, 2, 0x33));
  inline.always(put(isLayer, to, 0, v128.xor(a, i16x8.shl(ac, 2)), mask));
  inline.always(put(isLayer, to, 1, v128.xor(b, i16x8.shl(bd, 2)), mask));
  inline.always(put(isLayer, to, 2, v128.xor(c, ac), mask));
  inline.always(put(isLayer, to, 3, v128.xor(d, bd), mask));
}

/** Writes 128 bytes. `mask` has a bit in each byte for each of the four layers that is to be kept. */
export function unpackLayers(to: usize, a: v128, b: v128, c: v128, d: v128, mask: v128): void {
  inline.always(transpose(false, to, a, b, c, d, mask));
}

function nibblesOf(from: usize, shift: i32): v128 {
  const first = shift ? i16x8.shr_u(v128.load(from), 4) : v128.load(from);
  const second = shift ? v128.load(from, 64) : i16x8.shl(v128.load(from, 64), 4);
  return v128.bitselect(first, second, i8x16.splat(15));
}

/** Writes four layers, 128 bytes apart, from the bits of 128 bytes that start at `shift`, which is 0 or 4. */
export function packLayers(to: usize, from: usize, shift: i32): void {
  const a = inline.always(nibblesOf(from, shift));
  const b = inline.always(nibblesOf(from + 16, shift));
  const c = inline.always(nibblesOf(from + 32, shift));
  const d = inline.always(nibblesOf(from + 48, shift));
  inline.always(transpose(true, to, a, b, c, d, a));
}
