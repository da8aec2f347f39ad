// Life on a graph. Each node has a cell that holds 2 × its live neighbours + its own state, kept up to date as nodes
// flip. So a generation scans the cells for flips, and then walks the edges of the flipped nodes alone.
//
//   STATE: header │ stays: 1 for each cell value that the rule leaves alone │ cells │ starts │ neighbours │ flips
//
// Node n's neighbours are entries starts[n] to starts[n + 1]. Flips are scratch space for one generation.
// Cells are bytes if every degree allows it, since a step waits mostly on the cache, and otherwise 32 bits.
import { STATE } from "./memory-map";

@unmanaged
class Graph {
  nodes: u32;
  cellBytes: u32;
  cells: usize;
  starts: usize;
  neighbors: usize;
  flips: usize;
}

function graph(): Graph {
  return changetype<Graph>(STATE);
}

export const GRAPH_STAYS: usize = STATE + 32;
/** The cells that are scanned at a time. The last block may run on into the starts. */
const BLOCK: u32 = 64;
const MOST_BYTE_DEGREE: u32 = 127;

function wholeBlocks(bytes: u32): u32 {
  return (bytes + BLOCK - 1) & -BLOCK;
}

/** Lays out a graph with this many entries of neighbours, and returns the address where it ends. */
export function graphInit(nodes: u32, entries: u32, mostDegree: u32): usize {
  graph().nodes = nodes;
  graph().cellBytes = mostDegree > MOST_BYTE_DEGREE ? 4 : 1;
  graph().cells = GRAPH_STAYS + wholeBlocks(2 * mostDegree + 2);
  graph().starts = graph().cells + wholeBlocks(nodes * graph().cellBytes);
  graph().neighbors = graph().starts + 4 * (nodes + 1);
  graph().flips = graph().neighbors + 4 * entries;
  return graph().flips + 4 * (nodes + BLOCK);
}

export function graphCells(): usize {
  return graph().cells;
}

/** The neighbours follow the starts directly. */
export function graphStarts(): usize {
  return graph().starts;
}

/** Where the state that must be saved ends. */
export function graphFlips(): usize {
  return graph().flips;
}

export function graphCell(node: u32): u32 {
  return graph().cellBytes === 1 ? load<u8>(graph().cells + node) : load<u32>(graph().cells + 4 * node);
}

/** Sixteen cells as bytes, of which 255 stands for any larger value. */
function sixteenAt<Cell>(at: usize): v128 {
  if (sizeof<Cell>() === 1) return v128.load(at);
  const low = i16x8.narrow_i32x4_s(v128.load(at), v128.load(at, 16));
  return i8x16.narrow_i16x8_u(low, i16x8.narrow_i32x4_s(v128.load(at, 32), v128.load(at, 48)));
}

/** Lists the nodes that the rule flips, and returns the end of the list. */
function findFlips<Cell>(): usize {
  const nodes = graph().nodes;
  const cells = graph().cells;
  let end = graph().flips;
  for (let first: u32 = 0; first < nodes; first += BLOCK) {
    // Two swizzles clear the nodes that stay, among values below 32. The table itself decides the rest.
    let suspects: u64 = 0;
    for (let lane: u32 = 0; lane < BLOCK; lane += 16) {
      const values = sixteenAt<Cell>(cells + (first + lane) * sizeof<Cell>());
      const low = i8x16.swizzle(v128.load(GRAPH_STAYS), values);
      const high = i8x16.swizzle(v128.load(GRAPH_STAYS, 16), i8x16.sub(values, i8x16.splat(16)));
      suspects |= (<u64>i8x16.bitmask(i8x16.eq(low, high))) << lane;
    }
    if (nodes - first < BLOCK) suspects &= ((<u64>1) << (nodes - first)) - 1;
    for (; suspects; suspects &= suspects - 1) {
      const node = first + <u32>ctz(suspects);
      store<u32>(end, node);
      end += 4 - 4 * <u32>load<u8>(<usize>load<Cell>(cells + node * sizeof<Cell>()), GRAPH_STAYS);
    }
  }
  return end;
}

/** Flips the listed nodes, and returns the change in population. */
function applyFlips<Cell>(end: usize): i32 {
  const cells = graph().cells;
  const starts = graph().starts;
  const neighbors = graph().neighbors;
  let growth = 0;
  for (let flip = graph().flips; flip < end; flip += 4) {
    const node = load<u32>(flip);
    const own = cells + node * sizeof<Cell>();
    const change = 1 - 2 * (<i32>load<Cell>(own) & 1);
    store<Cell>(own, <i32>load<Cell>(own) + change);
    growth += change;
    const last = neighbors + 4 * load<u32>(starts + 4 * node, 4);
    for (let entry = neighbors + 4 * load<u32>(starts + 4 * node); entry < last; entry += 4) {
      const cell = cells + load<u32>(entry) * sizeof<Cell>();
      store<Cell>(cell, <i32>load<Cell>(cell) + 2 * change);
    }
  }
  return growth;
}

function flipUntil(end: usize): i32 {
  return graph().cellBytes === 1 ? applyFlips<u8>(end) : applyFlips<u32>(end);
}

/** Flips one node, and returns the change in population. */
export function graphFlip(node: u32): i32 {
  store<u32>(graph().flips, node);
  return flipUntil(graph().flips + 4);
}

/** Advances one generation, and returns the change in population. */
export function graphStep(): i32 {
  return flipUntil(graph().cellBytes === 1 ? findFlips<u8>() : findFlips<u32>());
}
