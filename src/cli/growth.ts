// Tells a pattern that keeps growing from one that only takes long to settle, by running a copy far ahead.
//
// No run can prove growth, so the evidence must be strong, and in doubt the answer is no.
import { type Life, LimitError } from "../index.js";

const MOMENT_MS = 2000;
const FURTHEST = 2n ** 40n;
/** Each stretch of the run is four times the one before. In each, a gun's population grows nearly fourfold. */
const STRETCH_FACTOR = 4n;
const LEAST_RISE = 1.5;
const RISES_IN_A_ROW = 3;
/** Methuselahs grow for a while too, but known small ones come near neither of these. */
const LONG_LIFE = 1_000_000n;
const LARGE_POPULATION = 100_000n;
/** A wide pattern may grow until its far parts have met, so the run must be this many times as long as it is wide. */
const CROSSINGS = 16n;

interface Growth {
  readonly generations: bigint;
  readonly population: bigint;
}

/** How far the pattern was followed, if it was still growing well past the limits of a census. */
export async function findGrowth(
  life: Life,
  maxGenerations: bigint,
  maxPopulation: bigint,
): Promise<Growth | undefined> {
  const { generation: start, bounds } = life.exact;
  if (!bounds) return undefined;
  // The marks that a History rule leaves behind a glider are not growth.
  const copy = life.clone({ history: false });
  const populations = await runAhead(copy);
  const generations = copy.exact.generation - start;
  const { population } = copy.exact;

  const isLate = generations > LONG_LIFE && generations > maxGenerations;
  const isLarge = population > LARGE_POPULATION && population > maxPopulation;
  const hasCrossed = generations > CROSSINGS * bounds.width && generations > CROSSINGS * bounds.height;
  const isRising = risesSteadily(populations) || (generations > FURTHEST && risesInBursts(populations));
  return (isLate || isLarge) && hasCrossed && isRising ? { generations, population } : undefined;
}

/** Gives the population after each stretch that there was time for. */
async function runAhead(life: Life): Promise<number[]> {
  const signal = AbortSignal.timeout(MOMENT_MS);
  const populations: number[] = [];
  try {
    for (let stretch = 1n; stretch <= FURTHEST; stretch *= STRETCH_FACTOR) {
      populations.push((await life.runAsync(stretch, { signal })).population);
    }
  } catch (error) {
    if (!signal.aborted && !(error instanceof LimitError)) throw error;
  }
  return populations;
}

function risesSteadily(populations: number[]): boolean {
  const recent = populations.slice(-RISES_IN_A_ROW - 1);
  const rises = recent.slice(1).filter((population, at) => population > LEAST_RISE * recent[at]);
  return rises.length === RISES_IN_A_ROW;
}

/** A replicator's population falls now and then, but its peaks rise. This is weaker evidence, and needs the whole run. */
function risesInBursts(populations: number[]): boolean {
  const peak = Math.max(...populations.slice(-RISES_IN_A_ROW));
  return peak > LEAST_RISE ** RISES_IN_A_ROW * Math.max(...populations.slice(0, -RISES_IN_A_ROW));
}
