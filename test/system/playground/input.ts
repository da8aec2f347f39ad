import { expect, test } from "vitest";
import { CELL, cellsOf, eventually } from "./site.js";

export function input({ open }) {
  async function openEmpty() {
    const site = await open();
    await site.press("Clear");
    await site.shows("scale", /^No live cells/);
    return site;
  }

  test("the mouse draws an unbroken line, and erases from a live cell", async () => {
    const { drag, save } = await openEmpty();
    await drag([
      [-2 * CELL, CELL],
      [3 * CELL, CELL],
    ]);
    await drag([
      [0, CELL],
      [CELL, CELL],
    ]);
    expect(cellsOf(await save())).toEqual([-2, -1, 2, 3].map((x) => [x, 1]));
  });

  test("the mouse pans by right-drag or the Move tool, zooms by the wheel, and Fit undoes both", async () => {
    const { tab, at, pauseOn, press, drag, pixels, shows } = await open();
    await pauseOn("Pulsar");
    const { box } = await pixels();
    await drag(
      [
        [0, 0],
        [40, 20],
      ],
      "right",
    );
    await press("Move");
    await drag([
      [0, 0],
      [5, 5],
    ]);
    expect((await pixels()).box).toMatchObject({ left: box.left + 45, top: box.top + 25 });
    await tab.wheel(at(0, 0), 100);
    await shows("scale", /zoom 12:1$/);
    await press("Fit");
    expect((await pixels()).box).toEqual(box);
  });

  test("the mouse draws nothing outside a field", async () => {
    const { paste, drag, shows, text } = await open();
    await paste("x = 0, y = 0, rule = B3/S23:P5,5\n!");
    await shows("scale", /^5 by 5/);
    await drag([
      [-9 * CELL, 0],
      [9 * CELL, 0],
    ]);
    await shows("population", "5");
    expect(await text("notice-text")).toBe("");
  });

  test("drawing while zoomed far out gives a hint, until the zoom changes", async () => {
    const { paste, drag, press, shows, save } = await open();
    await paste("o9000bo!");
    await shows("scale", /zoom 1:16$/);
    await drag([
      [0, 50],
      [30, 50],
    ]);
    await shows("hint", /^Zoom in to draw/);
    expect((await save()).population).toBe(2);
    await press("Zoom in");
    await shows("hint", "");
  });

  test("the keyboard alone draws, runs and zooms, and works a button that it has reached", async () => {
    const { focus, keys, shows, save } = await openEmpty();
    await focus("board");
    await keys("Enter Shift+ArrowRight Enter Shift+ArrowRight Enter n - ]");
    await shows("scale", "1 by 3 cells · zoom 12:1");
    await shows("speed-label", "1 a frame");
    expect(cellsOf(await save())).toEqual([-1, 0, 1].map((y) => [1, y]));
    await focus("play");
    await keys("Tab Space Space");
    await shows("generation", "3");
    await shows("play", "Play");
  });

  test("an arrow pans after the rule menu was clicked and left as it was", async () => {
    const { tab, pauseOn, keys, focus, save, pixels } = await open();
    await pauseOn("Pulsar");
    const { top } = (await pixels()).box;
    // A real click would open a menu that a headless browser cannot close.
    await tab.evaluate(() => document.getElementById("named-rule").dispatchEvent(new Event("pointerdown")));
    await focus("named-rule");
    await keys("ArrowDown");
    await eventually(async () => (await pixels()).box.top).toBe(top - 64);
    expect((await save()).rule).toBe("B3/S23");
  });

  test("after a click on the arrow of a number box, an arrow key pans", async () => {
    const { tab, pauseOn, press, keys, property, pixels } = await open();
    await pauseOn("Pulsar");
    await press("Width");
    const { top } = (await pixels()).box;
    // Browsers put a box's arrows in different places, so this does what a click on one does.
    const width = await tab.evaluate(() => {
      const box = document.getElementById("width");
      box.stepUp();
      box.dispatchEvent(new Event("change"));
      return box.value;
    });
    await keys("ArrowDown");
    await eventually(async () => (await pixels()).box.top).toBe(top - 64);
    expect(await property("width", "value")).toBe(width);
  });

  test("after a click on a control, Space plays or pauses and an arrow pans", async () => {
    const { press, keys, shows, save, pixels, download } = await open();
    for (const click of [() => press("Random fill"), () => press("Pulsar"), () => download("Save RLE")]) {
      await click();
      await keys("Space");
      await shows("play", "Play");
      await keys("Space");
      await shows("play", "Pause");
    }
    await press("Pause", "Bounded");
    await shows("scale", /^256 by 192/);
    const { left } = (await pixels()).box;
    await keys("ArrowRight");
    await eventually(async () => (await pixels()).box.left).toBe(left - 64);
    expect((await save()).boundary).toBe("bounded");
  });
}
