import { expect, test } from "vitest";
import { runPlane } from "../../support/naive.js";
import { CELL, cellsOf, eventually, GLIDER } from "./site.js";

export function running({ open }) {
  /** Runs a classic at doubling speed until it is past a generation, then at the slowest. */
  async function doublePast(classic, generation) {
    const site = await open();
    await site.press(classic);
    await site.focus("speed");
    await site.keys("End");
    await eventually(site.generation).toBeGreaterThan(generation);
    await site.keys("Home");
    return site;
  }

  test("the glider gun plays at once, with a measured speed and a plot, and pauses", async () => {
    const { press, shows, generation, save } = await open();
    await shows("rate", /^\d/);
    await shows("plot-range", /^\d+ to \d+ alive$/);
    await press("Pause");
    await shows("rate", "–");
    const paused = (await save()).exact.generation;
    await press("Step");
    await eventually(generation).toBe(paused + 1n);
  });

  test("steps match the naive stepper, and Rewind goes back to the start", async () => {
    const { press, keys, shows, save } = await open();
    await press("Pause", "Acorn");
    const start = cellsOf(await save());
    await keys("n n n n n n");
    expect(cellsOf(await save())).toEqual(runPlane(start, 6));
    await press("Rewind");
    await shows("generation", "0");
    expect(cellsOf(await save())).toEqual(start);
  });

  test("at doubling speed the view follows a glider far past 2^53, at full zoom", async () => {
    const { shows, pixels } = await doublePast("Glider", 2n ** 60n);
    await shows("generation", /× 10/);
    const { left, right } = (await pixels()).box;
    expect(right - left).toBe(3 * CELL - 1);
  });

  test("a quadratically growing pattern stays wholly in view", async () => {
    const { shows, pixels } = await doublePast("Max", 2n ** 20n);
    await shows("scale", /zoom 1:2\D+$/);
    const { margin, box } = await pixels();
    expect(margin).toBeGreaterThan(0);
    expect(box.right - box.left).toBeGreaterThan(200);
  });

  test("a run of many minutes shows its progress, and can be paused", async () => {
    const { press, enter, focus, keys, shows, generation } = await open();
    await press("Pause");
    await enter("Width", "4096", "Tab");
    await enter("Height", "4096");
    await press("Random fill");
    await focus("speed");
    await keys("End ArrowLeft");
    await shows("speed-label", "65,536 a frame");
    await shows("generation", "0");
    await press("Play");
    await eventually(generation).toBeGreaterThan(10n);
    await press("Pause");
    await shows("play", "Play");
    expect(await generation()).toBeLessThan(65_536n);
    await press("Pulsar");
    await shows("population", "48");
  });

  test("a run that reaches a limit says so, and pauses", async () => {
    const { press, paste, shows } = await open();
    await paste(`#CXRLE Gen=${2n ** 500n - 3n}\n${GLIDER}`);
    await press("Play");
    await shows("notice-text", "The board has reached the playground's limit on size, distance or generations.");
    await shows("play", "Play");
  });

  test.each([
    ["Rewind", [], ["Rewind"]],
    ["Rewind after a step", ["Step"], ["Rewind"]],
    ["Undo of a step", ["Step"], ["Undo"]],
    ["Undo of a load", ["Acorn"], ["Undo"]],
  ])("after a pan away, %s shows the pattern", async (_, before, after) => {
    const { pauseOn, press, keys, pixels } = await open();
    await pauseOn("Pulsar");
    const { box } = await pixels();
    await press(...before);
    await keys("ArrowRight ".repeat(12).trim());
    await eventually(async () => (await pixels()).box.right).toBe(0);
    await press(...after);
    await eventually(async () => (await pixels()).box).toEqual(box);
  });

  test("Rewind leaves a view that shows the pattern, and Undo one where a stroke was", async () => {
    const { pauseOn, press, keys, drag, shows, pixels } = await open();
    await pauseOn("Pulsar");
    await keys("ArrowRight");
    const { box } = await pixels();
    await press("Step");
    await shows("population", "56");
    await press("Rewind");
    await shows("population", "48");
    expect((await pixels()).box).toEqual(box);
    await keys("ArrowRight ".repeat(12).trim());
    await drag([[0, 0]]);
    await shows("population", "49");
    await press("Undo");
    await shows("population", "48");
    expect((await pixels()).box.right).toBe(0);
  });
}
