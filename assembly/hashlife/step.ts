// HashLife (Gosper, 1984). Nothing moves faster than a cell a generation, so a square of side 2^k decides its own
// central half for the next 2^(k−2) generations. That is the square's result, and since each distinct square is stored
// once, with its result, no square is ever computed twice.
//
// A result comes from smaller ones. Nine overlapping squares of half the side are advanced half of the time; their
// results are regrouped into four squares, which are advanced the other half; and those results are the answer.
// For a step shorter than the square allows, the second half takes centres and lets no time pass.
//
// Under birth on 0, odd and even generations follow different rules. A longer step always starts on an even one, so
// only single steps come in two kinds, and the one from an odd generation goes by the exponent ODD_STEP.
//
// A step can be interrupted, to grow, collect or yield. It then unwinds, and is later started again from the root,
// where stored results lead straight back to the place. Each level's frame lists the squares that this relies on.
import { FRAMES } from "../memory-map";
import { advanceBricks, centerBrick } from "./bricks";
import {
  brickBytes,
  FULL_RESULT,
  join,
  joinAll,
  nodes,
  pair,
  SHORT_EXPONENT,
  SHORT_RESULT,
  SLOT_BYTES,
  UNKNOWN,
} from "./store";

export const ODD_STEP = -1;

/** A frame is 13 squares, then the results of the first nine. */
export const FRAME_SQUARES: usize = 13;
const RESULTS: usize = FRAME_SQUARES * 4;
const FRAME_BYTES: usize = 96;
/** Up to five lists of four children, on their way to being joined. No step reaches level 0, whose frame this is. */
const LISTS: usize = FRAMES;
/** The most nodes that one level makes between two checks for room. */
const NODES_PER_LEVEL: usize = 10;

export function frameOf(level: i32): usize {
  return FRAMES + level * FRAME_BYTES;
}

function nw(node: usize): usize {
  return load<u32>(node);
}

function ne(node: usize): usize {
  return load<u32>(node, 4);
}

function sw(node: usize): usize {
  return load<u32>(node, 8);
}

function se(node: usize): usize {
  return load<u32>(node, 12);
}

function resultOf(node: usize, level: i32): usize {
  if (!node) return 0;
  const exponent = nodes().exponent;
  if (exponent >= level - 2) {
    const known = load<u32>(node, FULL_RESULT);
    if (known !== UNKNOWN) return known;
  } else if (load<i16>(node, SHORT_EXPONENT) === exponent) {
    return load<u32>(node, SHORT_RESULT);
  }
  return compute(node, level);
}

/** Finds and stores a result that is not known yet. UNKNOWN if interrupted. */
function compute(node: usize, level: i32): usize {
  const exponent = nodes().exponent;
  const isFull = exponent >= level - 2;
  let result: usize;
  if (level === nodes().brickLevel + 1) {
    result = exponent === ODD_STEP ? advanceBricks(node, 1, 1) : advanceBricks(node, 1 << min(exponent, level - 2), 0);
    nodes().budget -= nodes().brickWork;
    nodes().brickSteps++;
  } else if (nodes().top > nodes().ceiling || nodes().budget <= 0) {
    nodes().lowestFrame = level + 1;
    return UNKNOWN;
  } else {
    result = inline.always(divide(node, level, isFull));
    if (result === UNKNOWN) return result;
    nodes().budget -= nodes().branchWork;
  }
  store<u32>(node + (isFull ? FULL_RESULT : SHORT_RESULT), result);
  if (!isFull) store<i16>(node, exponent, SHORT_EXPONENT);
  return result;
}

/**
 * The nine squares of a frame are numbered corners first, since those are the node's own children:
 *
 *     0 4 1
 *     5 6 7
 *     2 8 3
 */
