// Web Workers in Chromium, over the built package, with no bundler and no special headers.
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium, serve } from "./support/browser.js";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const SCRIPTS = "script-src 'self' 'wasm-unsafe-eval'";

/**
 * `runShared` aborts after the workers' first checkpoint, and compares with one thread. With `willFail`, it aborts once
 * the board has moved on after their first order. The rule never settles, however long the workers take to start.
 */
const PROGRAM = `
import { Life } from "./index.js";
Object.defineProperty(navigator, "hardwareConcurrency", { value: 16 });
let orders = 0;
const { postMessage } = MessagePort.prototype;
MessagePort.prototype.postMessage = function (message, transfer) {
  if (message?.generations) orders++;
  postMessage.call(this, message, transfer);
};
globalThis.runShared = async ({ threads, generations, willFail, ...options }) => {
  const life = Life.random({ rule: "B34/S34", ...options, seed: 1 });
  const alone = life.clone();
  const controller = new AbortController();
  let reached;
  const onProgress = ({ completed }) => {
    if (!orders) reached = completed;
    else if (orders > threads || (willFail && completed > reached + 5000n)) controller.abort();
  };
  await life.runAsync(generations, { threads, onProgress, signal: controller.signal }).catch((error) => {
    if (error !== controller.signal.reason) throw error;
  });
  // A second round of orders follows only a checkpoint from every worker.
  const usedWorkers = orders > threads;
  const isRight = life.equals(alone.run(life.generation));
  return { isRight, usedWorkers, isComplete: life.generation === generations };
};`;

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
}, 60_000);
afterAll(() => browser?.close());

async function openPage(policy?: string) {
  const files = { "/": '<!doctype html><script type="module" src="program.js"></script>', "/program.js": PROGRAM };
  const server = await serve(DIST, { files, headers: policy ? { "content-security-policy": policy } : {} });
  const page = await browser.newPage();
  onTestFinished(() => page.close().then(server.close));
  const workers = [];
  const errors = [];
  page.on("worker", (worker) => workers.push(worker));
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(server.url);
  const run = (options) => page.evaluate((options) => globalThis.runShared(options), options);
  return { page, workers, errors, run };
}

test.each([
  { threads: 2, width: 4099, height: 1021, boundary: "toroidal" },
  { threads: 5, width: 50, height: 50_001, boundary: "bounded", rule: "B034/S34" },
])("$threads Web Workers give one thread's cells on a $boundary field, and end when aborted", async (options) => {
  const { page, workers, errors, run } = await openPage();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  expect(await run({ ...options, generations: 1e7 })).toEqual({ isRight: true, usedWorkers: true, isComplete: false });
  expect(workers).toHaveLength(options.threads);
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  expect(errors).toEqual([]);
});

test("a policy that allows blob workers is enough", async () => {
  const { run } = await openPage(`${SCRIPTS}; worker-src blob:`);
  const result = await run({ threads: 2, width: 4096, height: 1024, generations: 1e7 });
  expect(result).toEqual({ isRight: true, usedWorkers: true, isComplete: false });
});

test.each([
  ["forbids workers", `${SCRIPTS}; worker-src 'none'`],
  ["demands trusted types", `${SCRIPTS} blob:; require-trusted-types-for 'script'`],
])("a page whose policy %s runs on one thread, with no error", async (_, policy) => {
  const { errors, run } = await openPage(policy);
  const result = await run({ threads: 2, width: 4096, height: 1024, generations: 5000 });
  expect(result).toEqual({ isRight: true, usedWorkers: false, isComplete: true });
  expect(errors).toEqual([]);
});

test("a Web Worker that fails with a partition in hand loses no cells", async () => {
  const { page, errors, run } = await openPage();
  await page.evaluate(() => {
    // The first order's cells are swapped for more than the worker's memory holds, so that it throws.
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      MessagePort.prototype.postMessage = message?.cells ? postMessage : MessagePort.prototype.postMessage;
      postMessage.call(this, message?.cells ? { ...message, cells: new Uint8Array(1 << 24) } : message);
    };
  });
  const result = await run({ threads: 2, width: 4096, height: 1024, generations: 1e7, willFail: true });
  expect(result).toEqual({ isRight: true, usedWorkers: false, isComplete: false });
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  expect(errors).toEqual([]);
});
