// A browser, and pages of the tests' own that load the built entries as static files.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { serve } from "../support/browser.js";

export const GLIDER = "bo$2bo$3o!";
export const PATIENCE = { timeout: 30_000, interval: 25 };

const FILES = {
  "/blinker.rle": "#N Blinker\nx = 3, y = 1\n3o!",
  "/block.rle.gz": gzipSync("x = 2, y = 2\n2o$2o!"),
};

/** Runs in the page, before the library loads. */
function equip() {
  const frame = window.requestAnimationFrame.bind(window);
  Object.assign(window, { errors: [], events: [], framesAsked: 0 });
  window.addEventListener("error", ({ message }) => window.errors.push(message));
  window.addEventListener("unhandledrejection", ({ reason }) => window.errors.push(`${reason}`));
  for (const type of ["load", "error", "edit"]) {
    const note = ({ target }) => target.localName === "life-board" && window.events.push(type);
    document.addEventListener(type, note, true);
  }
  window.requestAnimationFrame = (work) => {
    window.framesAsked++;
    return frame(work);
  };
  window.nextFrames = async (count = 3) => {
    while (count--) await new Promise(frame);
  };
  /** How many frames the library asks for in a while. */
  window.activity = async () => {
    await window.nextFrames(5);
    const before = window.framesAsked;
    await window.nextFrames(10);
    return window.framesAsked - before;
  };
  window.$ = (selector) =>
    document.querySelector(selector) ?? document.querySelector("life-board")?.shadowRoot.querySelector(selector);
  /** The colour at the middle of each cell of a grid that is laid over the canvas, after the next frames. */
  window.colorsOf = async (columns, rows, canvas = window.$("canvas")) => {
    await window.nextFrames();
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => {
        const at = 4 * (Math.floor(((y + 0.5) * height) / rows) * width + Math.floor(((x + 0.5) * width) / columns));
        return data.slice(at, at + 4).join();
      }),
    );
  };
  /** The same, with 1 for black. */
  window.cellsOf = async (...grid) =>
    (await window.colorsOf(...grid)).map((row) => row.map((color) => Number(color === "0,0,0,255")));
  /** The box of the canvas's black pixels, and how many there are. */
  window.inkOf = async (canvas = window.$("canvas")) => {
    await window.nextFrames(2);
    const rows = await window.cellsOf(canvas.width, canvas.height, canvas);
    const black = rows.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [{ x, y }] : [])));
    const [x, y] = ["x", "y"].map((axis) => black.reduce((least, point) => Math.min(least, point[axis]), 1e9));
    return { x, y, count: black.length };
  };
  /** Plays a board on the page's canvas, as `player`. */
  window.start = (life, options) => {
    window.player = window.animate(life, window.$("canvas"), options);
  };
  // Firefox runs a test's script apart from the page's, so it is made again here.
  window.run = async (code, argument) => JSON.stringify([await new Function(`return ${code}`)()(JSON.parse(argument))]);
}

const pageOf = (body) => `<!doctype html><meta name="viewport" content="width=device-width">
<script>(${equip})()</script><body style="margin: 0">${body}<script type="module">
  import { Life } from "./index.js";
  import { Life as Mini } from "./mini.js";
  import { Aging, animate } from "./render.js";
  import "./element.js";
  Object.assign(window, { Life, Mini, Aging, animate });
</script>`;

export function usePages(start) {
  const files = { ...FILES };
  let folder: string;
  let browser: Awaited<ReturnType<typeof start>>;
  let server: Awaited<ReturnType<typeof serve>>;
  let count = 0;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "wasm-life-page-"));
    server = await serve("dist", { files });
    browser = await start(folder);
  }, 120_000);
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(folder, { recursive: true, force: true });
  }, 60_000);

  /** Opens a page with this body, at whose top-left corner the body begins. The test fails if it throws an error. */
  return async function open(body, options?) {
    const name = `${++count}.html`;
    files[`/${name}`] = pageOf(body);
    const tab = await browser.newTab(options);
    const run = async (work, argument = null) => {
      const call = [`${work}`, JSON.stringify(argument)];
      return JSON.parse(await tab.evaluate(([code, text]) => window.run(code, text), call))[0];
    };
    onTestFinished(async () => expect(await run(() => errors).finally(tab.close)).toEqual([]));
    await tab.goto(server.url + name);
    await run(() => nextFrames());
    const drag = (...points) => tab.drag(points.map(([x, y]) => ({ x, y })));
    return {
      tab,
      run,
      drag,
      eventually: (work) => expect.poll(() => run(work), PATIENCE),
      async click(selector) {
        const { x, y, width, height } = await run((selector) => $(selector).getBoundingClientRect(), selector);
        await drag([x + width / 2, y + height / 2]);
      },
      async keys(chords) {
        for (const chord of chords.split(" ")) await tab.key(chord);
      },
    };
  };
}
