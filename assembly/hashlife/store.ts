// HashLife's nodes. Each distinct square of cells is stored once, so its address is its identity.
//
//   STATE: header │ 32-byte slots × capacity │ a kind byte per slot │ hash table
//   leaf:   16 rows of 16 cells
//   branch: nw │ ne │ sw │ se │ full result │ short result │ the short result's exponent │ population
//
// Address 0 is the empty square of every level. Slots are handed out in order, so children precede their parents.
import { STATE } from "../memory-map";

@unmanaged
class Store {
  /** The next free slot, and the address after the last. */
  top: usize;
  end: usize;
  table: usize;
  tableEnd: usize;
  /** While the table is being rebuilt: how much of it is cleared, and the next slot to enter. */
  cleared: usize;
  entered: usize;
  /** A step computes no further node once `top` passes `ceiling`, or `budget` is spent. */
  ceiling: usize;
  budget: i32;
  exponent: i32;
  /** The frames of an interrupted step, from the lowest level to the highest. */
  lowestFrame: i32;
  highestFrame: i32;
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

/** The one branch with these children. There must be a free slot. */
export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  const north = ((<u64>ne) << 32) | nw;
  const south = ((<u64>se) << 32) | sw;
  if (!(north | south)) return 0;
  const hash = mix(north, south);
  const tag = tagOf(hash, BRANCH);
  let entry = firstEntry(hash);
  for (let found = load<u32>(entry); found; found = load<u32>(entry)) {
    const node = found ^ tag;
    if (!(node & TAG_MASK) && load<u64>(node) === north && load<u64>(node, 8) === south) return node;
    entry = nextEntry(entry);
  }
  return inline.always(allocate(entry, tag, i64x2(north, south), i32x4(UNKNOWN, UNKNOWN, -1, 0)));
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

/** Clearing this much of the table takes about as long as entering one node. */
const CLEARED_PER_NODE: usize = 32;

/** Does about `count` nodes' worth of refilling the table. Returns whether it is finished. */
export function nodesRebuild(count: usize): bool {
  const clearing = min(nodes().tableEnd - nodes().cleared, count * CLEARED_PER_NODE);
  memory.fill(nodes().cleared, 0, clearing);
  nodes().cleared += clearing;
  if (nodes().cleared < nodes().tableEnd) return false;
  const last = min(nodes().top, nodes().entered + count * SLOT_BYTES);
  for (let node = nodes().entered; node < last; node += SLOT_BYTES) {
    const kind = load<u8>(kindAddress(node));
    const hash = kind === LEAF ? hashLeaf(v128.load(node), v128.load(node, 16)) : mixVector(v128.load(node));
    let entry = firstEntry(hash);
    while (load<u32>(entry)) entry = nextEntry(entry);
    store<u32>(entry, node | tagOf(hash, kind));
  }
  nodes().entered = last;
  return last === nodes().top;
}
