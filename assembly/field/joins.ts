// Ghosts for edges that join in any other way than a plain torus's. A layer at a time, the edge cells are unpacked to
// a row of bytes, runs of those are copied forward or backward into a row of ghosts, and that is packed around the
// field. src/engines/field/joins.ts finds the runs, so nothing here knows one topology from another.
//
//   edges    top (width)        bottom (width)       left (height)   right (height)
//   ghosts   above (width + 2)  below (width + 2)    left (height)   right (height)
//
// A row of ghosts is kept for each buffer. So a sleeping field need not work them out while its edges are quiet, and
// can see which of them differ from two generations before.
import { rule } from "../program";
import { bitOfBand, unpackBits } from "./cells";
import { fillEndGhosts } from "./ghosts";
import { BANDS, bandOf, field, lineOf, Margins } from "./layout";
import { AFTER_ZONES, wakeCell } from "./zones";

@unmanaged
class Run {
  count: i32;
  /** The first one's place among the edges or, if `step` is 0, the state of them all. */
  source: i32;
  step: i32;
}

@unmanaged
class Joins {
  /** In the order of the ghosts, which they cover. There are none where the edges are plain. */
  runs: usize;
  runsEnd: usize;
}

function joins(): Joins {
  return changetype<Joins>(AFTER_ZONES);
}

export const AFTER_JOINS: usize = AFTER_ZONES + offsetof<Joins>();

/** Room for vectors that run past the end of a row. */
const SLACK = 64;

function ghostCount(): i32 {
  return 2 * (field().width + 2 + field().height);
}

/** The rows of bytes that follow the runs: one side's lines, the edges, the ghosts, and then the kept ghosts. */
function rowOfBytes(index: u32): usize {
  return joins().runsEnd + index * (ghostCount() + SLACK);
}

/** Lays out the runs and the rows from an address, and returns their end. */
export function initJoins(start: usize, runCount: i32): f64 {
  joins().runs = start;
  joins().runsEnd = start + runCount * offsetof<Run>();
  return <f64>joins().runsEnd + (runCount ? <f64>(3 + 2 * rule().layers) * (ghostCount() + SLACK) : 0);
}

/** Where JavaScript writes the runs. */
export function fieldJoins(): usize {
  return joins().runs;
}

export function hasJoins(): bool {
  return joins().runs !== joins().runsEnd;
}

function unpackColumn(cells: usize, to: usize): void {
  const side = rowOfBytes(0);
  const lines = field().lines;
  const pitch = field().pitch;
  for (let line = 0; line < lines; line++, cells += pitch) store<u8>(side + line, load<u8>(cells));
  for (let band = 0; band < BANDS; band++) unpackBits(side, bitOfBand(band), lines, to + band * lines);
}

function packColumn(from: usize, cells: usize, first: i32, last: i32): void {
  const side = rowOfBytes(0);
  const lines = field().lines;
  const pitch = field().pitch;
  for (let line = first; line < last; line += 16) {
    let bytes = i8x16.splat(0);
    for (let band = BANDS - 1; band >= 0; band--) {
      bytes = v128.or(i8x16.add(bytes, bytes), v128.and(v128.load(from + band * lines + line), i8x16.splat(1)));
    }
    v128.store(side + line, bytes);
  }
  for (let line = first; line < last; line++) store<u8>(cells + line * pitch, load<u8>(side + line));
}

function packRow(from: usize, cells: usize, band: i32, count: i32): void {
  const bandBit = bitOfBand(band);
  for (let done = 0; done < count; done += 16) {
    v128.store(cells + done, v128.bitselect(i8x16.neg(v128.load(from + done)), v128.load(cells + done), bandBit));
  }
}

function copyRuns(edges: usize, to: usize, layer: u32): void {
  for (let at = joins().runs; at < joins().runsEnd; at += offsetof<Run>()) {
    const run = changetype<Run>(at);
    const count = run.count;
    const from = edges + run.source;
    if (run.step > 0) {
      for (let done = 0; done < count; done += 16) v128.store(to + done, v128.load(from + done));
    } else if (run.step < 0) {
      for (let done = 0; done < count; done += 16) {
        const bytes = v128.load(from - done - 15);
        v128.store(to + done, i8x16.shuffle(bytes, bytes, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
      }
    } else {
      memory.fill(to, <u8>((run.source >> layer) & 1), count);
    }
    to += count;
  }
}

/** Wakes the zones around the cell that is nearest to a ghost. */
function wakeBeside(ghost: i32): void {
  const width = field().width;
  const height = field().height;
  const alongSides = ghost - 2 * (width + 2);
  if (alongSides < 0) wakeCell(min(max((ghost % (width + 2)) - 1, 0), width - 1), ghost < width + 2 ? 0 : height - 1);
  else if (alongSides < 2 * height) wakeCell(alongSides < height ? 0 : width - 1, alongSides % height);
}

function wakeChanged(ghosts: usize, earlier: usize): void {
  const count = ghostCount();
  for (let done = 0; done < count; done += 16) {
    let changed = i8x16.bitmask(i8x16.ne(v128.load(ghosts + done), v128.load(earlier + done)));
    for (; changed; changed &= changed - 1) wakeBeside(done + ctz(changed));
  }
}

/** The row of ghosts that is kept for a layer of the current buffer. */
function keptGhosts(layer: u32): usize {
  return rowOfBytes(3 + layer + (field().current < field().next ? 0 : rule().layers));
}

/** Works out the current buffer's ghosts, and keeps them. If `wakes`, so do the zones that see them change. */
export function findJoinedGhosts(wakes: bool): void {
  const width = field().width;
  const height = field().height;
  const edges = rowOfBytes(1);
  const ghosts = rowOfBytes(2);
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    const cells = field().current + layer * field().layerBytes;
    unpackBits(cells, bitOfBand(0), width, edges);
    unpackBits(lineOf(cells, height - 1), bitOfBand(bandOf(height - 1)), width, edges + width);
    unpackColumn(cells, edges + 2 * width);
    unpackColumn(cells + width - 1, edges + 2 * width + height);
    copyRuns(edges, ghosts, layer);
    if (wakes) wakeChanged(ghosts, keptGhosts(layer));
    memory.copy(keptGhosts(layer), ghosts, ghostCount());
  }
}

/** `fillSideGhosts` for the current buffer, from the kept ghosts. */
export function fillJoinedSides(first: i32, last: i32): void {
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    const cells = field().current + layer * field().layerBytes;
    const left = keptGhosts(layer) + 2 * (field().width + 2);
    packColumn(left, cells - 1, first, last);
    packColumn(left + field().height, cells + field().width, first, last);
  }
}

/** `fillEndGhosts` for the current buffer, from the kept ghosts. */
export function fillJoinedEnds(x: i32, count: i32): void {
  // The bands meet each other as on any boundary, which leaves only the field's top and bottom wrong.
  fillEndGhosts(field().current, x, count);
  const lastRow = field().height - 1;
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    const cells = field().current + layer * field().layerBytes + x - 1;
    const above = keptGhosts(layer) + x;
    packRow(above, cells - field().pitch, 0, count);
    packRow(above + field().width + 2, lineOf(cells, lastRow) + field().pitch, bandOf(lastRow), count);
  }
}

export function ensureJoinedGhosts(): void {
  if (field().margins === Margins.GHOSTS) return;
  findJoinedGhosts(false);
  fillJoinedSides(0, field().lines);
  fillJoinedEnds(0, field().width + 2);
  field().margins = Margins.GHOSTS;
}
