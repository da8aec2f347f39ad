// Frees the nodes that are no longer needed, and slides the rest together. Their order is kept.
import { FRAME_SQUARES, frameOf } from "./step";
import {
  FULL_RESULT,
  indexOf,
  kindAddress,
  LEAF,
  nodes,
  SHORT_EXPONENT,
  SHORT_RESULT,
  SLOT_BYTES,
  SLOTS,
  UNKNOWN,
} from "./store";

/** In a node's kind byte. */
const MARKED: u8 = 2;

function markResults(node: usize, withResults: bool): void {
  mark(load<u32>(node, FULL_RESULT), withResults);
  if (load<i32>(node, SHORT_EXPONENT) === nodes().exponent) mark(load<u32>(node, SHORT_RESULT), withResults);
}

function mark(node: usize, withResults: bool): void {
  if (node <= UNKNOWN) return;
  const kind = load<u8>(kindAddress(node));
  if (kind & MARKED) return;
  store<u8>(kindAddress(node), kind | MARKED);
  if (kind === LEAF) return;
  for (let child = node; child < node + 16; child += 4) mark(load<u32>(child), withResults);
  if (withResults) markResults(node, true);
}

/** The table is about to be rebuilt, so meanwhile it holds each marked node's new address. */
function forwardingOf(node: usize): usize {
  return nodes().table + indexOf(node) * 4;
}

/** UNKNOWN for a node that is being freed. */
function nodeMoved(node: usize): usize {
  return node <= UNKNOWN ? node : load<u32>(forwardingOf(node));
}

function markFrames(withResults: bool): void {
  for (let level = nodes().lowestFrame; level <= nodes().highestFrame; level++) {
    for (let index: usize = 0; index < FRAME_SQUARES; index++) {
      const square = load<u32>(frameOf(level) + index * 4);
      mark(square, withResults);
      if (square) markResults(square, withResults);
    }
  }
}

function moveLinks(first: usize, count: usize): void {
  for (let link = first; link < first + count * 4; link += 4) store<u32>(link, nodeMoved(load<u32>(link)));
}

/** Gives up what an interrupted step had worked out. */
export function nodesForgetFrames(): void {
  nodes().lowestFrame = nodes().highestFrame + 1;
}

/**
 * Frees all but the root and what an interrupted step has worked out so far. With `withResults`, all that is known
 * of their future stays too. Returns the root's new address. `nodesResize` must follow.
 */
export function nodesCollect(root: usize, withResults: bool): usize {
  mark(root, withResults);
  markFrames(withResults);
  const top = nodes().top;
  let free = SLOTS;
  for (let node = SLOTS; node < top; node += SLOT_BYTES) {
    const isKept = load<u8>(kindAddress(node)) & MARKED;
    store<u32>(forwardingOf(node), isKept ? free : UNKNOWN);
    if (isKept) free += SLOT_BYTES;
  }
  for (let node = SLOTS; node < top; node += SLOT_BYTES) {
    const kind = load<u8>(kindAddress(node));
    if (!(kind & MARKED)) continue;
    const moved = nodeMoved(node);
    v128.store(moved, v128.load(node));
    v128.store(moved, v128.load(node, 16), 16);
    store<u8>(kindAddress(moved), kind & LEAF);
    if (kind & LEAF) continue;
    moveLinks(moved, SHORT_RESULT / 4 + 1);
    if (load<u32>(moved, SHORT_RESULT) === UNKNOWN) store<i32>(moved, -1, SHORT_EXPONENT);
  }
  for (let level = nodes().lowestFrame; level <= nodes().highestFrame; level++)
    moveLinks(frameOf(level), FRAME_SQUARES);
  nodes().top = free;
  return nodeMoved(root);
}
