// HashLife's nodes. Each distinct square of cells is stored once, so its address is its identity.
//
//   the board: 32-byte slots × capacity │ a kind byte per slot │ hash table
//   brick:      16 rows of 16 cells, in one slot for each layer; or 4 rows of 4 bytes (small-bricks.ts)
//   branch:    nw │ ne │ sw │ se │ full result │ short result │ the short result's exponent │ leaves │ population
//
// Address 0 is the empty square of every level. Slots are handed out in order, so children precede their parents.
import { STATE, STATE_BYTES, WORK } from "../memory-map";
import { boardStart, rule } from "../program";

@unmanaged
class Store {
  brickLevel: i32;
  brickBytes: usize;
  /** The next free slot, and the address after the last. */
  top: usize;
  end: usize;
  table: usize;
  tableEnd: usize;
  /** While the table is being rebuilt: how much of it is cleared, and the next slot to enter. Otherwise 0. */
  cleared: usize;
  entered: usize;
  /** A step computes no further node once `top` passes `ceiling`, or `budget` is spent. */
  ceiling: usize;
  budget: i32;
  exponent: i32;
  /** What a step pays from its budget to step four bricks and to find a larger result, and how often it has stepped bricks. */
  brickWork: i32;
  branchWork: i32;
  brickSteps: i32;
  /** The frames of an interrupted step, from the lowest level to the highest. */
  lowestFrame: i32;
  highestFrame: i32;
  /** The collection in progress (collect.ts): its phase, the next slot to visit, and the next place for a kept one. */
  phase: u32;
  cursor: usize;
  free: usize;
  root: usize;
  keepsResults: bool;
  /** Written only so that reads made to warm the cache are not optimised away. */
  touched: u32;
}

export function nodes(): Store {
  return changetype<Store>(STATE);
}

/** A leaf is the 32 × 32 cells that the rest of the library works in. A brick is a quarter of one, or else small. */
export const LEAF_LEVEL = 5;
const QUARTER_LEVEL = 4;
export const SMALL_BRICK_LEVEL = 2;
export const SLOT_BYTES: usize = 32;
export const FULL_RESULT: usize = 16;
export const SHORT_RESULT: usize = 20;
export const SHORT_EXPONENT: usize = 24;
export const LEAVES: usize = 26;
export const POPULATION: usize = 28;
/** In place of a result. It is never the address of a slot. */
export const UNKNOWN: usize = 1;
/** The exponent of a short result that is not known. */
export const NO_EXPONENT: u16 = 0x7fff;

const BRANCH: u8 = 0;
export const BRICK: u8 = 1;

/** A table entry is a node's address. Its five low bits are free to hold the node's kind and four bits of its hash. */
const TAG_BITS = 5;
const TAG_MASK: u32 = (1 << TAG_BITS) - 1;
/** A search starts at a bucket of four entries, which one vector holds. */
const BUCKET_BYTES: usize = 16;
const ENTRIES_PER_SLOT: usize = 2;
/** All that a unit of capacity costs. */
export const BYTES_PER_NODE: usize = SLOT_BYTES + 1 + ENTRIES_PER_SLOT * 4;
export const NODES_FIXED_BYTES: usize = STATE_BYTES + 2 * BUCKET_BYTES;

export function brickBytes(): usize {
  return nodes().brickBytes;
}

export function hasSmallBricks(): bool {
  return nodes().brickLevel === SMALL_BRICK_LEVEL;
}

export function indexOf(node: usize): usize {
  return (node - boardStart()) / SLOT_BYTES;
}

export function kindAddress(node: usize): usize {
  return nodes().end + indexOf(node);
}

function mix(low: u64, high: u64): u64 {
  const folded = low * 0x9e3779b97f4a7c15 + high;
  return (folded ^ (folded >> 31)) * 0xd6e8feb86659fd93;
}

function mixVector(bits: v128): u64 {
  return mix(i64x2.extract_lane(bits, 0), i64x2.extract_lane(bits, 1));
}

function hashBrick(brick: usize): u64 {
  let hash: u64 = 0;
  for (let layer = brick; layer < brick + brickBytes(); layer += SLOT_BYTES) {
    hash = mix(rotl(mixVector(v128.load(layer)) ^ hash, 32), mixVector(v128.load(layer, 16)));
  }
  return hash;
}

