// The common tests, and those that need Chromium's emulation or its garbage collector.
import { describe, expect, test } from "vitest";
import { liveCellsOf } from "../../support/naive.js";
import { DESKTOP, PHONE, startChromium } from "../playground/chromium.js";
import { animating, CANVAS } from "./animate.js";
import { element } from "./element.js";
import { GLIDER, PATIENCE, usePages } from "./session.js";

const open = usePages(startChromium);
const devtoolsOf = ({ page }) => page.context().newCDPSession(page);

describe("animate", () => animating(open));
describe("<life-board>", () => element(open));

test.each([1.25, 2])("at a pixel ratio of %d, a canvas is sharp and keeps its size on the page", async (ratio) => {
  const canvases = ["", "width: 400px", "height: 100px", "width: 100px; aspect-ratio: 1"].map(
    (style) => `<canvas width="240" height="120" style="display: block; ${style}"></canvas>`,
  );
  const { run } = await open(canvases.join(""), { ...DESKTOP, deviceScaleFactor: ratio });
  const seen = await run(async () => {
    const canvases = [...document.querySelectorAll("canvas")];
    // Twice, as React does in strict mode.
    for (let time = 0; time < 2; time++) {
      for (const canvas of canvases) animate(new Life(["#..."]), canvas, { cellSize: 8, paused: true });
      await nextFrames(5);
    }
    const sizes = canvases.map((canvas) => [canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height]);
    return { sizes, ink: (await inkOf()).count };
  });
  const sizes = [
    [240, 120],
    [400, 200],
    [200, 100],
    [100, 100],
  ].map((size) => [...size, ...size.map((side) => side * ratio)]);
  expect(seen).toEqual({ sizes, ink: (8 * ratio) ** 2 });
});

test("a canvas that is let go is the page's again, at the size that it had, with its picture", async () => {
  const { run } = await open('<canvas width="200" height="100"></canvas>', { ...DESKTOP, deviceScaleFactor: 2 });
  const seen = await run(async () => {
    const canvas = $("canvas");
    start(new Life(["#."]), { paused: true });
    await nextFrames();
    player.stop();
    const stopped = [canvas.clientWidth, canvas.style.length, await cellsOf(2, 1)];
    canvas.width = 500;
    return [...stopped, canvas.clientWidth, canvas.clientHeight];
  });
  expect(seen).toEqual([200, 0, [[1, 0]], 500, 100]);
});

test.each([
  ["the element stops being editable", () => $("life-board").removeAttribute("editable"), 3, ["load", "edit"]],
  ["the element is moved", () => document.body.prepend($("life-board")), 3, ["load", "edit"]],
  ["another board is set", () => void Object.assign($("life-board"), { life: Life.empty() }), 0, ["load"]],
])("a stroke ends if %s", async (_, change, population, expected) => {
  const { tab, run } = await open('<life-board editable size="20x10" style="width: 400px"></life-board>');
  const { mouse } = tab.page;
  await mouse.move(30, 30);
  await mouse.down();
  await mouse.move(70, 30);
  await run(change);
  await mouse.move(170, 30);
  await mouse.up();
  expect(await run(() => [$("life-board").life.population, events])).toEqual([population, expected]);
});

test("play goes on if the canvas is taken off the page in a stroke, and put back", async () => {
  const { tab, run, eventually } = await open(CANVAS);
  await run(() => start(Life.empty({ width: 9, height: 9 }), { pointer: "draw" }) ?? nextFrames());
  await tab.page.mouse.move(200, 100);
  await tab.page.mouse.down();
  await tab.page.mouse.move(210, 100);
  await run(() => Object.assign(window, { canvas: $("canvas") }).canvas.remove());
  await tab.page.mouse.up();
  const before = await run(() => document.body.append(canvas) ?? player.life.generation);
  await eventually(() => player.life.generation).toBeGreaterThan(before);
});

