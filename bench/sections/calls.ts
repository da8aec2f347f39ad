import assert from "node:assert";
import { getGeneration, type Life } from "../../dist/index.js";
import { plainGetGeneration } from "../peers/plain.js";
import { square, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { COMPARISON, compare } from "../support/compare.js";
import { soup } from "../support/soup.js";

const GLIDER = [
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 1],
];
const FRAME_SIZE = 1024;
const FRAME_GENERATIONS = 8;
const RUN_GENERATIONS = 400;
const ASH_GENERATIONS = 8000;
const LOOP_SIZE = 256;
const LOOP_STEPS = 2000;
/** A tiny call is timed in batches, since reading the clock takes about as long as the call. */
const BATCH = 1000;

function frame(): Promise<string[]> {
  // The soup starts again now and then, since a settled soup would sleep.
  const start = soup(FRAME_SIZE);
  let life = start.clone();
  const busy = (): Life => {
    if (life.generation >= 2 * RUN_GENERATIONS) life = start.clone();
    return life;
  };
  const out = new Uint8Array(FRAME_SIZE ** 2);
  return compare(
    [
      `A frame: \`step()\`, \`toUint8Array({ out })\`, ${square(FRAME_SIZE)}`,
      () => busy().step().toUint8Array({ out }),
    ],
    [
      `${FRAME_GENERATIONS} generations in \`run\``,
      () => busy().run(RUN_GENERATIONS),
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

function countedSteps(): Promise<string[]> {
  const ash = soup(FRAME_SIZE, { boundary: "unbounded", algorithm: "tiles" }).run(ASH_GENERATIONS);
  const [counted, uncounted] = [ash.clone(), ash.clone()];
  return compare(
    [`\`step().population\`, the ash of a ${square(FRAME_SIZE)} soup`, () => counted.step().population],
    ["`step()` alone", () => uncounted.step()],
  );
}

export default async function calls(): Promise<Report> {
  const rows = [await frame(), await tinyCalls(), await stepLoop(), await countedSteps()];
  return { header: COMPARISON, rows };
}
