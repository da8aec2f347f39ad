// Divides a world's cells into groups that each repeat when alone, and that do not keep near one another.

import { DisjointSets, groupByLabel } from "../disjoint-sets.js";
import type { Pausing } from "../pausing.js";
import type { Catalog } from "./catalog.js";
import { type Cells, INFLUENCE, unionOf, WORK_PER_CELL } from "./cells.js";
import { clusterLabels, labelsWithin } from "./clusters.js";
import type { Placed } from "./cycle.js";
import { forEachCompanions } from "./encounters.js";
import { mapAll } from "./map-all.js";
import type { World } from "./world.js";

/** The longest period looked for at a glance, and as a multiple of the generations watched. */
const GLANCE_PERIOD = 32;
const PERIODS_PER_WATCH = 8;
const SHORT_WATCH = 128;

/** Goes by the cells as they are now, which is enough for ordinary ash. */
export function* groupsAtGlance(world: World, catalog: Catalog): Pausing<Placed[] | undefined> {
  const cells = world.cells();
  const labels = clusterLabels(cells, INFLUENCE);
  yield cells.length * WORK_PER_CELL;
  return yield* joinCompanions(groupByLabel(cells, labels), catalog, GLANCE_PERIOD);
}

/**
 * First runs on for `watch` generations, and keeps together all that was near in that time:
 * an oscillator such as a shuttle is in pieces at any one moment.
 */
export function* groupsAfterWatch(world: World, catalog: Catalog, watch: number): Pausing<Placed[] | undefined> {
  const maxPeriod = PERIODS_PER_WATCH * watch;
  const envelope = yield* world.runForEnvelope(watch);
  const cells = world.cells();
  const clusters = clustersWithin(cells, envelope);
  const repeating = (yield* mapAll(clusters, (cluster) =>
    repeatingParts(cluster, catalog, maxPeriod, SHORT_WATCH),
  ))?.flat();
  // A large ship may lay still lifes and use them up much later, so that no watch links its parts.
  if (!repeating) return clusters.length > 1 ? yield* joinCompanions([cells], catalog, maxPeriod) : undefined;
  repeating.sort((one, other) => one[0][1] - other[0][1]);
  return yield* joinCompanions(repeating, catalog, maxPeriod);
}

/** Ships in one lane share an envelope, and together may repeat only rarely. Ever shorter watches tell them apart. */
function* repeatingParts(
  cluster: Cells,
  catalog: Catalog,
  maxPeriod: number,
  watch: number,
): Pausing<Cells[] | undefined> {
  if (yield* catalog.place(cluster, maxPeriod)) return [cluster];
  for (; watch; watch >>= 1) {
    const parts = clustersWithin(cluster, yield* catalog.envelopeOf(cluster, watch));
    if (parts.length > 1)
      return (yield* mapAll(parts, (part) => repeatingParts(part, catalog, maxPeriod, watch >> 1)))?.flat();
  }
  return undefined;
}

function clustersWithin(cells: Cells, envelope: Cells): Cells[] {
  return groupByLabel(cells, labelsWithin(cells, envelope, clusterLabels(envelope, INFLUENCE)));
}

/** Takes clusters in the order of their top rows. It fails if one does not repeat, alone or with its companions. */
function* joinCompanions(clusters: Cells[], catalog: Catalog, maxPeriod: number): Pausing<Placed[] | undefined> {
  const groups = yield* catalog.placeAll(clusters, maxPeriod);
  if (!groups) return undefined;
  const sets = new DisjointSets(groups.length);
  yield* forEachCompanions(groups, (one, other) => sets.join(one, other));
  const merged = groupByLabel(clusters, sets.labels());
  if (merged.length === groups.length) return groups;
  const joined = merged.map((members) => (members.length > 1 ? unionOf(members) : members[0]));
  return yield* joinCompanions(joined, catalog, maxPeriod);
}
