import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { picture, runField, runPlane, sorted } from "../support/naive.js";
import { DESKTOP, eventually, PHONE, startPlayground, visit } from "./playground-driver.js";
import { launchChromium } from "./support/browser.js";

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
/** The side of a cell on an empty board, in the page's pixels. */
const CELL = 16;

const browser = await launchChromium();
const server = await startPlayground();
afterAll(() => Promise.all([browser.close(), server.close()]));

const open = (options) => visit(browser, server.url, options);
const cellsOf = (life) => sorted(life.liveCells());

async function openEmpty(options) {
  const site = await open(options);
  await site.press("Clear");
  await site.shows("population", "0");
  await site.page.evaluate(() => scrollTo(0, 0));
  return site;
}

/** Runs a classic at doubling speed until it is past a generation, then at the slowest. */
async function doublePast(classic, generation) {
  const site = await open();
  await site.press(classic);
  await site.page.getByLabel("Speed").press("End");
  await site.press("Play");
  await eventually(site.generation).toBeGreaterThan(generation);
  await site.page.getByLabel("Speed").press("Home");
  return site;
}

async function dragMouse({ page, at }, from, to, button = "left") {
  await page.mouse.move(at(...from).x, at(...from).y);
  await page.mouse.down({ button });
  await page.mouse.move(at(...to).x, at(...to).y);
  await page.mouse.up({ button });
}

test("the server listens on loopback, and serves only the page's files", async () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect((await fetch(`${server.url}?from=readme`)).status).toBe(200);
  expect((await fetch(`${server.url}package.json`)).status).toBe(404);
});

describe("running", () => {
  test("the glider gun plays at once, with a measured speed and a plot, and pauses", async () => {
    const { page, press, shows, generation } = await open({ ...DESKTOP, reducedMotion: "no-preference" });
    await shows("rate", /^\d/);
    await shows("plot-range", /^\d+ to \d+ alive$/);
    await press("Pause");
    await shows("rate", "–");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const paused = await generation();
    await press("Step");
    await eventually(generation).toBe(paused + 1n);
  });

  test("steps match the naive stepper, and Rewind goes back to the start", async () => {
    const { page, press, shows, save } = await open();
    await press("Acorn");
    const start = cellsOf(await save());
    for (let count = 0; count < 12; count++) await page.keyboard.press("n");
    await shows("generation", "12");
    expect(cellsOf(await save())).toEqual(runPlane(start, 12));
    await press("Rewind");
    await shows("generation", "0");
    expect(cellsOf(await save())).toEqual(start);
  });

  test("at doubling speed the view follows a glider far past 2^53, at full zoom", async () => {
    const { shows, liveBox } = await doublePast("Glider", 2n ** 70n);
    await shows("generation", /× 10/);
    const { left, right } = await liveBox();
    expect(right - left).toBe(3 * CELL - 1);
  });

  test("a quadratically growing pattern stays wholly in view", async () => {
    const { shows, liveBox } = await doublePast("Max", 2n ** 20n);
    await shows("scale", /zoom 1:2\D+$/);
    const { margin, left, right } = await liveBox();
    expect(margin).toBeGreaterThan(0);
    expect(right - left).toBeGreaterThan(200);
  });

  test("a run of many minutes shows its progress, and can be paused", async () => {
    const { page, press, shows, generation } = await open();
    await page.getByLabel("Toroidal").check();
    await page.getByLabel("Width").fill("8192");
    await page.getByLabel("Height").fill("8192");
    await press("Random fill");
    await page.getByLabel("Speed").press("End");
    await page.getByLabel("Speed").press("ArrowLeft");
    await shows("speed-label", "65,536 a frame");
    await press("Play");
    await eventually(generation).toBeGreaterThan(10n);
    await press("Pause");
    await shows("play", "Play");
    expect(await generation()).toBeLessThan(65_536n);
    await press("Pulsar");
    await shows("population", "48");
  });
});

describe("the mouse", () => {
  test("draws an unbroken line, and erases from a live cell", async () => {
    const site = await openEmpty();
    await dragMouse(site, [-2 * CELL, CELL], [3 * CELL, CELL]);
    await dragMouse(site, [0, CELL], [CELL, CELL]);
    expect(cellsOf(await site.save())).toEqual([-2, -1, 2, 3].map((x) => [x, 1]));
  });

  test("pans by right-drag or the Move tool, zooms by the wheel, and Fit undoes both", async () => {
    const site = await open();
    const before = await site.liveBox();
    await dragMouse(site, [0, 0], [40, 20], "right");
    await site.page.getByLabel("Move").check();
    await dragMouse(site, [0, 0], [5, 5]);
    expect(await site.liveBox()).toMatchObject({ left: before.left + 45, top: before.top + 25 });
    await site.page.mouse.wheel(0, 100);
    await site.shows("scale", /zoom 12:1$/);
    await site.press("Fit");
    expect(await site.liveBox()).toEqual(before);
  });

  test("draws nothing outside a field", async () => {
    const site = await openEmpty();
    await site.page.getByLabel("Width").fill("5");
    await site.page.getByLabel("Height").fill("5");
    await site.page.getByLabel("Bounded", { exact: true }).check();
    await dragMouse(site, [-9 * CELL, 0], [9 * CELL, 0]);
    await site.shows("population", "5");
    expect(await site.text("notice-text")).toBe("");
  });
});

test("the keyboard alone draws, runs and zooms", async () => {
  const { page, shows, save } = await openEmpty();
  await page.getByLabel("Board").focus();
  for (const key of "Enter Shift+ArrowRight Enter Shift+ArrowRight Enter n - ]".split(" ")) {
    await page.keyboard.press(key);
  }
  await shows("scale", "1 by 3 cells · zoom 12:1");
  await shows("speed-label", "1 a frame");
  expect(cellsOf(await save())).toEqual([-1, 0, 1].map((y) => [1, y]));
  await page.getByLabel("Board").press("Space");
  await shows("play", "Pause");
});

