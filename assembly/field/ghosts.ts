// The boundary is nothing but the way that the ghosts are filled.
import { bandOf, field, lineOf } from "./layout";

export function fillSideGhosts(buffer: usize, first: i32, last: i32): void {
  const width = field().width;
  const pitch = field().pitch;
  const kept: u8 = field().wraps ? 0xff : 0;
  const end = buffer + last * pitch;
  for (let line = buffer + first * pitch; line < end; line += pitch) {
    store<u8>(line - 1, load<u8>(line + width - 1) & kept);
    store<u8>(line + width, load<u8>(line) & kept);
  }
}

/** Fills the lines above and below the bands, and the row after the field's last. Needs the side ghosts. */
export function fillEndGhosts(buffer: usize): void {
  const pitch = field().pitch;
  const bandBytes = field().lines * pitch;
  const lastBand = bandOf(field().height - 1);
  const toLastRow = lineOf(0, field().height - 1);
  const belowHighest = i8x16.splat(0x7f);
  const lastBit = i8x16.splat(<i8>((<i32>1) << lastBand));
  const kept = i8x16.splat(field().wraps ? 1 : 0);
  // Each vector starts a byte early, so that a line's pitch takes in both of its side ghosts.
  for (let top = buffer - 1; top < buffer - 1 + pitch; top += 16) {
    const first = v128.load(top);
    const last = v128.load(top + bandBytes - pitch);
    const overTheTop = v128.and(i16x8.shr_u(v128.load(top + toLastRow), lastBand), kept);
    v128.store(top - pitch, v128.or(i8x16.add(last, last), overTheTop));
    v128.store(top + bandBytes, v128.and(i16x8.shr_u(first, 1), belowHighest));
    const underTheBottom = top + toLastRow + pitch;
    const others = v128.andnot(v128.load(underTheBottom), lastBit);
    v128.store(underTheBottom, v128.or(others, i16x8.shl(v128.and(first, kept), lastBand)));
  }
}
