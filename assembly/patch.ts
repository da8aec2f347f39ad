// Cells as a wide rule takes them: a byte each, for a sector and a margin of the rule's radius all round.
// A wide program's data opens with this header (src/programs/wide.ts).
import { DATA } from "./memory-map";
import { rule } from "./program";

@unmanaged
class Patch {
  /** The sector's top-left cell, where x + y is even. A row has room for 32 bytes of junk after its margin. */
  cells: usize;
  /** The sector's next states, at the same pitch. */
  results: usize;
  pitch: usize;
  /** The side of the largest sector, and of the smallest that is worth its margin. Powers of two, from 32. */
  side: i32;
  planeSide: i32;
  /** On the plane: bit 0 is the background in even generations, and bit 1 in odd ones. */
  backgrounds: u32;
  /** The time to step a cell of a busy patch, as a multiple of B3/S23's. A field's budget assumes it. */
  cost: i32;
}

export function patch(): Patch {
  return changetype<Patch>(DATA);
}

/** Where the method's own data starts. */
export const AFTER_PATCH: usize = DATA + 32;

/** Whether a sector and its margin are dead, under a rule that leaves empty space empty. */
export function isPatchEmpty(width: i32, height: i32): bool {
  if (patch().backgrounds) return false;
  const reach = rule().radius;
  for (let y = -reach; y < height + reach; y++) {
    const row = patch().cells + y * patch().pitch;
    let cells = v128.load(row + width + reach - 16);
    for (let x = -reach; x < width + reach - 16; x += 16) cells = v128.or(cells, v128.load(row + x));
    if (v128.any_true(cells)) return false;
  }
  return true;
}
