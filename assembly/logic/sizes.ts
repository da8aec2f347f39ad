// The sizes and addresses that programs agree on. TypeScript imports this file too.
import { MAX_LAYERS, WORK } from "../memory-map";

/** One layer of a square (square.ts). */
export const SQUARE_BYTES: usize = 128;
export const LAST_VECTOR: usize = SQUARE_BYTES - 16;

/** Room for two squares of 8 layers, past all that stepping uses of WORK. */
export const SPARE_SQUARE: usize = WORK + 32768;
export const SECOND_SPARE_SQUARE: usize = SPARE_SQUARE + MAX_LAYERS * SQUARE_BYTES;

/** The rows that are staged at once (staging.ts), and the distance from a staged cell to its east neighbour. */
export const STAGED_ROWS = 8;
export const SIDE_BYTES: usize = (STAGED_ROWS + 2) * 16;

/** From one row of unpacked cells (tree.ts) to the next. */
export const GRID_PITCH: usize = 3 * 128;

/** The parts of a list of transitions (list.ts). */
export const RECENT_BITS = 13;
export const RECENT_BYTES: usize = 16 << RECENT_BITS;
export const PAGE_LENGTH: usize = 128;
export const ENTRY_BYTES = 20;
export const PAGE_HEADER_BYTES: usize = PAGE_LENGTH + 16;
export const TEST_HEADER_BYTES: usize = 64;
