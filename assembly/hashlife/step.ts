// HashLife (Gosper, 1984). Nothing moves faster than a cell a generation, so a square of side 2^k decides its own
// central half for the next 2^(k−2) generations. That is the square's result, and since each distinct square is stored
// once, with its result, no square is ever computed twice.
//
// A result comes from smaller ones. Nine overlapping squares of half the side are advanced half of the time; their
// results are regrouped into four squares, which are advanced the other half; and those results are the answer.
// For a step shorter than the square allows, the second half takes centres and lets no time pass.
//
// A step can be interrupted, to grow, collect or yield. It then unwinds, and is later started again from the root,
// where stored results lead straight back to the place. Each level's frame lists the squares that this relies on.
import { FRAMES } from "../memory-map";
import { advanceLeaves, centerLeaf } from "./leaves";
import { FULL_RESULT, join, LEAF_LEVEL, nodes, SHORT_EXPONENT, SHORT_RESULT, SLOT_BYTES, UNKNOWN } from "./store";

/** A frame is 13 squares, then the results of the first nine. */
export const FRAME_SQUARES: usize = 13;
const RESULTS: usize = FRAME_SQUARES * 4;
const FRAME_BYTES: usize = 96;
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
  } else if (load<i32>(node, SHORT_EXPONENT) === exponent) {
    return load<u32>(node, SHORT_RESULT);
  }
  return compute(node, level);
}

/** Finds and stores a result that is not known yet. UNKNOWN if interrupted. */
function compute(node: usize, level: i32): usize {
  const exponent = nodes().exponent;
  const isFull = exponent >= level - 2;
  let result: usize;
  if (level === LEAF_LEVEL + 1) {
    result = advanceLeaves(node, 1 << min(exponent, level - 2));
  } else if (nodes().top > nodes().ceiling || nodes().budget <= 0) {
    nodes().lowestFrame = level + 1;
    return UNKNOWN;
  } else {
    result = inline.always(divide(node, level, isFull));
    if (result === UNKNOWN) return result;
  }
  nodes().budget--;
  store<u32>(node + (isFull ? FULL_RESULT : SHORT_RESULT), result);
  if (!isFull) store<i32>(node, exponent, SHORT_EXPONENT);
  return result;
}

function divide(node: usize, level: i32, isFull: bool): usize {
  const frame = frameOf(level);
  const a = nw(node);
  const b = ne(node);
  const c = sw(node);
  const d = se(node);
  // All the look-ups come first, so that their cache misses overlap.
  store<u32>(frame, a, 0);
  store<u32>(frame, join(ne(a), nw(b), se(a), sw(b)), 4);
  store<u32>(frame, b, 8);
  store<u32>(frame, join(sw(a), se(a), nw(c), ne(c)), 12);
  store<u32>(frame, join(se(a), sw(b), ne(c), nw(d)), 16);
  store<u32>(frame, join(sw(b), se(b), nw(d), ne(d)), 20);
  store<u32>(frame, c, 24);
  store<u32>(frame, join(ne(c), nw(d), se(c), sw(d)), 28);
  store<u32>(frame, d, 32);
  v128.store(frame, i32x4.splat(0), 36);
  for (let square = frame; square < frame + 36; square += 4) {
    const result = inline.always(resultOf(load<u32>(square), level - 1));
    if (result === UNKNOWN) return result;
    store<u32>(square, result, RESULTS);
  }

  for (let quadrant: usize = 0; quadrant < 4; quadrant++) {
    const corner = frame + RESULTS + (quadrant + (quadrant >> 1)) * 4;
    const p = load<u32>(corner);
    const q = load<u32>(corner, 4);
    const r = load<u32>(corner, 12);
    const s = load<u32>(corner, 16);
    store<u32>(frame + quadrant * 4, isFull ? join(p, q, r, s) : centerOf(p, q, r, s, level - 2), 36);
  }
  if (!isFull) return join(load<u32>(frame, 36), load<u32>(frame, 40), load<u32>(frame, 44), load<u32>(frame, 48));
  const last = frame + RESULTS;
  for (let offset: usize = 0; offset < 16; offset += 4) {
    const result = inline.always(resultOf(load<u32>(frame + offset, 36), level - 1));
    if (result === UNKNOWN) return result;
    store<u32>(last + offset, result);
  }
  return join(nw(last), ne(last), sw(last), se(last));
}

/** The node at the centre of four nodes of this level. */
function centerOf(p: usize, q: usize, r: usize, s: usize, level: i32): usize {
  return level === LEAF_LEVEL ? centerLeaf(p, q, r, s) : join(se(p), sw(q), ne(r), nw(s));
}

/** The free slots that a step needs in order to begin, and keeps in hand. */
export function nodesMargin(level: i32): usize {
  // The lowest frame alone makes a node and a leaf for each of its squares.
  return level * NODES_PER_LEVEL + 2 * FRAME_SQUARES;
}

/** A root's centre after 2^exponent generations, or UNKNOWN after computing `budget` nodes or running out of room. */
export function nodesStep(root: usize, level: i32, exponent: i32, budget: i32): usize {
  nodes().exponent = exponent;
  nodes().budget = budget;
  nodes().ceiling = nodes().end - nodesMargin(level) * SLOT_BYTES;
  nodes().lowestFrame = level + 1;
  nodes().highestFrame = level;
  return resultOf(root, level);
}

export function nodesBudgetLeft(): i32 {
  return nodes().budget;
}
