// Stepping one zone of a sleeping field, and finding what that changed.
import { lowBits, spread } from "../logic/bits";
import { SCRATCH } from "../memory-map";
import { rule, stepLines } from "../program";
import { bitOfBand } from "./cells";
import { bandsIn, fillEndGhosts, fillSideGhosts } from "./ghosts";
import { fillJoinedEnds, fillJoinedSides, hasJoins } from "./joins";
import { bandOf, field, Margins } from "./layout";
import { addAround, addInner, linesIn, offsetOf, ZONE_LINES, ZONE_WIDTH, zones } from "./zones";

/** The zone as it was two generations before its result, which is about to replace it. */
const EARLIER = SCRATCH;

function columnsOf(changes: v128): u32 {
  return i8x16.bitmask(i8x16.eq(changes, i8x16.splat(0))) ^ 0xffff;
}

function fillSides(first: i32, last: i32): void {
  if (hasJoins()) fillJoinedSides(first, last);
  else fillSideGhosts(field().current, first, last);
}

/** Fills only the ghosts that a zone sees: all of them would cost more than a few busy zones do. */
function fillGhostsAround(column: i32, row: i32): void {
  const lines = field().lines;
  const isAtEnd = row === 0 || row === zones().rows - 1;
  field().margins = Margins.JUNK;
  if (column === 0 || column === zones().columns - 1) {
    fillSides(max(row * ZONE_LINES - 1, 0), min(row * ZONE_LINES + linesIn(row) + 1, lines));
    if (isAtEnd) fillSides(row ? 0 : max(lines - ZONE_LINES, 0), row ? 1 : lines);
  }
  if (!isAtEnd) return;
  if (hasJoins()) fillJoinedEnds(column * ZONE_WIDTH, ZONE_WIDTH + 2);
  else fillEndGhosts(field().current, column * ZONE_WIDTH, ZONE_WIDTH + 2);
}

/** Whether changes to a zone may include one at the field's edge. Most at the bands' ends are not. */
function reachesEdge(column: i32, row: i32, changes: v128): bool {
  const firstBand = row === 0 && v128.any_true(v128.and(changes, bitOfBand(0)));
  const lastBand = row === zones().rows - 1 && v128.any_true(v128.and(changes, bitOfBand(bandOf(field().height - 1))));
  return firstBand || lastBand || column === 0 || column === zones().columns - 1;
}

/** `stepZone` for any zone. */
export function stepAnyZone(column: i32, row: i32, isAtEdge: bool): bool {
  if (isAtEdge) fillGhostsAround(column, row);
  const pitch = field().pitch;
  const lines = linesIn(row);
  const to = field().next + offsetOf(column, row);
  const end = to + field().bufferBytes;
  let earlier = EARLIER;
  for (let layer = to; layer < end; layer += field().layerBytes) {
    for (let line = 0; line < lines; line++, earlier += 16) v128.store(earlier, v128.load(layer + line * pitch));
  }
  stepLines(field().current + offsetOf(column, row), to, ZONE_WIDTH, lines, pitch, field().layerBytes);

  const columns = spread(lowBits(field().width - column * ZONE_WIDTH));
  const hasPadding = row === zones().rows - 1;
  let first = i8x16.splat(0);
  let last = first;
  let any = first;
  for (let line = 0; line < lines; line++) {
    last = i8x16.splat(0);
    earlier = EARLIER + line * 16;
    for (let layer = to; layer < end; layer += field().layerBytes, earlier += lines * 16) {
      last = v128.or(last, v128.xor(v128.load(earlier), v128.load(layer + line * pitch)));
    }
    last = v128.and(last, hasPadding ? v128.and(columns, bandsIn(row * ZONE_LINES + line)) : columns);
    if (!line) first = last;
    any = v128.or(any, last);
  }
  if (!v128.any_true(any)) return false;
  addAround(zones().woken, column, row, columnsOf(first), columnsOf(any), columnsOf(last));
  return isAtEdge && reachesEdge(column, row, any);
}

/** The common case, without loops: a zone of one layer that has no ghosts or junk in sight. */
function stepInnerZone(column: i32, row: i32): void {
  const pitch = field().pitch;
  const offset = inline.always(offsetOf(column, row));
  const to = field().next + offset;
  const line0 = v128.load(to);
  const line1 = v128.load(to + pitch);
  const line2 = v128.load(to + 2 * pitch);
  const line3 = v128.load(to + 3 * pitch);
  const line4 = v128.load(to + 4 * pitch);
  const line5 = v128.load(to + 5 * pitch);
  const line6 = v128.load(to + 6 * pitch);
  const line7 = v128.load(to + 7 * pitch);
  stepLines(field().current + offset, to, ZONE_WIDTH, ZONE_LINES, pitch, field().layerBytes);
  const first = v128.xor(line0, v128.load(to));
  const last = v128.xor(line7, v128.load(to + 7 * pitch));
  let any = v128.or(first, last);
  any = v128.or(any, v128.xor(line1, v128.load(to + pitch)));
  any = v128.or(any, v128.xor(line2, v128.load(to + 2 * pitch)));
  any = v128.or(any, v128.xor(line3, v128.load(to + 3 * pitch)));
  any = v128.or(any, v128.xor(line4, v128.load(to + 4 * pitch)));
  any = v128.or(any, v128.xor(line5, v128.load(to + 5 * pitch)));
  any = v128.or(any, v128.xor(line6, v128.load(to + 6 * pitch)));
  const woken = zones().woken;
  const rowLength = 1 << zones().rowShift;
  const index = row * rowLength + column;
  inline.always(addInner(woken, index - rowLength, columnsOf(first)));
  inline.always(addInner(woken, index, columnsOf(any)));
  inline.always(addInner(woken, index + rowLength, columnsOf(last)));
}

/**
 * Steps a zone into the next buffer. Where the result differs from what was there, it wakes the zones that can
 * see the difference. Returns whether there may be one at the field's edge.
 */
export function stepZone(column: i32, row: i32): bool {
  const isAtEdge = column === 0 || row === 0 || column === zones().columns - 1 || row === zones().rows - 1;
  if (isAtEdge || rule().layers > 1) return stepAnyZone(column, row, isAtEdge);
  stepInnerZone(column, row);
  return false;
}
