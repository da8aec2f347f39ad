// HashLife cannot run tubes, strips or rules of range above 1. A long run of these detects when the pattern repeats,
// and skips whole periods.
//
// Places are counted from the pattern's own corner, so a spaceship repeats too, once it has flown a whole number of
// tiles. Skipping its periods then moves it.

import { hashWords } from "../../hash.js";
import type { Pausing } from "../../pausing.js";
import { type Bitmap, copyBitmap, layersOf } from "../../quadtree/bitmap.js";
import { combine } from "../../quadtree/combine.js";
import { translate } from "../../quadtree/translate.js";
import type { Topology } from "../../topology/topology.js";
import { advanceSkippingCycles, LEAST_SEARCHED_RUN } from "../cycles.js";
import type { Run } from "../engine.js";
import type { Tiles } from "./tiles.js";

/** The work to copy, sort and hash one tile. */
const SNAPSHOT_WORK = 3000;
/** Stepping takes at least this many times as long as the snapshots do. */
const STEPPING_PER_SNAPSHOT = 40;
/** A tile's place is two doubles. */
const PLACE_WORDS = 4;

interface Snapshot {
  /** The number of tiles, and then the place and the cells of each, in reading order. */
  readonly words: Int32Array;
  /** Where the places are counted from. */
  readonly left: number;
  readonly top: number;
}

/** Steps to the end of a run, on the plane unless there is a topology. Throws `LimitError` if the cells do not fit. */
export function* advanceTiles(tiles: Tiles, run: Run, topology?: Topology): Pausing {
  if (run.left < LEAST_SEARCHED_RUN) return tiles.orRefuse(yield* tiles.tryAdvance(run));
  let latest: Snapshot = { words: new Int32Array(0), left: 0, top: 0 };
  let previous = latest;
  let generationWork = (tiles.count + 1) * tiles.tileWork;
  yield* advanceSkippingCycles(
    {
      *advanceUntil(left) {
        const generations = Number(run.left - left);
        const workBefore = tiles.work;
        tiles.orRefuse(yield* tiles.tryAdvance(run, left));
        if (!left) return;
        generationWork = (tiles.work - workBefore) / generations;
        [previous, latest] = [latest, yield* snapshotOf(tiles, topology)];
      },
      state: () => latest.words,
      hash: (first, last) => hashWords(latest.words.subarray(first, last)),
      leastStride: () => (STEPPING_PER_SNAPSHOT * SNAPSHOT_WORK * (tiles.count + 1)) / generationWork,
      leastSkip: () => 0,
      skip: (periods) =>
        move(tiles, periods * BigInt(latest.left - previous.left), periods * BigInt(latest.top - previous.top)),
    },
    run,
  );
}

function* snapshotOf(tiles: Tiles, topology: Topology | undefined): Generator<number, Snapshot> {
  const leaves: { x: number; y: number; bitmap: Bitmap }[] = [];
  for (const { x, y, bitmap } of tiles.leaves()) {
    leaves.push({ x: Number(x), y: Number(y), bitmap: copyBitmap(bitmap, layersOf(bitmap)) });
    yield SNAPSHOT_WORK;
  }
  leaves.sort((one, other) => one.y - other.y || one.x - other.x);
  // Across a tube or a strip, it matters where the edges are.
  const left = Number.isFinite(topology?.width) ? 0 : (leaves[0]?.x ?? 0);
  const top = Number.isFinite(topology?.height) ? 0 : (leaves[0]?.y ?? 0);
  const size = PLACE_WORDS + (leaves[0]?.bitmap.length ?? 0);
  const words = new Int32Array(1 + leaves.length * size);
  const place = new Float64Array(2);
  const placeWords = new Int32Array(place.buffer);
  words[0] = leaves.length;
  for (const [index, { x, y, bitmap }] of leaves.entries()) {
    place.set([x - left, y - top]);
    words.set(placeWords, 1 + index * size);
    words.set(bitmap, 1 + index * size + PLACE_WORDS);
  }
  return { words, left, top };
}

/** As one edit, which fits or changes nothing. */
function move(tiles: Tiles, dx: bigint, dy: bigint): void {
  if (!dx && !dy) return;
  const shape = tiles.shape();
  tiles.orRefuse(tiles.tryBlend(combine(shape, translate(shape, dx, dy), "xor"), "xor"));
}
