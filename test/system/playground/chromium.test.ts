// The common tests, and those that need Chromium's emulation or its list of workers.
import { describe, expect, test } from "vitest";
import { DESKTOP, PHONE, startChromium } from "./chromium.js";
import { useBrowser } from "./session.js";
import { CELL, cellsOf, eventually } from "./site.js";
import { describePlayground } from "./suites.js";

const session = useBrowser(startChromium);
const { open, openAt } = session;

describePlayground(session);

describe("on a phone", () => {
  async function openPhone() {
    const site = await open(PHONE);
    const { page } = site.tab;
    const devtools = await page.context().newCDPSession(page);
    const send = (type, points) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...site.at(...point), id })),
      });
    return {
      ...site,
      boardTop: async () => (await page.locator("#board").boundingBox()).y,
      frame: () => page.evaluate(() => new Promise((resolve) => window.requestAnimationFrame(resolve))),
      /** Each argument is where the fingers are at one moment, or a wait in milliseconds. */
      async touch(...moments) {
        let fingers = 0;
        for (const moment of moments) {
          if (typeof moment === "number") await page.waitForTimeout(moment);
          else await send(moment.length === fingers ? "touchMove" : "touchStart", moment);
          fingers = moment.length ?? fingers;
        }
        await send("touchEnd", []);
      },
    };
  }

  test("a swipe up on the board scrolls the page, and draws nothing", async () => {
    const { press, touch, boardTop, shows, property } = await openPhone();
    await press("Clear");
    await shows("population", "0");
    const top = await boardTop();
    await touch(...[100, 70, 40, 0, -50, -100].map((y) => [[0, y]]));
    await eventually(boardTop).toBeLessThan(top - 100);
    // The page may still be gliding, so no button can be hit.
    expect(await property("undo", "title")).toContain("clearing");
  });

  test("turned upright, a finger scrolls, unless a tool has been chosen", async () => {
    const sideways = { width: 844, height: 390 };
    const { tab, press } = await open({ ...PHONE, viewport: sideways });
    const toolAt = async (viewport) => {
      await tab.page.setViewportSize(viewport);
      await eventually(() => tab.evaluate(() => window.innerWidth)).toBe(viewport.width);
      // A media query reports its change just before the next frame.
      await tab.evaluate(() => new Promise((resolve) => window.requestAnimationFrame(resolve)));
      return tab.page.locator("#tool :checked").inputValue();
    };
    expect(await toolAt(PHONE.viewport)).toBe("scroll");
    expect(await toolAt(sideways)).toBe("draw");
    await press("Move");
    expect(await toolAt(PHONE.viewport)).toBe("move");
  });

  test("Random fill and Paste bring the board into view", async () => {
    const { press, enter, boardTop, shows } = await openPhone();
    await press("Random fill");
    await shows("pattern-name", "Random soup");
    await eventually(boardTop).toBeGreaterThan(0);
    await press("Paste…");
    expect(await boardTop()).toBeLessThan(0);
    await enter("Pattern text", "3o!");
    await press("Load");
    await shows("population", "3");
    await eventually(boardTop).toBeGreaterThan(0);
  });

  test("a change of boundary, size or rule brings the board into view, but not while a box is typed in", async () => {
    const { press, enter, chooseRule, keys, pointAt, boardTop, shows, frame } = await openPhone();
    await press("Bounded");
    await eventually(boardTop).toBeGreaterThan(0);
    await enter("Width", "300", "Tab");
    await shows("scale", /^300 by/);
    await frame();
    expect(await boardTop()).toBeLessThan(0);
    await keys("9 0 Enter");
    await shows("scale", /^300 by 90/);
    await eventually(boardTop).toBeGreaterThan(0);
    await pointAt("Clear");
    await chooseRule("HighLife");
    await eventually(boardTop).toBeGreaterThan(0);
  });

  test("a tap that leaves a box still reaches its control, and a tap on Undo brings the cells back", async () => {
    const { tab, paste, enter, pointAt, boardTop, shows, save } = await openPhone();
    const tap = async (name) => {
      const { x, y } = await pointAt(name);
      await tab.page.touchscreen.tap(x, y);
    };
    await paste("x = 9, y = 1, rule = B3/S23:T20,9\n9o!");
    await shows("population", "9");
    await enter("Width", "5", "End");
    await tap("Bounded");
    await shows("boundary-note", /^Dead cells/);
    await eventually(boardTop).toBeGreaterThan(0);
    await tap("Undo");
    await shows("scale", /^20 by 9/);
    expect(await save()).toMatchObject({ grid: "T20,9", population: 9 });
  });

  test.each(["board", "step"])("the second tap of a double tap does not land on #%s", async (id) => {
    const { tab, press, stopClock, boardTop, shows, save, property } = await openPhone();
    await press("Pause", "Draw");
    await stopClock();
    // The classic is scrolled to where the other will be after the page's jump.
    const { x, y } = await tab.evaluate((id) => {
      const under = document.getElementById(id).getBoundingClientRect();
      const classic = document.querySelector("#classics :nth-child(2)").getBoundingClientRect();
      const y = under.y + under.height / 2;
      window.scrollTo(0, classic.y + classic.height / 2 - y);
      return { x: classic.x + classic.width / 2, y };
    }, id);
    await tab.page.touchscreen.tap(x, y);
    await shows("pattern-name", "Glider");
    await eventually(() => tab.evaluate(() => window.scrollY)).toBe(0);
    expect(await boardTop()).toBeGreaterThan(0);
    const under = await tab.evaluate(({ x, y }) => document.elementsFromPoint(x, y).map(({ id }) => id), { x, y });
    expect(under).toContain(id);
    await tab.page.touchscreen.tap(x, y);
    expect(await save()).toMatchObject({ population: 5, generation: 0 });
    expect(await property("undo", "title")).toContain("change of pattern");
  });

  test("a scroll that starts on the slider keeps the speed, which a tap or a slide changes", async () => {
    const { tab, at, touch, boardTop, shows, text, property } = await openPhone();
    const { x, y, width, height } = await tab.page.locator("#speed").boundingBox();
    const centre = at(0, 0);
    const on = (share, up = 0) => [[x + share * width - centre.x, y + height / 2 - up - centre.y]];
    await touch(on(0.02));
    await shows("speed-label", "2 a second");
    await touch(on(0.02), on(0.2), on(0.3), on(0.4));
    await shows("speed-label", "2 a frame");
    const top = await boardTop();
    await touch(...[0, 30, 60, 100, 150, 200].map((up) => on(0.8, up)));
    await eventually(boardTop).toBeLessThan(top - 100);
    expect([await text("speed-label"), await property("speed", "value")]).toEqual(["2 a frame", "4"]);
  });

  test("with Draw a finger draws, and a pinch zooms without drawing", async () => {
    const { press, touch, shows, save } = await openPhone();
    await press("Clear");
    await shows("population", "0");
    await touch([[0, 0]]);
    await shows("hint", /^Choose Draw/);
    await press("Draw");
    await touch([[2 * CELL, -CELL]]);
    await touch([[0, 3 * CELL]], [[0, 2 * CELL]], [[0, CELL]]);
    await touch(
      [
        [-40, 0],
        [40, 0],
      ],
      [
        [-88, 0],
        [88, 0],
      ],
    );
    await shows("scale", /zoom 32:1$/);
    expect(cellsOf(await save())).toEqual([
      [2, -1],
      [0, 1],
      [0, 2],
      [0, 3],
    ]);
  });

  test("a pinch whose first finger has a start draws nothing, and leaves the history alone", async () => {
    const { press, touch, shows, property } = await openPhone();
    await press("Clear");
    await shows("population", "0");
    await press("Draw");
    const spans = [40, 88].map((reach) => [
      [-reach, 0],
      [reach, 0],
    ]);
    await touch([[0, 0]], [[-20, 0]], [[-40, 0]], ...spans);
    await shows("scale", /^No live cells · zoom 32:1$/);
    expect(await property("undo", "title")).toContain("clearing");
  });

  test("a second finger does not take back a stroke that has gone on for a while", async () => {
    const { press, touch, shows } = await openPhone();
    await press("Clear");
    await shows("population", "0");
    await press("Draw");
    const end = [0, 4 * CELL];
    await touch([[0, 0]], [[0, 2 * CELL]], 1600, [end], [end, [60, 0]]);
    await shows("population", "5");
  });

  test("held sideways, a third of the screen shows the board with nothing over it, and Play is in view", async () => {
    const viewport = { width: 740, height: 360 };
    const { tab, press, shows } = await open({ ...PHONE, viewport });
    await press("Wire clock");
    await shows("pattern-name", "Wire clock");
    const [caption, foot] = await Promise.all(["#caption", "#foot"].map((id) => tab.page.locator(id).boundingBox()));
    expect(foot.y - caption.y - caption.height).toBeGreaterThan(viewport.height / 3);
    const play = await tab.page.locator("#play").boundingBox();
    expect(play.y + play.height).toBeLessThanOrEqual(viewport.height);
  });

  test("held sideways, the board has the height of the screen, and stays in view beside the settings", async () => {
    const { tab, press, pointAt } = await open(PHONE);
    for (const [width, height] of [
      [667, 375],
      [844, 340],
      [844, 390],
      [915, 412],
      [932, 430],
    ]) {
      await tab.page.setViewportSize({ width, height });
      for (const control of ["Follow", "Save GIF"]) {
        await pointAt(control);
        const board = await tab.page.locator("#board").boundingBox();
        expect([board.y, board.height, board.width > width / 2].map(Math.round)).toEqual([0, height, 1]);
      }
      await press("Step");
      expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });

  test("nothing is wider than the screen, and Play is in view", async () => {
    const { page } = (await open(PHONE)).tab;
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    const { y, height } = await page.locator("#play").boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  });
});

test("the page waits for someone who asks for less motion", async () => {
  const { text, save } = await openAt("", { ...DESKTOP, reducedMotion: "reduce" });
  expect([await text("play"), (await save()).generation]).toEqual(["Play", 0]);
});

test("a browser without WebAssembly is told so", async () => {
  const { tab, shows } = await open(DESKTOP);
  await tab.page.addInitScript(() => delete globalThis.WebAssembly);
  await tab.reload();
  await shows("notice-text", /^This browser cannot run the playground, which needs WebAssembly/);
});

test("a GIF that would take hours can be cancelled, which ends its worker", async () => {
  const { tab, press, chooseRule, focus, keys, shows } = await open();
  await press("Pause");
  await chooseRule("Seeds");
  await press("Random fill");
  await focus("speed");
  await keys("End ArrowLeft");
  await press("Save GIF");
  await eventually(() => tab.page.workers().length).toBe(1);
  // A change to the board closes other notices.
  await press("Acorn");
  await shows("pattern-name", "Acorn");
  await press("Cancel");
  await eventually(() => tab.page.workers().length).toBe(0);
  await shows("notice-text", "");
});
