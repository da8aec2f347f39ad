// A field as zones, which sleep and wake one by one. A zone is one vector wide and 8 lines high, so it holds
// 16 × 8 cells of each of the 8 bands. The last row of zones takes the lines that are left over too, and so always
// has the field's last row in it. Since each band continues the one before, the zones' top row lies next to their
// bottom row on every boundary; treating the sides likewise costs little.
//
// A set of zones has a bit for each. Its rows are a power of two long, which spares a division.
import { AFTER_FIELD, field } from "./layout";
import { hashVectors } from "./measure";

export const ZONE_LINES = 8;
export const ZONE_WIDTH = 16;

@unmanaged
class Zones {
  columns: i32;
  rows: i32;
  rowShift: i32;
  setBytes: usize;
  /** The set to step in this generation, and the set so far for the next. */
  awake: usize;
  woken: usize;
}

export function zones(): Zones {
  return changetype<Zones>(AFTER_FIELD);
}

export const AFTER_ZONES: usize = AFTER_FIELD + offsetof<Zones>();

/** Lays out the sets from an address, and returns their end. */
export function initZones(start: usize): usize {
  zones().columns = (field().width + ZONE_WIDTH - 1) / ZONE_WIDTH;
  zones().rows = max(1, field().lines / ZONE_LINES);
  zones().rowShift = 32 - clz(zones().columns - 1);
  zones().setBytes = ((<usize>(zones().rows << zones().rowShift) + 127) >> 7) << 4;
  zones().awake = start;
  zones().woken = start + zones().setBytes;
  return start + 2 * zones().setBytes;
}

export function zoneCount(): i32 {
  return zones().columns * zones().rows;
}

export function linesIn(row: i32): i32 {
  return row === zones().rows - 1 ? field().lines - row * ZONE_LINES : ZONE_LINES;
}

export function rowOfLine(line: i32): i32 {
  return min(line / ZONE_LINES, zones().rows - 1);
}

/** The distance from a buffer's line 0 to a zone. */
export function offsetOf(column: i32, row: i32): usize {
  return row * ZONE_LINES * field().pitch + column * ZONE_WIDTH;
}

/** A hash of a zone's cells, once the margins are clear. */
export function hashZone(column: i32, row: i32): i32 {
  let hash = 0;
  for (let layer: usize = 0; layer < field().bufferBytes; layer += field().layerBytes) {
    hash += hashVectors(layer + offsetOf(column, row), linesIn(row), field().pitch);
  }
  return hash;
}

export function add(set: usize, index: u32): void {
  const at = set + (index >> 3);
  store<u8>(at, <u32>load<u8>(at) | (1 << (index & 7)));
}

/** Adds a zone, and each that lies beside one of its `changed` columns. */
function addAcross(set: usize, column: i32, row: i32, changed: u32): void {
  const start = row << zones().rowShift;
  const lastColumn = zones().columns - 1;
  add(set, start + column);
  if (changed & 1) add(set, start + (column ? column - 1 : lastColumn));
  if (column < lastColumn) {
    if (changed >> (ZONE_WIDTH - 1)) add(set, start + column + 1);
  } else if (changed >> ((field().width - 1) & (ZONE_WIDTH - 1))) {
    add(set, start);
  }
}

/** `addAcross` for a zone that is not at a side, if it changed at all. It has no branches, which would be mispredicted. */
export function addInner(set: usize, index: u32, changed: u32): void {
  const three = (changed & 1) | (u32(changed !== 0) << 1) | ((changed >> (ZONE_WIDTH - 1)) << 2);
  const at = set + ((index - 1) >> 3);
  store<u16>(at, <u32>load<u16>(at) | (three << ((index - 1) & 7)));
}

/** Adds the zones that can see a change. Each mask has a bit for each column that changed in those of its lines. */
export function addAround(set: usize, column: i32, row: i32, firstLine: u32, anyLine: u32, lastLine: u32): void {
  const lastRow = zones().rows - 1;
  addAcross(set, column, row, anyLine);
  if (firstLine) addAcross(set, column, row ? row - 1 : lastRow, firstLine);
  // The field's last row may be in any line of the last zone.
  if (row === lastRow) addAcross(set, column, 0, anyLine);
  else if (lastLine) addAcross(set, column, row + 1, lastLine);
}

/**
 * Wakes the zones that can see a cell, for two generations: after an edit, the cell is not what stepping would
 * make of the generation before, so it cannot be left to come round again.
 */
export function wakeCell(x: i32, y: i32): void {
  const line = y % field().lines;
  const row = rowOfLine(line);
  const changed: u32 = 1 << (x % ZONE_WIDTH);
  const firstLine = line === row * ZONE_LINES ? changed : 0;
  const lastLine = line % ZONE_LINES === ZONE_LINES - 1 ? changed : 0;
  addAround(zones().awake, x / ZONE_WIDTH, row, firstLine, changed, lastLine);
  addAround(zones().woken, x / ZONE_WIDTH, row, firstLine, changed, lastLine);
}
