// HashLife's nodes. Each distinct square of cells is stored once, so its address is its identity.
//
//   STATE: header │ 32-byte slots × capacity │ a kind byte per slot │ hash table
//   leaf:   16 rows of 16 cells
//   branch: nw │ ne │ sw │ se │ full result │ short result │ the short result's exponent │ population
//
// Address 0 is the empty square of every level. Slots are handed out in order, so children precede their parents.
import { STATE, WORK } from "../memory-map";

@unmanaged
class Store {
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
  /** The frames of an interrupted step, from the lowest level to the highest. */
  lowestFrame: i32;
  highestFrame: i32;
  /** Written only so that reads made to warm the cache are not optimised away. */
  touched: u32;
}

export function nodes(): Store {
  return changetype<Store>(STATE);
}

export const LEAF_LEVEL = 4;
export const SLOT_BYTES: usize = 32;
export const FULL_RESULT: usize = 16;
export const SHORT_RESULT: usize = 20;
export const SHORT_EXPONENT: usize = 24;
export const POPULATION: usize = 28;
/** In place of a result. It is never the address of a slot. */
export const UNKNOWN: usize = 1;

export const SLOTS: usize = STATE + 64;

export const BRANCH: u8 = 0;
export const LEAF: u8 = 1;

/** A table entry is a node's address. Its five low bits are free to hold the node's kind and four bits of its hash. */
const TAG_MASK: u32 = 31;
const ENTRIES_PER_SLOT: usize = 2;
/** All that a unit of capacity costs. */
export const BYTES_PER_NODE: usize = SLOT_BYTES + 1 + ENTRIES_PER_SLOT * 4;
export const NODES_FIXED_BYTES: usize = SLOTS - STATE + 4;

export function indexOf(node: usize): usize {
  return (node - SLOTS) / SLOT_BYTES;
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

function hashLeaf(upper: v128, lower: v128): u64 {
  return mix(rotl(mixVector(upper), 32), mixVector(lower));
}

function firstEntry(hash: u64): usize {
  const table = nodes().table;
  return table + (<usize>(((hash >> 32) * (nodes().tableEnd - table)) >> 32) & ~3);
}

function nextEntry(entry: usize): usize {
  return entry + 4 === nodes().tableEnd ? nodes().table : entry + 4;
}

function tagOf(hash: u64, kind: u8): u32 {
  return (<u32>(hash >> 27) & (TAG_MASK - 1)) | kind;
}

function allocate(entry: usize, tag: u32, first: v128, second: v128): usize {
  const node = nodes().top;
  nodes().top = node + SLOT_BYTES;
  v128.store(node, first);
  v128.store(node, second, 16);
  store<u8>(kindAddress(node), tag & LEAF);
  store<u32>(entry, node | tag);
  return node;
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
  return inline.always(allocate(entry, tag, i64x2(north, south), i32x4(UNKNOWN, UNKNOWN, -1, 0)));
}

export function pair(west: usize, east: usize): u64 {
  return ((<u64>east) << 32) | west;
}

/** The one branch with these children. There must be a free slot. */
export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return branch(pair(nw, ne), pair(sw, se));
}

/**
 * Turns `count` lists of four children into branches. WebAssembly has no prefetch, so a first pass reads what each
 * look-up will need. It has no branch to mispredict, which lets all the cache misses overlap.
 */
export function joinAll(lists: usize, count: usize, to: usize): void {
  let touched: u32 = 0;
  for (let list = lists; list < lists + count * 16; list += 16) {
    const hash = mix(load<u64>(list), load<u64>(list, 8));
    const node = load<u32>(firstEntry(hash)) ^ tagOf(hash, BRANCH);
    touched |= load<u32>(select<usize>(0, node, node & TAG_MASK));
  }
  nodes().touched = touched;
  for (let index: usize = 0; index < count; index++) {
    store<u32>(to + index * 4, branch(load<u64>(lists + index * 16), load<u64>(lists + index * 16, 8)));
  }
}

/** The one leaf with these upper and lower eight rows. There must be a free slot. */
export function leaf(upper: v128, lower: v128): usize {
  if (!v128.any_true(v128.or(upper, lower))) return 0;
  const hash = hashLeaf(upper, lower);
  const tag = tagOf(hash, LEAF);
  let entry = firstEntry(hash);
  for (let found = load<u32>(entry); found; found = load<u32>(entry)) {
    const node = found ^ tag;
    if (!(node & TAG_MASK)) {
      const differences = v128.or(v128.xor(v128.load(node), upper), v128.xor(v128.load(node, 16), lower));
      if (!v128.any_true(differences)) return node;
    }
    entry = nextEntry(entry);
  }
  return inline.always(allocate(entry, tag, upper, lower));
}

export function nodesReset(): void {
  memory.fill(STATE, 0, SLOTS - STATE);
  nodes().top = SLOTS;
  nodes().end = SLOTS;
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

/** Sets the capacity. No node can be made until `nodesRebuild` has finished. */
export function nodesResize(capacity: usize): void {
  const end = SLOTS + capacity * SLOT_BYTES;
  memory.copy(end, nodes().end, nodesCount());
  nodes().end = end;
  nodes().table = (end + capacity + 3) & ~3;
  nodes().tableEnd = nodes().table + capacity * ENTRIES_PER_SLOT * 4;
  nodes().cleared = nodes().table;
  nodes().entered = SLOTS;
}

const BATCH_BYTES: usize = 64 * SLOT_BYTES;

/** Enters some slots in the table, in two passes as `joinAll` does. */
function enterAll(first: usize, last: usize): void {
  let touched: u32 = 0;
  for (let node = first; node < last; node += SLOT_BYTES) {
    const isLeaf = load<u8>(kindAddress(node)) === LEAF;
    store<u64>(
      WORK + node - first,
      isLeaf ? hashLeaf(v128.load(node), v128.load(node, 16)) : mixVector(v128.load(node)),
    );
  }
  for (let hash = WORK; hash < WORK + last - first; hash += SLOT_BYTES)
    touched |= load<u32>(firstEntry(load<u64>(hash)));
  nodes().touched = touched;
  for (let node = first; node < last; node += SLOT_BYTES) {
    const hash = load<u64>(WORK + node - first);
    let entry = firstEntry(hash);
    while (load<u32>(entry)) entry = nextEntry(entry);
    store<u32>(entry, node | tagOf(hash, load<u8>(kindAddress(node))));
  }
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
  for (let first = nodes().entered; first < last; first += BATCH_BYTES) enterAll(first, min(first + BATCH_BYTES, last));
  nodes().entered = last === nodes().top ? 0 : last;
  return last === nodes().top;
}
