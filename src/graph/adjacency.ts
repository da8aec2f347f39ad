// From a list of edges to compressed adjacency, in time and memory linear in the nodes and edges.

/** From this degree up, twice a node's count may not fit in a byte. */
const HUB_DEGREE = 128;

export interface Adjacency {
  /** Each node's slot, which is its number in the other arrays. */
  readonly slots: Int32Array;
  /** Hubs have the last slots, from this one on. */
  readonly firstHub: number;
  /** The neighbours of slot s are entries `starts[s]` to `starts[s + 1]`. */
  readonly starts: Int32Array;
  readonly neighbors: Int32Array;
  readonly mostDegree: number;
}

/** `ends` holds the two nodes of each edge in turn. */
export function adjacencyOf(nodes: number, ends: Int32Array): Adjacency {
  const degrees = new Int32Array(nodes);
  for (let at = 0; at < ends.length; at++) degrees[ends[at]]++;
  const { slots, firstHub } = sortByDegree(degrees);

  // Each list is filled from its end, which leaves `starts` at its beginning.
  const starts = new Int32Array(nodes + 1);
  for (let node = 0; node < nodes; node++) starts[slots[node]] = degrees[node];
  accumulate(starts);
  const neighbors = new Int32Array(ends.length);
  for (let at = 0; at < ends.length; at += 2) {
    const first = slots[ends[at]];
    const second = slots[ends[at + 1]];
    neighbors[--starts[first]] = second;
    neighbors[--starts[second]] = first;
  }
  const mostDegree = dropRepeats(starts, neighbors);
  return { slots, firstHub, starts, neighbors: neighbors.subarray(0, starts[nodes]), mostDegree };
}

/** A stable counting sort. With equal degrees side by side, the processor foresees where each list ends. */
function sortByDegree(degrees: Int32Array): Pick<Adjacency, "slots" | "firstHub"> {
  const next = new Int32Array(HUB_DEGREE + 2);
  for (const degree of degrees) next[Math.min(degree, HUB_DEGREE) + 1]++;
  accumulate(next);
  const firstHub = next[HUB_DEGREE];
  return { slots: degrees.map((degree) => next[Math.min(degree, HUB_DEGREE)]++), firstHub };
}

function accumulate(counts: Int32Array): void {
  for (let at = 1; at < counts.length; at++) counts[at] += counts[at - 1];
}

/** Closes up the lists so that none names a neighbour twice, and returns the length of the longest. */
function dropRepeats(starts: Int32Array, neighbors: Int32Array): number {
  const nodes = starts.length - 1;
  const lastListedBy = new Int32Array(nodes).fill(-1);
  let longest = 0;
  let kept = 0;
  for (let slot = 0, entry = 0; slot < nodes; slot++) {
    for (starts[slot] = kept; entry < starts[slot + 1]; entry++) {
      const neighbor = neighbors[entry];
      if (lastListedBy[neighbor] !== slot) neighbors[kept++] = neighbor;
      lastListedBy[neighbor] = slot;
    }
    longest = Math.max(longest, kept - starts[slot]);
  }
  starts[nodes] = kept;
  return longest;
}
