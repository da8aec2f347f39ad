// Between cells as bits, lowest first, and cells as bytes.

export type Blend = i32;
export const BLEND_OR: Blend = 0;
export const BLEND_XOR: Blend = 1;
export const BLEND_ERASE: Blend = 2;

export function blended(under: v128, over: v128, blend: Blend): v128 {
  if (blend === BLEND_OR) return v128.or(under, over);
  return blend === BLEND_XOR ? v128.xor(under, over) : v128.andnot(under, over);
}

/** A mask of the lowest `count` bits, from 1 upward. */
export function lowBits(count: i32): u32 {
  return count >= 32 ? u32.MAX_VALUE : ((<u32>1) << count) - 1;
}

/** The low 16 bits, as bytes of 0 or 255. */
export function spread(bits: u32): v128 {
  const ownBit = i64x2.splat(0x8040201008040201);
  const ownByte = i8x16.swizzle(i32x4.splat(bits), i64x2(0, 0x0101010101010101));
  return i8x16.eq(v128.and(ownByte, ownBit), ownBit);
}

/** One bit from each of up to 32 bytes. */
export function packWord(from: usize, bit: i32, count: i32): u32 {
  const low = i8x16.bitmask(i16x8.shl(v128.load(from), 7 - bit));
  const high = i8x16.bitmask(i16x8.shl(v128.load(from, 16), 7 - bit));
  return (low | (high << 16)) & lowBits(count);
}

/** The bits that are set, in whole vectors from one address up to another. */
export function countBetween(at: usize, end: usize): u32 {
  let count: u64 = 0;
  for (; at < end; at += 16) count += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
  return <u32>count;
}

export function countBits(bits: v128): u32 {
  return <u32>(popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1)));
}