function firstEntry(hash: u64): usize {
  const table = nodes().table;
  return table + (<usize>(((hash >> 32) * (nodes().tableEnd - table)) >> 32) & -BUCKET_BYTES);
}

function nextEntry(entry: usize): usize {
  return entry + 4 === nodes().tableEnd ? nodes().table : entry + 4;
}

function tagOf(hash: u64, kind: u8): u32 {
  return (<u32>(hash >> 27) & (TAG_MASK - 1)) | kind;
}

/** Makes a node of what has been written to the next free slots. */
function allocate(entry: usize, tag: u32, bytes: usize): usize {
  const node = nodes().top;
  nodes().top = node + bytes;
  inline.always(setKind(node, bytes, <u8>tag & BRICK));
  store<u32>(entry, node | tag);
  return node;
}

export function setKind(node: usize, bytes: usize, kind: u8): void {
  for (let offset: usize = 0; offset < bytes; offset += SLOT_BYTES) store<u8>(kindAddress(node + offset), kind);
}

/** The one branch with these pairs of children, each a western node in the low half and an eastern in the high. */
function branch(north: u64, south: u64): usize {
  if (!(north | south)) return 0;
  const hash = mix(north, south);
  const tag = tagOf(hash, BRANCH);
  let entry = firstEntry(hash);
  for (let found = load<u32>(entry); found; found = load<u32>(entry)) {
    const node = found ^ tag;
    if (!(node & TAG_MASK)) {
      if (!((load<u64>(node) ^ north) | (load<u64>(node, 8) ^ south))) return node;
    }
    entry = nextEntry(entry);
  }
  v128.store(nodes().top, i64x2(north, south));
  v128.store(nodes().top, i32x4(UNKNOWN, UNKNOWN, NO_EXPONENT, 0), 16);
  return inline.always(allocate(entry, tag, SLOT_BYTES));
}

export function pair(west: usize, east: usize): u64 {
  return ((<u64>east) << 32) | west;
}

/** The one branch with these children. There must be a free slot. */
export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return branch(pair(nw, ne), pair(sw, se));
}

/**
 * Turns `count` lists of four children into branches. Nearly all of HashLife's time is spent waiting for the memory
 * that this reads. So two short passes guess every answer with no jump to mispredict, which lets the cache misses
 * overlap: first those in the table, and then those in the nodes. Only the wrong guesses are searched for.
 */
export function joinAll(lists: usize, count: usize, to: usize): void {
  for (let offset: usize = 0; offset < count * 16; offset += 16) {
    const hash = mix(load<u64>(lists + offset), load<u64>(lists + offset, 8));
    v128.store(offset, v128.xor(v128.load(firstEntry(hash)), i32x4.splat(tagOf(hash, BRANCH))), WORK);
  }
  let wrong: u32 = 0;
  for (let index: usize = 0; index < count; index++) {
    // WORK holds each list's bucket, less its tag. The first entry whose tag fits is most often the one that is sought.
    const fitting = i32x4.bitmask(i32x4.eq(i32x4.shl(v128.load(index * 16, WORK), 32 - TAG_BITS), i32x4.splat(0)));
    const children = v128.load(lists + index * 16);
    const isFound = <u32>v128.any_true(children) & <u32>(fitting !== 0);
    const node = load<u32>(index * 16 + (ctz(fitting) & 3) * 4, WORK) & -isFound;
    store<u32>(to + index * 4, node);
    wrong |= (<u32>v128.any_true(v128.xor(v128.load(node), children))) << index;
  }
  for (; wrong; wrong &= wrong - 1) {
    const list = lists + ctz(wrong) * 16;
    store<u32>(to + ctz(wrong) * 4, branch(load<u64>(list), load<u64>(list, 8)));
  }
}

function sameBricks(one: usize, other: usize): bool {
  let differences = i32x4.splat(0);
  for (let offset: usize = 0; offset < brickBytes(); offset += SLOT_BYTES) {
    const upper = v128.xor(v128.load(one + offset), v128.load(other + offset));
    const lower = v128.xor(v128.load(one + offset, 16), v128.load(other + offset, 16));
    differences = v128.or(differences, v128.or(upper, lower));
  }
  return !v128.any_true(differences);
}

