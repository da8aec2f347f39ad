// Splits a pseudo-object, such as a bi-block, into parts that run the same when apart. The method is apgsearch's.
//
// Cells that touch, in any phase, form an island, which is never split. Islands then bear on each other in only one
// way: a dead cell between them may stay dead because it is crowded, and be born if some of them are taken away.
// So a division of the islands is sound exactly if no part alone gives birth at any cell that islands share.

import { DisjointSets, groupByLabel } from "../disjoint-sets.js";
import type { Pausing } from "../pausing.js";
import { type Cells, sharedNeighborhoods, shifted, unionOf, WORK_PER_CELL } from "./cells.js";
import { clusterLabels, labelsWithin } from "./clusters.js";
import { type Cycle, isMoving } from "./cycle.js";

/** Four parts are always enough, as four colours are for a map. */
const MAX_PARTS = 4;
const MAX_TRIES = 100_000;

/** What each island around one dead cell adds to its index into the rule's table. */
type Shares = Map<number, number>;

/** The first phase in two or more parts, which may split further; or whole, if it is one object. */
export function* separate(cycle: Cycle, table: Uint8Array): Pausing<Cells[]> {
  const { phases } = cycle;
  const islands = isMoving(cycle) ? yield* islandsOfShip(cycle) : islandsInPlace(cycle);
  const count = new Set(islands[0]).size;
  if (count === 1) return [phases[0]];
  const shared: Shares[] = [];
  for (const [phase, cells] of phases.entries()) {
    for (const shares of sharedNeighborhoods(cells, islands[phase])) shared.push(shares);
    yield cells.length * WORK_PER_CELL;
  }
  const merged = mergeDependent(count, shared, table);
  const parts = merged.some(Boolean) ? merged : (searchDivisions(count, shared, table) ?? merged);
  return groupByLabel(
    phases[0],
    islands[0].map((island) => parts[island]),
  );
}

/** The island of each cell of each phase. */
function islandsInPlace({ phases, envelope }: Cycle): number[][] {
  const labels = clusterLabels(envelope, 1);
  return phases.map((cells) => labelsWithin(cells, envelope, labels));
}

/** A ship's envelope would cover the ship behind it, so here each phase is linked only to the next. */
function* islandsOfShip({ phases, period, dx, dy }: Cycle): Pausing<number[][]> {
  let total = 0;
  const ids = phases.map((cells) => cells.map(() => total++));
  const sets = new DisjointSets(total);
  for (const [phase, cells] of phases.entries()) {
    const next = phase + 1 < period ? phases[phase + 1] : shifted(phases[0], dx, dy);
    const envelope = unionOf([cells, next]);
    const labels = clusterLabels(envelope, 1);
    const both = [cells, next].flatMap((list) => labelsWithin(list, envelope, labels));
    for (const island of groupByLabel([...ids[phase], ...ids[(phase + 1) % period]], both)) {
      for (const id of island) sets.join(island[0], id);
    }
    yield cells.length * WORK_PER_CELL;
  }
  const labels = sets.labels();
  return ids.map((list) => list.map((id) => labels[id]));
}

function givesBirth(shares: Shares, partOf: (island: number) => number, table: Uint8Array): boolean {
  const byPart = new Map<number, number>();
  for (const [island, share] of shares) byPart.set(partOf(island), (byPart.get(partOf(island)) ?? 0) | share);
  return [...byPart.values()].some((index) => table[index]);
}

/** Joins all the islands around any cell that would be born, until there is none. That is sound, but may join too much. */
function mergeDependent(count: number, shared: Shares[], table: Uint8Array): number[] {
  const sets = new DisjointSets(count);
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const shares of shared) {
      if (!givesBirth(shares, (island) => sets.find(island), table)) continue;
      const [first, ...others] = shares.keys();
      for (const other of others) sets.join(first, other);
      hasChanged = true;
    }
  }
  return sets.labels();
}

/** A sound division into the fewest parts, two or more, by backtracking. It gives each island's part. */
function searchDivisions(count: number, shared: Shares[], table: Uint8Array): number[] | undefined {
  // A cell can be judged as soon as the last of its islands has a part.
  const decidedBy = Array.from({ length: count }, (): Shares[] => []);
  for (const shares of shared) decidedBy[Math.max(...shares.keys())].push(shares);
  const isSound = (parts: number[]): boolean =>
    !decidedBy[parts.length - 1].some((shares) => givesBirth(shares, (island) => parts[island], table));

  for (let most = 2, tries = 0; most <= Math.min(MAX_PARTS, count); most++) {
    // Counts upward in base `most`, skipping all that begins unsoundly. The first island stays in part 0.
    for (const parts = [0]; parts[0] === 0 && tries++ < MAX_TRIES; ) {
      if (isSound(parts)) {
        if (parts.length < count) {
          parts.push(0);
          continue;
        }
        if (parts.some(Boolean)) return parts;
      }
      while (parts.at(-1) === most - 1) parts.pop();
      parts[parts.length - 1]++;
    }
  }
  return undefined;
}
