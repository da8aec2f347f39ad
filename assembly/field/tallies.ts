// The population and the box of the live cells, at a cost that follows activity. Both are remembered for each district
// of each buffer, until its cells change. A district is the 64 zones that share a word of a set (zones.ts).
import { BOX_BYTES, resetBox, widenBox } from "../box";
import { clearMargins } from "./ghosts";
import { AFTER_JOINS } from "./joins";
import { field, Margins } from "./layout";
import { countIn, findBoxIn } from "./measure";
import { rowOfLine, ZONE_LINES, ZONE_WIDTH, zones } from "./zones";

@unmanaged
class Tally {
  /** A box (box.ts). */
  left: i64;
  top: i64;
  right: i64;
  bottom: i64;
  population: u32;
  hasPopulation: bool;
  hasBox: bool;
}

@unmanaged
class Tallies {
  start: usize;
  /** Stepping or overwriting every cell only unsets this, so it costs nothing until the field is next measured. */
  areKept: bool;
}

export function tallies(): Tallies {
  return changetype<Tallies>(AFTER_JOINS);
}

export const AFTER_TALLIES: usize = AFTER_JOINS + 8;
const TALLY_BYTES: usize = BOX_BYTES + 8;

function districtCount(): i32 {
  return ((zones().rows << zones().rowShift) + 63) >> 6;
}

function tallyOf(buffer: usize, district: i32): Tally {
  const isSecond = buffer > min(field().current, field().next);
  return changetype<Tally>(tallies().start + (2 * district + <i32>isSecond) * TALLY_BYTES);
}

/** Lays out the tallies from an address, and returns their end. */
export function initTallies(start: usize): usize {
  tallies().start = start;
  tallies().areKept = false;
  return start + 2 * districtCount() * TALLY_BYTES;
}

export function forgetDistrict(buffer: usize, district: i32): void {
  const tally = tallyOf(buffer, district);
  tally.hasPopulation = tally.hasBox = false;
}

/** To be called when a cell is edited. */
export function forgetCell(x: i32, y: i32): void {
  if (!tallies().areKept) return;
  forgetDistrict(field().current, ((rowOfLine(y % field().lines) << zones().rowShift) + x / ZONE_WIDTH) >> 6);
}

/** Returns the population, or else gathers the box at BITMAP. */
function measure(isBox: bool): f64 {
  resetBox();
  if (!tallies().areKept) memory.fill(tallies().start, 0, 2 * districtCount() * TALLY_BYTES);
  tallies().areKept = true;
  const rowShift = zones().rowShift;
  let population: u64 = 0;
  for (let district = 0, count = districtCount(); district < count; district++) {
    const tally = tallyOf(field().current, district);
    if (!(isBox ? tally.hasBox : tally.hasPopulation)) {
      const left = ((district << 6) & ((1 << rowShift) - 1)) * ZONE_WIDTH;
      const right = min(left + 64 * ZONE_WIDTH, field().width);
      const first = ((district << 6) >> rowShift) * ZONE_LINES;
      const nextRow = (((district << 6) + 63) >> rowShift) + 1;
      const last = nextRow < zones().rows ? nextRow * ZONE_LINES : field().lines;
      if (field().margins !== Margins.ZEROS && (right === field().width || last === field().lines)) {
        clearMargins(first, last);
        field().margins = Margins.JUNK;
      }
      if (isBox) {
        findBoxIn(changetype<usize>(tally), left, right, first, last);
        tally.hasBox = true;
      } else {
        tally.population = <u32>countIn(0, left, right, first, last);
        tally.hasPopulation = true;
      }
    }
    if (isBox) widenBox(tally.left, tally.top, tally.right, tally.bottom);
    else population += tally.population;
  }
  return <f64>population;
}

export function talliedPopulation(): f64 {
  return measure(false);
}

export function talliedBox(): void {
  measure(true);
}
