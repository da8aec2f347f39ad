// Frees the nodes that are no longer needed, and slides the rest together. Their order is kept.
//
// A collection marks what is needed, gives each marked slot its new address, and then moves them. It can pause
// anywhere. No node may be made until it is over, but the tree can be read until the moving begins.
import { boardStart } from "../program";
import { FRAME_SQUARES, frameOf } from "./step";
import {
  BRICK,
  brickBytes,
  FULL_RESULT,
  indexOf,
  kindAddress,
  NO_EXPONENT,
  nodes,
  nodesResize,
  SHORT_EXPONENT,
  SHORT_RESULT,
  SLOT_BYTES,
  setKind,
  UNKNOWN,
} from "./store";

enum Phase {
  IDLE,
  MARKING,
  FORWARDING,
  MOVING,
}

/** In a slot's kind byte. */
const MARKED: u8 = 2;

function markResults(node: usize): bool {
  if (!mark(load<u32>(node, FULL_RESULT))) return false;
  return load<i16>(node, SHORT_EXPONENT) !== nodes().exponent || mark(load<u32>(node, SHORT_RESULT));
}

/** False if the budget ran out. A node is marked after all that it leads to, so starting again finds the place. */
function mark(node: usize): bool {
  if (node <= UNKNOWN) return true;
  const kind = load<u8>(kindAddress(node));
  if (kind & MARKED) return true;
  if (nodes().budget <= 0) return false;
  if (kind !== BRICK) {
    for (let child = node; child < node + 16; child += 4) if (!mark(load<u32>(child))) return false;
    if (nodes().keepsResults && !markResults(node)) return false;
  }
  setKind(node, kind === BRICK ? brickBytes() : SLOT_BYTES, kind | MARKED);
  nodes().budget--;
  return true;
}

function markFrames(): bool {
  for (let level = nodes().lowestFrame; level <= nodes().highestFrame; level++) {
    for (let index: usize = 0; index < FRAME_SQUARES; index++) {
      const square = load<u32>(frameOf(level) + index * 4);
      if (square && !(mark(square) && markResults(square))) return false;
    }
  }
  return true;
}

/** The table is about to be rebuilt, so meanwhile it holds each marked slot's new address. */
function forwardingOf(node: usize): usize {
  return nodes().table + indexOf(node) * 4;
}

function forward(first: usize, last: usize): void {
  let free = nodes().free;
  for (let node = first; node < last; node += SLOT_BYTES) {
    const isKept = load<u8>(kindAddress(node)) & MARKED;
    store<u32>(forwardingOf(node), isKept ? free : UNKNOWN);
    if (isKept) free += SLOT_BYTES;
  }
  nodes().free = free;
}

/** UNKNOWN for a node that is being freed. */
function movedTo(node: usize): usize {
  return node <= UNKNOWN ? node : load<u32>(forwardingOf(node));
}

function moveLinks(first: usize, count: usize): void {
  for (let link = first; link < first + count * 4; link += 4) store<u32>(link, movedTo(load<u32>(link)));
}

function move(first: usize, last: usize): void {
  for (let node = first; node < last; node += SLOT_BYTES) {
    const kind = load<u8>(kindAddress(node));
    if (!(kind & MARKED)) continue;
    const moved = movedTo(node);
    v128.store(moved, v128.load(node));
    v128.store(moved, v128.load(node, 16), 16);
    store<u8>(kindAddress(moved), kind & BRICK);
    if (kind & BRICK) continue;
    moveLinks(moved, SHORT_RESULT / 4 + 1);
    if (load<u32>(moved, SHORT_RESULT) === UNKNOWN) store<u16>(moved, NO_EXPONENT, SHORT_EXPONENT);
  }
}

function begin(phase: Phase): void {
  nodes().phase = phase;
  nodes().cursor = boardStart();
}

function finish(): void {
  for (let level = nodes().lowestFrame; level <= nodes().highestFrame; level++) {
    moveLinks(frameOf(level), FRAME_SQUARES);
  }
  nodes().root = movedTo(nodes().root);
  nodes().top = nodes().free;
  nodes().phase = Phase.IDLE;
  nodesResize(indexOf(nodes().end));
}

/**
 * Sets out to free all but the root and what an interrupted step has worked out so far. With `keepsResults`, all that
 * is known of their future stays too.
 */
export function nodesBeginCollection(root: usize, keepsResults: bool): void {
  nodes().root = root;
  nodes().keepsResults = keepsResults;
  nodes().free = boardStart();
  begin(Phase.MARKING);
}

/** Visits about `budget` slots, and returns whether the collection is over. `nodesRebuild` must follow. */
export function nodesCollect(budget: i32): bool {
  nodes().budget = budget;
  if (nodes().phase === Phase.MARKING && mark(nodes().root) && markFrames()) begin(Phase.FORWARDING);
  while (nodes().phase > <u32>Phase.MARKING && nodes().budget > 0) {
    const first = nodes().cursor;
    const last = first + min<usize>((nodes().top - first) / SLOT_BYTES, nodes().budget) * SLOT_BYTES;
    nodes().budget -= <i32>((last - first) / SLOT_BYTES);
    nodes().cursor = last;
    if (nodes().phase === Phase.FORWARDING) {
      forward(first, last);
      if (last === nodes().top) begin(Phase.MOVING);
    } else {
      move(first, last);
      if (last === nodes().top) finish();
    }
  }
  return nodes().phase === Phase.IDLE;
}

export function nodesAreMoving(): bool {
  return nodes().phase === Phase.MOVING;
}

/** Where the last collection put the root. */
export function nodesCollectedRoot(): usize {
  return nodes().root;
}

function unmark(node: usize): void {
  if (!node) return;
  const kind = load<u8>(kindAddress(node));
  if (!(kind & MARKED)) return;
  setKind(node, kind & BRICK ? brickBytes() : SLOT_BYTES, kind & BRICK);
  if (!(kind & BRICK)) for (let child = node; child < node + 16; child += 4) unmark(load<u32>(child));
}

/** How many distinct nodes a tree has. No collection may be in progress. */
export function nodesUnder(root: usize): i32 {
  nodes().keepsResults = false;
  nodes().budget = i32.MAX_VALUE;
  mark(root);
  unmark(root);
  return i32.MAX_VALUE - nodes().budget;
}