describe("on a phone", () => {
  test("a tap flips a cell, and a pinch zooms without drawing", async () => {
    const { page, at, shows, save } = await openEmpty(PHONE);
    await page.touchscreen.tap(at(2 * CELL, -CELL).x, at(2 * CELL, -CELL).y);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((x, id) => ({ ...at(x, 0), id })) });
    await touch("touchStart", -40);
    await touch("touchStart", -40, 40);
    await touch("touchMove", -88, 88);
    await touch("touchEnd");
    await shows("scale", /zoom 32:1$/);
    expect(cellsOf(await save())).toEqual([[2, -1]]);
  });

  test("nothing is wider than the screen, and Play is in view", async () => {
    const { page } = await open(PHONE);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    const { y, height } = await page.locator("#play").boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  });
});

describe("settings", () => {
  test("rule and boundary change during play", async () => {
    const { page, press, save, generation } = await open();
    await press("Play");
    await page.getByLabel("Named rule").selectOption("HighLife");
    await page.getByLabel("Toroidal").check();
    const saved = await save();
    expect(saved).toMatchObject({ rule: "B36/S23", boundary: "toroidal", width: 256, height: 192 });
    await eventually(generation).toBeGreaterThan(saved.exact.generation);
  });

  test("every named rule is accepted, and a typed rule is recognised by name", async () => {
    const { page } = await open();
    const rules = await page.locator("#named-rule :enabled").evaluateAll((list) => list.map(({ value }) => value));
    expect(rules.map((rule) => Life.empty({ rule }).rule)).toEqual(rules);
    await page.getByLabel("Rule", { exact: true }).fill("/2");
    await page.keyboard.press("Enter");
    await eventually(() => page.locator("#named-rule :checked").textContent()).toBe("Seeds");
  });

  test("a random field has the size and density asked for, and runs on its boundary", async () => {
    const { page, press, save } = await open();
    await page.getByLabel("Bounded", { exact: true }).check();
    await page.getByLabel("Alive").fill("70");
    await press("Random fill");
    const soup = await save();
    expect(soup.population / (256 * 192)).toBeCloseTo(0.7, 1);
    await press("Step");
    expect((await save()).toArray()).toEqual(runField(soup.toArray(), "bounded", 1));
  });

  test("a resized torus gains an empty margin", async () => {
    const { page, receive, save } = await open();
    await receive("paste", "x = 3, y = 3, rule = B3/S23:T3,3\nbo$2bo$3o!");
    await eventually(() => page.getByLabel("Width").inputValue()).toBe("3");
    await page.getByLabel("Width").fill("7");
    await page.keyboard.press("Tab");
    expect((await save()).toArray()).toEqual(picture("0001000/0000100/0011100"));
  });
});

describe("files", () => {
  test("a pattern arrives by paste, drop, dialog or gzipped file, and leaves as macrocell", async () => {
    const { page, press, receive, shows, save } = await open();
    await receive("paste", "xs4_33");
    await shows("population", "4");
    await receive("drop", "OOO", "blinker.cells");
    await shows("pattern-name", "blinker");
    await press("Paste…");
    await page.getByLabel("Pattern text").fill("6o!");
    await press("Load");
    await shows("population", "6");
    const file = { name: "glider.rle.gz", mimeType: "application/gzip", buffer: gzipSync(GLIDER) };
    await page.setInputFiles("#file", file);
    expect((await save("Save macrocell")).toArray()).toEqual(picture("010/001/111"));
  });

  test("a file's name and comments stay text", async () => {
    const { page, receive, shows } = await open();
    await receive("paste", `#N <img src=x>\n#C <b>bold</b>\n${GLIDER}`);
    await shows("pattern-name", "<img src=x>");
    await shows("pattern-note", "<b>bold</b>");
    expect(await page.locator("#caption :is(img, b)").count()).toBe(0);
  });
});

describe("errors are shown in words, and the board stays", () => {
  test("for a broken file, until a good one comes", async () => {
    const { page, receive, shows } = await open();
    await receive("paste", "x = 3, y = 3\nbo$2b?o!");
    await shows("notice-text", /^Line 2: /);
    await shows("population", "36");
    expect(await page.getByRole("alert").isVisible()).toBe(true);
    await receive("paste", GLIDER);
    await eventually(() => page.getByRole("alert").isVisible()).toBe(false);
  });

  test("for a rule or boundary that cannot be had", async () => {
    const { page, receive, shows, save } = await open();
    await page.getByLabel("Rule", { exact: true }).fill("B0/S8");
    await page.keyboard.press("Enter");
    await shows("notice-text", /birth on 0/);
    await receive("drop", "o9000bo!");
    await page.getByLabel("Toroidal").click();
    await shows("notice-text", /do not fit/);
    expect(await page.getByLabel("Unbounded").isChecked()).toBe(true);
    expect(await save()).toMatchObject({ rule: "B3/S23", boundary: "unbounded", population: 2 });
  });

  test("for a run that reaches a limit, which also pauses", async () => {
    const { press, receive, shows } = await open();
    await receive("paste", `#CXRLE Gen=${2n ** 500n - 3n}\n${GLIDER}`);
    await press("Play");
    await shows("notice-text", /the limit is 2\^500/);
    await shows("play", "Play");
  });

  test("for a browser without WebAssembly", async () => {
    const { page, shows } = await open();
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.reload();
    await shows("notice-text", /WebAssembly/);
  });
});