/** Writes the upper and lower eight rows of one layer of a draft brick, in slots that must be free. */
export function draftLayer(layer: u32, upper: v128, lower: v128): void {
  v128.store(nodes().top + layer * SLOT_BYTES, upper);
  v128.store(nodes().top + layer * SLOT_BYTES, lower, 16);
}

/** The one brick with the cells of the draft. */
export function finishBrick(): usize {
  const draft = nodes().top;
  if (inline.always(sameBricks(draft, 0))) return 0;
  const hash = inline.always(hashBrick(draft));
  const tag = tagOf(hash, BRICK);
  let entry = firstEntry(hash);
  for (let found = load<u32>(entry); found; found = load<u32>(entry)) {
    const node = found ^ tag;
    if (!(node & TAG_MASK) && inline.always(sameBricks(node, draft))) return node;
    entry = nextEntry(entry);
  }
  return inline.always(allocate(entry, tag, brickBytes()));
}

export function nodesReset(isSmall: bool): void {
  memory.fill(STATE, 0, STATE_BYTES);
  nodes().brickLevel = isSmall ? SMALL_BRICK_LEVEL : QUARTER_LEVEL;
  nodes().brickBytes = isSmall ? SLOT_BYTES : rule().layers * SLOT_BYTES;
  nodes().top = boardStart();
  nodes().end = boardStart();
}

export function nodesTop(): usize {
  return nodes().top;
}

export function nodesCount(): usize {
  return indexOf(nodes().top);
}

/** Where the kind bytes are. With the memory up to `nodesTop`, they are a board's whole state. */
export function nodesKinds(): usize {
  return nodes().end;
}

export function nodesRoom(): usize {
  return (nodes().end - nodes().top) / SLOT_BYTES;
}

function toBuckets(bytes: usize): usize {
  return (bytes + BUCKET_BYTES - 1) & -BUCKET_BYTES;
}

/** Sets the capacity. No node can be made until `nodesRebuild` has finished. */
export function nodesResize(capacity: usize): void {
  const end = boardStart() + capacity * SLOT_BYTES;
  memory.copy(end, nodes().end, nodesCount());
  nodes().end = end;
  nodes().table = toBuckets(end + capacity);
  nodes().tableEnd = nodes().table + toBuckets(capacity * ENTRIES_PER_SLOT * 4);
  nodes().cleared = nodes().table;
  nodes().entered = boardStart();
}

/** The nodes that are entered together. Each is listed in WORK as its hash, and then its table entry. */
const BATCH: usize = 64;
const LISTED_BYTES: usize = 16;

/** Enters a batch of nodes in the table, in two passes as `joinAll` does. Returns the slot after them. */
function enterBatch(node: usize): usize {
  let end = WORK;
  for (; end < WORK + BATCH * LISTED_BYTES && node < nodes().top; end += LISTED_BYTES) {
    const kind = load<u8>(kindAddress(node));
    const hash = kind === BRICK ? inline.always(hashBrick(node)) : mixVector(v128.load(node));
    store<u64>(end, hash);
    store<u32>(end, node | tagOf(hash, kind), 8);
    node += kind === BRICK ? brickBytes() : SLOT_BYTES;
  }
  let touched: u32 = 0;
  for (let listed = WORK; listed < end; listed += LISTED_BYTES) touched |= load<u32>(firstEntry(load<u64>(listed)));
  nodes().touched = touched;
  for (let listed = WORK; listed < end; listed += LISTED_BYTES) {
    let entry = firstEntry(load<u64>(listed));
    while (load<u32>(entry)) entry = nextEntry(entry);
    store<u32>(entry, load<u32>(listed, 8));
  }
  return node;
}

/** Clearing this much of the table takes about as long as entering one node. */
const CLEARED_PER_NODE: usize = 32;

/** Does about `count` nodes' worth of refilling the table. Returns whether it is finished. */
export function nodesRebuild(count: usize): bool {
  if (!nodes().entered) return true;
  const clearing = min(nodes().tableEnd - nodes().cleared, count * CLEARED_PER_NODE);
  memory.fill(nodes().cleared, 0, clearing);
  nodes().cleared += clearing;
  if (nodes().cleared < nodes().tableEnd) return false;
  const last = min(nodes().top, nodes().entered + count * SLOT_BYTES);
  while (nodes().entered < last) nodes().entered = enterBatch(nodes().entered);
  if (nodes().entered === nodes().top) nodes().entered = 0;
  return !nodes().entered;
}
