// Every fixed address. The modules have no allocator and no objects: a board is plain bytes, so JavaScript can save
// one with a copy and bring it back in any memory. TypeScript imports this file too.
//
//   0 ─ zeros ─ RULE ─ BITMAP ─ SCRATCH ─ WORK ─ FRAMES ─ STATE ─ DATA … ─ the board …

/** A cell's state has up to 8 bits. Each is kept in a layer of its own. */
export const MAX_LAYERS: usize = 8;

/** Nothing is ever written below here, so address 0 reads as an empty tile or an empty node. */
const ZERO_BYTES: usize = 4096;

/** What the engines need to know of the rule in force (program.ts). */
export const RULE: usize = ZERO_BYTES;
const RULE_BYTES: usize = 64;

/** One 32 × 32 bitmap on its way in or out: 32 rows of 32 bits, for each layer in turn. */
export const BITMAP: usize = RULE + RULE_BYTES;
export const BITMAP_LAYER_BYTES: usize = 128;

/** Cells on their way in or out, a byte each. Vector stores may run a little past its end. */
export const SCRATCH: usize = 8192;
export const SCRATCH_BYTES: usize = 32768;
const SCRATCH_SLACK: usize = 4096;

/** Intermediate values of one call. */
export const WORK: usize = SCRATCH + SCRATCH_BYTES + SCRATCH_SLACK;
const WORK_BYTES: usize = 36864;

/** The state of each level of a HashLife step. */
export const FRAMES: usize = WORK + WORK_BYTES;
const FRAMES_BYTES: usize = 65536;

/** The engine's header. */
export const STATE: usize = FRAMES + FRAMES_BYTES;
export const STATE_BYTES: usize = 192;

/** The program's tables and working space, of any length. The board follows, from `boardStart()`. */
export const DATA: usize = STATE + STATE_BYTES;
