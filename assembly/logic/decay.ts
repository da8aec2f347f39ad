// A table rule on the staged rows: a diagram over the cells of state 1, and around it decay or a live background.
import { evaluateDiagram } from "./diagram";
import { RESULTS, SLOT_BYTES, SLOT_LEAD, SPARE_SLOT, STAGED, STAGED_BYTES } from "./staging";

/** Complements some vectors in place, and returns their address. */
function invert(vectors: usize, bytes: usize): usize {
  for (let at = vectors; at < vectors + bytes; at += 16) v128.store(at, v128.not(v128.load(at)));
  return vectors;
}

/** For two states. The stored cells differ from a background, which may be live before the step, after it, or both. */
export function evaluateTwoStates(diagram: usize, isLiveBefore: bool, isLiveAfter: bool): usize {
  if (isLiveBefore) invert(STAGED - SLOT_LEAD, SLOT_BYTES);
  const results = evaluateDiagram(diagram, STAGED);
  return isLiveAfter ? invert(results, STAGED_BYTES) : results;
}

/** Adds 1 to the states of one row's `aging` cells, modulo the number of states. */
function age(row: usize, aging: v128, layers: u32, states: u32): void {
  let carry = aging;
  let staysBelow = i32x4.splat(0);
  for (let layer: u32 = 0; layer < layers; layer++) {
    const bits = v128.load(row + layer * SLOT_BYTES, STAGED);
    const sum = v128.xor(bits, carry);
    carry = v128.and(bits, carry);
    staysBelow = v128.or(staysBelow, v128.xor(sum, i32x4.splat(-((states >> layer) & 1))));
    v128.store(row + layer * STAGED_BYTES, sum, RESULTS);
  }
  for (let at = RESULTS + row; at < RESULTS + layers * STAGED_BYTES; at += STAGED_BYTES) {
    v128.store(at, v128.and(v128.load(at), staysBelow));
  }
}

/** The cells of a staged vector whose state is past 1. */
function dyingAt(vector: usize, layers: u32): v128 {
  let dying = v128.load(vector, SLOT_BYTES);
  for (let layer: u32 = 2; layer < layers; layer++) dying = v128.or(dying, v128.load(vector + layer * SLOT_BYTES));
  return dying;
}

/** For more states. Returns the address of the results. */
export function evaluateGenerations(diagram: usize, layers: u32, states: u32): usize {
  for (let at = STAGED - SLOT_LEAD; at < STAGED - SLOT_LEAD + SLOT_BYTES; at += 16) {
    v128.store(at, v128.andnot(v128.load(at), dyingAt(at, layers)), SPARE_SLOT - STAGED);
  }
  const outcomes = evaluateDiagram(diagram, SPARE_SLOT);
  for (let row: usize = 0; row < STAGED_BYTES; row += 16) {
    const isDying = dyingAt(STAGED + row, layers);
    const isOn = v128.andnot(v128.load(outcomes + row), isDying);
    age(row, v128.andnot(v128.or(v128.load(row, STAGED), isDying), isOn), layers, states);
    v128.store(row, v128.or(v128.load(row, RESULTS), isOn), RESULTS);
  }
  return RESULTS;
}
