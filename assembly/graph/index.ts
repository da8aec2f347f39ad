// Life on a graph. Each node has a cell that holds 2 × its live neighbours + its own state, kept up to date as nodes
// flip. So a generation scans the cells for flips, and then walks the edges of the flipped nodes alone.
//
//   STATE: header │ stays: 1 for each cell value that the rule leaves alone │ cells │ starts │ neighbours │ flips
//
// Node n's neighbours are entries starts[n] to starts[n + 1]. Flips are scratch space for one generation.
// A cell is a byte, since a step waits mostly on the cache. Hubs, whose counts may not fit, come last and take four.
import { STATE } from "../memory-map";

@unmanaged
class Graph {
  nodes: u32;
  firstHub: u32;
  cells: usize;
  /** Where the hubs' cells would begin if every node were a hub. */
  hubCells: usize;
  starts: usize;
  neighbors: usize;
  flips: usize;
}

function graph(): Graph {
  return changetype<Graph>(STATE);
}

export const GRAPH_STAYS: usize = STATE + 32;
/** The cells that are scanned at a time. */
const BATCH: u32 = 64;

function wholeBatches(bytes: u32): u32 {
  return (bytes + BATCH - 1) & -BATCH;
}

/** Lays out a graph with this many entries of neighbours, and returns the address where it ends. */
export function graphInit(nodes: u32, firstHub: u32, entries: u32, mostDegree: u32): usize {
  graph().nodes = nodes;
  graph().firstHub = firstHub;
  graph().cells = GRAPH_STAYS + wholeBatches(2 * mostDegree + 2);
  graph().hubCells = graph().cells + wholeBatches(firstHub) - 4 * firstHub;
  graph().starts = graph().hubCells + 4 * nodes;
  graph().neighbors = graph().starts + 4 * (nodes + 1);
  graph().flips = graph().neighbors + 4 * entries;
  return graph().flips + 4 * nodes;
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
  return node < graph().firstHub ? load<u8>(graph().cells + node) : load<u32>(graph().hubCells + 4 * node);
}

/** Writes a node at the end of the flips, and keeps it there unless it stays: a branch would be a coin toss. */
function listIfFlips(end: usize, node: u32, cell: u32): usize {
  store<u32>(end, node);
  return end + 4 - 4 * <u32>load<u8>(cell, GRAPH_STAYS);
}

/** A bit for each of a batch's cells that may flip. Two swizzles clear those that stay, among values below 32. */
function suspectsIn(batch: usize): u64 {
  let suspects: u64 = 0;
  for (let lane: u32 = 0; lane < BATCH; lane += 16) {
    const cells = v128.load(batch + lane);
    const low = i8x16.swizzle(v128.load(GRAPH_STAYS), cells);
    const high = i8x16.swizzle(v128.load(GRAPH_STAYS, 16), i8x16.sub(cells, i8x16.splat(16)));
    suspects |= (<u64>i8x16.bitmask(i8x16.eq(v128.or(low, high), i8x16.splat(0)))) << lane;
  }
  return suspects;
}

/** Lists the nodes that the rule flips, and returns the end of the list. */
function findFlips(): usize {
  const cells = graph().cells;
  const firstHub = graph().firstHub;
  let end = graph().flips;
  for (let first: u32 = 0; first < firstHub; first += BATCH) {
    let suspects = suspectsIn(cells + first);
    if (firstHub - first < BATCH) suspects &= ((<u64>1) << (firstHub - first)) - 1;
    for (; suspects; suspects &= suspects - 1) {
      const node = first + <u32>ctz(suspects);
      end = inline.always(listIfFlips(end, node, load<u8>(cells + node)));
    }
  }
  for (let hub = firstHub; hub < graph().nodes; hub++) end = inline.always(listIfFlips(end, hub, graphCell(hub)));
  return end;
}

function addToCell(cells: usize, firstHub: u32, node: u32, amount: i32): void {
  if (node < firstHub) store<u8>(cells + node, load<u8>(cells + node) + amount);
  else store<u32>(graph().hubCells + 4 * node, load<u32>(graph().hubCells + 4 * node) + amount);
}

/** Flips the listed nodes, and returns the change in population. */
function applyFlips(end: usize): i32 {
  const cells = graph().cells;
  const firstHub = graph().firstHub;
  const starts = graph().starts;
  const neighbors = graph().neighbors;
  let growth = 0;
  for (let flip = graph().flips; flip < end; flip += 4) {
    const node = load<u32>(flip);
    const change = 1 - 2 * <i32>(inline.always(graphCell(node)) & 1);
    growth += change;
    inline.always(addToCell(cells, firstHub, node, change));
    const last = neighbors + 4 * load<u32>(starts + 4 * node, 4);
    for (let entry = neighbors + 4 * load<u32>(starts + 4 * node); entry < last; entry += 4) {
      inline.always(addToCell(cells, firstHub, load<u32>(entry), 2 * change));
    }
  }
  return growth;
}

/** Flips one node, and returns the change in population. */
export function graphFlip(node: u32): i32 {
  store<u32>(graph().flips, node);
  return applyFlips(graph().flips + 4);
}

/** Advances one generation, and returns the change in population. */
export function graphStep(): i32 {
  return applyFlips(findFlips());
}
