import assert from "node:assert";
import { Bench } from "tinybench";
import { getGeneration, type Life } from "../../dist/index.js";
import { plainGetGeneration } from "../peers/plain.js";
import { duration, ratio, square, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { soup } from "../support/soup.js";
import { alternate } from "../support/timing.js";

type Task = [name: string, work: () => unknown, share?: number];

const GLIDER = [
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 1],
];
const FRAME_SIZE = 1024;
const FRAME_GENERATIONS = 8;
const RUN_GENERATIONS = 400;
const LOOP_SIZE = 256;
const LOOP_STEPS = 2000;
/** A tiny call is timed in batches, since reading the clock takes about as long as the call. */
const BATCH = 1000;

/** The median time of a task, or the `share` of it that is reported. */
function secondsPerCall([name, work, share = 1]: Task): number {
  const bench = new Bench({ time: 200, iterations: 5, warmupTime: 100, warmupIterations: 2, throws: true });
  const [{ result }] = bench.add(name, work).runSync();
  assert(result.state === "completed");
  return (result.latency.p50 / 1000) * share;
}

async function compare(ours: Task, other: Task): Promise<string[]> {
  const [ourTime, otherTime] = await alternate(3, [() => secondsPerCall(ours), () => secondsPerCall(other)]);
  return [ours[0], duration(ourTime), other[0], duration(otherTime), ratio(otherTime, ourTime)];
}

function frame(): Promise<string[]> {
  const life = soup(FRAME_SIZE);
  const out = new Uint8Array(FRAME_SIZE ** 2);
  return compare(
    [`A frame: \`step()\`, \`toUint8Array({ out })\`, ${square(FRAME_SIZE)}`, () => life.step().toUint8Array({ out })],
    [
      `${FRAME_GENERATIONS} generations in \`run\``,
      () => life.run(RUN_GENERATIONS),
      FRAME_GENERATIONS / RUN_GENERATIONS,
    ],
  );
}

function tinyCalls(): Promise<string[]> {
  assert.deepEqual(getGeneration(GLIDER, 4), plainGetGeneration(GLIDER, 4));
  const batchOf = (advance: typeof plainGetGeneration) => (): void => {
    for (let call = 0; call < BATCH; call++) advance(GLIDER, 4);
  };
  return compare(
    ["`getGeneration(glider, 4)`", batchOf(getGeneration), 1 / BATCH],
    ["Plain JavaScript", batchOf(plainGetGeneration), 1 / BATCH],
  );
}

function stepLoop(): Promise<string[]> {
  const loop = (algorithm: "auto" | "tiles"): Life => {
    const life = soup(LOOP_SIZE, { boundary: "unbounded", algorithm });
    for (let done = 0; done < LOOP_STEPS; done++) life.step();
    return life;
  };
  assert(loop("auto").equals(loop("tiles")), "The two algorithms reach different cells.");
  return compare(
    [`${whole(LOOP_STEPS)} × \`step()\` on \`"auto"\`, ${square(LOOP_SIZE)} soup`, () => loop("auto")],
    ['The same on `"tiles"`', () => loop("tiles")],
  );
}

export default async function calls(): Promise<Report> {
  const rows = [await frame(), await tinyCalls(), await stepLoop()];
  return { header: ["Work", "Time", "Compared with", "Time", "Speed-up"], rows };
}