test("in forced colours, an icon has the colour of its button's text", async () => {
  const body = '<life-board controls style="color: #222">o!</life-board>';
  const { run } = await open(body, { ...DESKTOP, forcedColors: "active" });
  const icon = await run(() => getComputedStyle($("button"), "::before").backgroundColor);
  expect(icon).toBe("rgb(255, 255, 255)");
});

test("a change of pixel ratio is followed", async () => {
  const { tab, run, eventually } = await open(CANVAS, DESKTOP);
  await run(() => animate(new Life(["#"]), $("canvas"), { cellSize: 10, paused: true }) && nextFrames());
  const metrics = { width: 1000, height: 800, deviceScaleFactor: 2, mobile: false };
  await (await devtoolsOf(tab)).send("Emulation.setDeviceMetricsOverride", metrics);
  await eventually(async () => [(await inkOf()).count, $("canvas").width]).toEqual([400, 800]);
});

test("under reduced motion, nothing plays until it is asked to", async () => {
  const body = `${CANVAS}<life-board controls autoplay style="width: 400px">${GLIDER}</life-board>`;
  const { run, click, eventually } = await open(body, { ...DESKTOP, reducedMotion: "reduce" });
  const playing = await run(() => [animate(Life.empty(), $("canvas")).playing, $("life-board").player.playing]);
  expect(playing).toEqual([false, false]);
  await click("[title=Play]");
  await eventually(() => $("life-board").life.generation).toBeGreaterThan(0);
});

test("a finger draws and taps, and a pinch that starts unevenly draws nothing", async () => {
  const { tab, run } = await open('<life-board editable size="18x18"></life-board>', PHONE);
  const devtools = await devtoolsOf(tab);
  const send = (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x: 20 * x + 10, y: 20 * y + 10, id })),
    });
  await send("touchStart", [1, 1]);
  await send("touchEnd");
  await send("touchStart", [3, 5]);
  await send("touchMove", [3, 3]);
  await send("touchEnd");
  await send("touchStart", [8, 8]);
  await send("touchMove", [6, 8]);
  await send("touchStart", [6, 8], [10, 8]);
  await send("touchMove", [3, 8], [13, 8]);
  await send("touchEnd");
  const { rows, events, scrolled } = await run(async () => {
    await nextFrames();
    return { rows: $("life-board").life.toArray(), events, scrolled: scrollY };
  });
  expect(liveCellsOf(rows)).toEqual([[1, 1], ...[3, 4, 5].map((y) => [3, y])]);
  expect([events, scrolled]).toEqual([["load", "edit", "edit"], 0]);
});

test("an element that is removed is freed, and so is the board of a player that is stopped", async () => {
  const { tab, run } = await open(CANVAS, DESKTOP);
  await run(async () => {
    document.body.insertAdjacentHTML("beforeend", "<life-board random autoplay controls editable trails></life-board>");
    const player = animate(Life.parse("3o!"), $("canvas"), { pointer: "draw" });
    await nextFrames(10);
    window.left = [$("life-board"), $("life-board").life, player.life].map((each) => new WeakRef(each));
    $("life-board").remove();
    player.stop();
  });
  const devtools = await devtoolsOf(tab);
  const isAlive = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    return run(() => left.map((each) => !!each.deref()));
  };
  await expect.poll(isAlive, PATIENCE).toEqual([false, false, false]);
});

test("the element needs no inline style or HTML, which a content security policy may refuse", async () => {
  const { run, eventually } = await open("", DESKTOP);
  await run(() => {
    // In a frame, since the policy would refuse the tests' own scripts.
    const content = "style-src 'none'; require-trusted-types-for 'script'";
    const frame = Object.assign(document.createElement("iframe"), {
      srcdoc: `<meta http-equiv="Content-Security-Policy" content="${content}">
        <script type="module" src="element.js"></script><life-board controls>3o!</life-board>`,
    });
    document.body.append(frame);
  });
  await eventually(
    () => $("iframe").contentDocument.querySelector("life-board")?.shadowRoot?.querySelector("button").offsetWidth,
  ).toBe(40);
});
