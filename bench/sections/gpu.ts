import assert from "node:assert";
import { availableParallelism } from "node:os";
import { create } from "webgpu";
import { type LifeGPU, openGPU } from "../../dist/gpu.js";
import type { Life } from "../../dist/index.js";
import { conwayCircuits } from "../../src/compiler/table-circuits.js";
import { LANES, SWEEP, THREADS, wordsOf, workgroupsOf } from "../../src/gpu/layout.js";
import { PIECES, shaderOf } from "../../src/gpu/shader.js";
import { plainShader } from "../peers/plain-shader.js";
import { rate, ratio, rounded, square } from "../report/format.js";
import type { Report } from "../report/report.js";
import { soup } from "../support/soup.js";
import { alternate, secondsUntil } from "../support/timing.js";

const SIZES = [4096, 16_384];
/** Its soups never settle, so every cell is computed however long the run. */
const RULE = "B34/S34";
const LEAST_SECONDS = 2;
const CHECKED_GENERATIONS = 20;

/** The operations and the bytes of loads and stores, for each cell update of B3/S23. */
function countsOf(size: number): number[] {
  const shader = shaderOf(conwayCircuits());
  const field = { width: size, height: size };
  const threads = workgroupsOf(field, shader) * THREADS;
  const words = threads * shader.rows * LANES * PIECES + wordsOf(field, shader);
  return [threads * shader.operations, 4 * words].map((count) => count / (SWEEP * size * size));
}

/** Finds a run that is long enough to time, and gives a way to time it, in updates a second. */
async function timerOf(size: number, run: (generations: number) => Promise<unknown>): Promise<() => Promise<number>> {
  let generations = 16;
  while ((await secondsUntil(() => run(generations))) < LEAST_SECONDS) generations *= 2;
  return async () => (size * size * generations) / (await secondsUntil(() => run(generations)));
}

async function ratesOf(size: number, webgpu: GPU, gpu: LifeGPU): Promise<(number | undefined)[]> {
  const [onThreads, onDevice] = [0, 1].map(() => soup(size, { rule: RULE }));
  const plain = await plainShader(webgpu, onDevice);
  await plain?.run(CHECKED_GENERATIONS);
  if (plain)
    assert.ok(sameCells(await plain.cells(), onThreads.run(CHECKED_GENERATIONS)), "The plain shader is wrong.");

  const timers = [
    await timerOf(size, (generations) => onThreads.runAsync(generations, { threads: availableParallelism() })),
    await timerOf(size, (generations) => onDevice.runAsync(generations, { gpu })),
    ...(plain ? [await timerOf(size, plain.run)] : []),
  ];
  const [updates, generation] = [gpu.cellUpdates, onDevice.generation];
  const [threadsRate, deviceRate, plainRate] = await alternate(3, timers);
  const share = Number(gpu.cellUpdates - updates) / (size * size * (onDevice.generation - generation));
  plain?.close();
  const twin = onDevice.clone().run(999);
  assert.ok((await onDevice.runAsync(999, { gpu })).equals(twin), "The GPU and the processor disagree.");
  // A device that is slower than the processor is left out of the run, and so has no figure.
  return [threadsRate, plainRate, share > 0.9 ? deviceRate : undefined];
}

function sameCells(cells: Uint8Array, life: Life): boolean {
  return Buffer.compare(cells, life.toUint8Array()) === 0;
}

export default async function graphicsCard(): Promise<Report> {
  const webgpu = create([]);
  const gpu = await openGPU({ gpu: webgpu });
  const rows: string[][] = [];
  for (const size of SIZES) {
    const [threads, plain, ours] = gpu ? await ratesOf(size, webgpu, gpu) : [];
    const rates = [threads, plain, ours].map(rate);
    rows.push([square(size), ...countsOf(size).map(rounded), ...rates, ratio(ours, threads), ratio(ours, plain)]);
  }
  const named = gpu ?? (await openGPU({ gpu: webgpu, software: true }));
  named?.close();
  return {
    header: [
      "Torus",
      "Operations",
      "Bytes",
      "All threads",
      "Plain shader",
      "`gpu`",
      "Against threads",
      "Against plain",
    ],
    rows,
    notes: [`Adapter: ${named?.name ?? "none"}.${named && !gpu ? " It is software, so nothing was timed." : ""}`],
  };
}
