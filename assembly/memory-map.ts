// Every fixed address. The kernel has no allocator and no objects: a board is plain bytes from STATE upward,
// so JavaScript can save one with a copy and bring it back in any instance.
//
//   0 ─ zeros ─ RULE ─ BITMAP ─ SCRATCH ─ WORK ─ FRAMES ─ OUTCOMES ─ STATE ─ the board …

/** Nothing is ever written below here, so address 0 reads as an empty tile or an empty node. */
const ZERO_BYTES: usize = 1024;

/** The rule in force. */
export const RULE: usize = ZERO_BYTES;
const RULE_BYTES: usize = 4096;

/** One 32 × 32 bitmap on its way in or out, as 32 rows of 32 bits. */
export const BITMAP: usize = RULE + RULE_BYTES;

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

/** A wide rule's next state for each weighted sum. */
export const OUTCOMES: usize = FRAMES + FRAMES_BYTES;
const OUTCOMES_BYTES: usize = 12288;

export const STATE: usize = OUTCOMES + OUTCOMES_BYTES;
