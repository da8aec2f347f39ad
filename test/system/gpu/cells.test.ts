// The built entry on a software adapter, in Node and in Chromium, against `run`.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openGPU } from "../../../dist/gpu.js";
import { Life } from "../../../dist/index.js";
import { SAMPLES } from "../../rules/samples.js";
import { launchChromium, serve } from "../support/browser.js";
import { webgpu } from "./adapter.js";
import { trialsOf } from "./trials.js";

const BOUNDARIES = ["toroidal", "bounded", "walled"];
/** Under this rule, any wrong cell spreads at full speed and never fades. */
const SPREADING = "B1357/S02468";

async function inNode() {
  const trials = trialsOf({ Life, openGPU }, webgpu);
  return { call: (name, argument) => trials[name](argument), close() {} };
}

async function inChromium() {
  const program = `
    import { Life } from "./index.js";
    import { openGPU } from "./gpu.js";
    import { trialsOf } from "./trials.js";
    globalThis.trials = trialsOf({ Life, openGPU }, navigator.gpu);
    globalThis.trials.openDefault = async () => (await openGPU({ software: true })).name;`;
  const files = {
    "/": '<!doctype html><script type="module" src="program.js"></script>',
    "/program.js": program,
    "/trials.js": readFileSync(new URL("trials.js", import.meta.url)),
  };
  const headers = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
  const server = await serve(fileURLToPath(new URL("../../../dist", import.meta.url)), { files, headers });
  const browser = await launchChromium(["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"]);
  const page = await browser.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(server.url);
  return {
    async call(...request) {
      const result = await page.evaluate(([name, argument]) => globalThis.trials[name](argument), request);
      expect(complaints.splice(0)).toEqual([]);
      return result;
    },
    close: () => browser.close().then(server.close),
  };
}

const sample = (family, seed) => [family, SAMPLES[family](seed).text];
const FEW_RULES = [sample("small MAP", 1), sample("Generations", 1)];
const MORE_RULES = [
  ["B3/S23", "B3/S23"],
  ["birth on 0", "B013/S1258"],
  ["Hensel", "B2ik3-a4q/S23-q4e"],
  ["eight layers", "B2/S345/C200"],
  sample("History", 1),
  sample("Super", 2),
  sample("@TABLE", 1),
  ["a function", { states: 3, next: (cell, near) => (near.count((cell + 1) % 3) >= 3 ? (cell + 1) % 3 : cell) }],
];

describe.each([
  ["Node", inNode, [...FEW_RULES, ...MORE_RULES]],
  ["Chromium", inChromium, FEW_RULES],
])("in %s", (hostName, start, rules) => {
  let host = null;
  beforeAll(async () => {
    host = await start();
  }, 60_000);
  afterAll(() => host?.close());

  async function expectSameCells(options) {
    const result = await host.call("compare", options);
    const onDevice = options.runs.reduce((sum, generations) => sum + generations);
    expect(result, JSON.stringify(options)).toMatchObject({ wrong: [], onDevice });
    return result;
  }

  test("a software adapter opens only on request, and says its name", async () => {
    expect(await host.call("open")).toEqual({ name: expect.stringMatching(/swiftshader/), isRefusedByDefault: true });
    if (hostName === "Chromium") expect(await host.call("openDefault")).toMatch(/swiftshader/);
  });

  test.each(BOUNDARIES)("a %s field is right at sizes around every edge of the layout", async (boundary) => {
    const widths = [1, 2, 3, 5, 15, 17, 95, 96, 97, 111, 113, 192, 195, 290];
    const heights = [963, 481, 480, 479, 497, 465, 1, 2, 7, 9, 15, 16, 17, 33];
    for (const [index, width] of widths.entries()) {
      for (const height of [heights[index], heights.at(-1 - index)]) {
        await expectSameCells({ rule: SPREADING, boundary, width, height, runs: [1, 16, 35] });
      }
    }
  });

  test.each(rules)("%s is right on each boundary", async (_, rule) => {
    for (const boundary of BOUNDARIES)
      await expectSameCells({ rule, boundary, width: 203, height: 491, runs: [3, 21] });
  });

  test.each(BOUNDARIES)("a %s field that is larger than a binding is split", async (boundary) => {
    const mostBytes = 2 ** 14;
    for (const [rule, width, height] of [
      [SPREADING, 1001, 131],
      [SPREADING, 1150, 500],
      [SPREADING, 7, 4001],
      ["B13/S024/C4", 701, 203],
      ["B13/S024/C4", 90, 2050],
    ]) {
      const { buffers, largest } = await expectSameCells({ rule, boundary, width, height, mostBytes, runs: [2, 67] });
      expect(buffers).toBeGreaterThanOrEqual(4);
      expect(largest).toBeLessThanOrEqual(mostBytes);
    }
  });

  test("an abort leaves the board at the device's last checkpoint", async () => {
    const { onDevice, ...result } = await host.call("interrupt", "abort");
    expect(onDevice).toBeGreaterThan(0);
    expect(result).toEqual({ outcome: "aborted", isRight: true, generation: onDevice });
  });

  test.each(["close", "destroy"])("after %s() in mid-run, the processor carries on", async (how) => {
    const { onDevice, ...result } = await host.call("interrupt", how);
    expect(result).toEqual({ outcome: "complete", isRight: true, generation: 5000 });
    expect([onDevice > 0, onDevice < 5000]).toEqual([true, true]);
  });
});