function divide(node: usize, level: i32, isFull: bool): usize {
  const frame = frameOf(level);
  const a = v128.load(nw(node));
  const b = v128.load(ne(node));
  const c = v128.load(sw(node));
  const d = v128.load(se(node));
  const north = i32x4.shuffle(a, b, 1, 4, 3, 6);
  const south = i32x4.shuffle(c, d, 1, 4, 3, 6);
  v128.store(LISTS, north);
  v128.store(LISTS, i64x2.shuffle(a, c, 1, 2), 16);
  v128.store(LISTS, i64x2.shuffle(north, south, 1, 2), 32);
  v128.store(LISTS, i64x2.shuffle(b, d, 1, 2), 48);
  v128.store(LISTS, south, 64);
  v128.store(frame, v128.load(node));
  joinAll(LISTS, 5, frame + 16);
  const quarters = frame + 36;
  v128.store(quarters, i32x4.splat(0));
  const results = frame + RESULTS;
  if (!inline.always(advanceAll(frame, 9, level - 1, results))) return UNKNOWN;

  inline.always(list(0, results, 0, 4, 5, 6));
  inline.always(list(1, results, 4, 1, 6, 7));
  inline.always(list(2, results, 5, 6, 2, 8));
  inline.always(list(3, results, 6, 7, 8, 3));
  if (isFull) {
    joinAll(LISTS, 4, quarters);
    if (!inline.always(advanceAll(quarters, 4, level - 1, results))) return UNKNOWN;
  } else {
    for (let index: usize = 0; index < 4; index++) {
      store<u32>(results + index * 4, centerOf(LISTS + index * 16, level - 2));
    }
  }
  return join(nw(results), ne(results), sw(results), se(results));
}

/** Finds the results of `count` squares. False if interrupted. */
function advanceAll(squares: usize, count: usize, level: i32, results: usize): bool {
  // Most are known. As in `joinAll`, they are read with no jump that depends on them. Short ones are left for later.
  let missing: u32 = nodes().exponent >= level - 2 ? 0 : (1 << count) - 1;
  for (let index: usize = 0; index < count; index++) {
    const known = load<u32>(load<u32>(squares + index * 4), FULL_RESULT);
    store<u32>(results + index * 4, known);
    missing |= (<u32>(known === UNKNOWN)) << index;
  }
  for (; missing; missing &= missing - 1) {
    const result = inline.always(resultOf(load<u32>(squares + ctz(missing) * 4), level));
    if (result === UNKNOWN) return false;
    store<u32>(results + ctz(missing) * 4, result);
  }
  return true;
}

/** Fills one of LISTS with four of the nine results. */
function list(index: usize, results: usize, p: usize, q: usize, r: usize, s: usize): void {
  store<u64>(LISTS + index * 16, pair(load<u32>(results + p * 4), load<u32>(results + q * 4)));
  store<u64>(LISTS + index * 16, pair(load<u32>(results + r * 4), load<u32>(results + s * 4)), 8);
}

/** The node at the centre of a list of four nodes of this level. */
function centerOf(four: usize, level: i32): usize {
  if (level === nodes().brickLevel) return centerBrick(nw(four), ne(four), sw(four), se(four));
  return join(se(nw(four)), sw(ne(four)), ne(sw(four)), nw(se(four)));
}

/** The free slots that a step needs in order to begin, and keeps in hand. */
export function nodesMargin(level: i32): usize {
  // The lowest frame alone makes a node and a brick for each of its squares.
  return level * NODES_PER_LEVEL + (1 + brickBytes() / SLOT_BYTES) * FRAME_SQUARES;
}

export function nodesSetPrices(brickWork: i32, branchWork: i32): void {
  nodes().brickWork = brickWork;
  nodes().branchWork = branchWork;
}

/** A root's centre after 2^exponent generations, or UNKNOWN after spending the budget or running out of room. */
export function nodesStep(root: usize, level: i32, exponent: i32, budget: i32): usize {
  nodes().brickSteps = 0;
  nodes().exponent = exponent;
  nodes().budget = budget;
  nodes().ceiling = nodes().end - nodesMargin(level) * SLOT_BYTES;
  nodes().lowestFrame = level + 1;
  nodes().highestFrame = level;
  return resultOf(root, level);
}

/** Where an interrupted step's frames begin and end. They are part of a board's state. */
export function nodesFramesStart(): usize {
  return frameOf(nodes().lowestFrame);
}

export function nodesFramesEnd(): usize {
  return frameOf(nodes().highestFrame + 1);
}

/** Gives up what an interrupted step had worked out. */
export function nodesForgetFrames(): void {
  nodes().lowestFrame = nodes().highestFrame + 1;
}

export function nodesBrickSteps(): i32 {
  return nodes().brickSteps;
}

export function nodesBudgetLeft(): i32 {
  return nodes().budget;
}
