// What `wasm-life/render` leaves to the browser, in Chromium and Firefox: stretching rows, and reading colours.
// The reference is the browser's own fillRect.
import { tmpdir } from "node:os";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startChromium } from "./playground/chromium.js";
import { startFirefox } from "./playground/firefox.js";
import { serve } from "./support/browser.js";

const PAGE = `<!doctype html><body><script type="module">
  import { Life } from "./dist/index.js";
  import * as render from "./dist/render.js";

  const blank = (width, height) => Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  /** Each cell and each piece of grid line is a rectangle of its own. */
  function fillCells(life, context, { cellSize, gap = 0, liveColor = "#000", deadColor = "#fff", gridColor = "#888" }) {
    const edge = (index) => Math.round(index * (cellSize + gap));
    const line = gap && Math.max(Math.floor(gap), 1);
    const fill = (color, left, top, right, bottom) => {
      context.fillStyle = color;
      context.fillRect(left, top, right - left, bottom - top);
    };
    life.toArray().forEach((row, y) => row.forEach((cell, x) => {
      const [right, bottom] = [edge(x + 1) - line, edge(y + 1) - line];
      const end = x + 1 < life.width ? right + line : right;
      fill(cell ? liveColor : deadColor, edge(x), edge(y), right, bottom);
      fill(gridColor, right, edge(y), end, bottom);
      if (y + 1 < life.height) fill(gridColor, edge(x), bottom, end, bottom + line);
    }));
  }
  /** The largest difference in any channel between what two functions paint over a backdrop. */
  function difference(width, height, one, other) {
    const [first, second] = [one, other].map((paint) => {
      const context = blank(width, height);
      context.fillStyle = "#fc0";
      context.fillRect(0, 0, width, height);
      paint(context);
      return context.getImageData(0, 0, width, height).data;
    });
    return first.reduce((most, value, index) => Math.max(most, Math.abs(value - second[index])), 0);
  }
  function drawError(life, options, width, height, prepare, reference = fillCells) {
    const using = (paint) => (context) => (prepare?.(context), paint(life, context, options));
    return difference(width, height, using(render.draw), using(reference));
  }
  /** Draws the picture as one image, which can have no joins. */
  function drawAsImage(life, context, options) {
    const image = render.toImageData(life, options);
    const source = blank(image.width, image.height);
    source.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(source.canvas, 0, 0);
  }
  const soup = (width, height) => Life.random({ width, height, seed: 7 });
  function messageOf(work) {
    try {
      work();
    } catch (error) {
      return error.message;
    }
  }
  Object.assign(globalThis, render, { Life, blank, fillCells, drawError, drawAsImage, soup, messageOf });
</script>`;

const WORKER = `import { Life } from "./dist/index.js";
  import { toImageData } from "./dist/render.js";
  postMessage([...toImageData(new Life([[1]]), { liveColor: "color(srgb 0.2 0.4 0.6 / 0.2)" }).data]);`;

const server = await serve(".", { files: { "/": PAGE, "/worker.js": WORKER } });
afterAll(() => server.close());

describe.each([
  ["Chromium", startChromium],
  ["Firefox", startFirefox],
])("in %s", (_, start) => {
  let browser: Awaited<ReturnType<typeof start>>;
  let tab: Awaited<ReturnType<typeof browser.newTab>>;
  beforeAll(async () => {
    browser = await start(tmpdir());
    tab = await browser.newTab();
    await tab.goto(server.url);
  }, 120_000);
  afterAll(() => browser?.close());

  test.each([
    [2, 1],
    [16, 2],
    [0.8, 0],
    [1.25, 0],
    [7.5, 0],
    [5, 1.25],
    [3.2, 0.8],
    [0.8, 1],
  ])("cells of %f pixels with a gap of %f are exact, as they are moved, scaled and clipped", async (cellSize, gap) => {
    const errors = await tab.evaluate(
      (size) =>
        [
          () => {},
          (context) => context.translate(-7, 11),
          (context) => context.scale(2, 3),
          (context) => context.clip(new Path2D("M5 5h20v9H5z")),
        ].flatMap((prepare) =>
          [{}, { gridColor: "transparent" }, { deadColor: "transparent" }].map((colors) =>
            drawError(soup(21, 17), { ...size, ...colors }, 150, 130, prepare),
          ),
        ),
      { cellSize, gap },
    );
    expect(errors).toEqual(Array(12).fill(0));
  });

  test("fractional cells do not drift across tiles, even where only a far tile is on the canvas", async () => {
    const errors = await tab.evaluate(() => [
      drawError(soup(7000, 3), { cellSize: 1.3 }, 9200, 6),
      drawError(soup(3, 4200), { cellSize: 1.3 }, 6, 5500),
      drawError(soup(2200, 2), { cellSize: 2.6, gap: 1.3 }, 8600, 9),
      drawError(soup(2, 2200), { cellSize: 2.6, gap: 1.3 }, 9, 8600),
      drawError(soup(2200, 2), { cellSize: 7.7 }, 400, 20, (context) => context.translate(-16_200, 0)),
      drawError(soup(2, 4200), { cellSize: 1.3 }, 9, 400, (context) => context.setTransform(2, 0, 0, 2, 0, -10_400)),
    ]);
    expect(errors).toEqual(Array(6).fill(0));
  });

  test("cells that are wider than a tile are exact", async () => {
    const error = await tab.evaluate(() => drawError(soup(3, 1), { cellSize: 8200.5, gap: 1 }, 16_500, 2));
    expect(error).toBe(0);
  });

  test("translucent cells and lines are each laid once, and never over each other", async () => {
    const errors = await tab.evaluate(() =>
      [1, 0.5].flatMap((globalAlpha) =>
        [{}, { gridColor: "#f008" }, { liveColor: "#0000ff80", deadColor: "#00800040" }].map((colors) =>
          drawError(soup(9, 9), { cellSize: 3, gap: 2, ...colors }, 50, 50, (context) =>
            Object.assign(context, { globalAlpha }),
          ),
        ),
      ),
    );
    // The browser rounds premultiplied colours.
    expect(Math.max(...errors)).toBeLessThanOrEqual(2);
  });

  test("upright and level lines are of exactly one colour, however translucent", async () => {
    const errors = await tab.evaluate(() =>
      ["#8884", "#1357bd9f", "#fedcba11"].map((gridColor) =>
        drawError(soup(5, 5), { cellSize: 3, gap: 1, gridColor }, 20, 20, undefined, drawAsImage),
      ),
    );
    expect(errors).toEqual([0, 0, 0]);
  });

  test("rows leave no joins under a fractional or turned transform, a shadow, a filter or a blend", async () => {
    const errors = await tab.evaluate(() =>
      [
        (context) => context.scale(1.25, 1.25),
        (context) => context.translate(0.25, 0.25),
        (context) => context.rotate(0.3),
        (context) => Object.assign(context, { shadowColor: "red", shadowOffsetY: -3 }),
        (context) => Object.assign(context, { filter: "blur(1px)" }),
        (context) => Object.assign(context, { globalCompositeOperation: "destination-in" }),
      ].map((prepare) => drawError(soup(9, 9), { cellSize: 3, gap: 1 }, 60, 60, prepare, drawAsImage)),
    );
    expect(errors).toEqual(Array(6).fill(0));
  });

  test("grid lines leave the context's fill and path as they were", async () => {
    const state = await tab.evaluate(() => {
      const context = blank(20, 20);
      context.rect(0, 0, 5, 5);
      context.fillStyle = "#123456";
      draw(soup(4, 4), context, { cellSize: 2.5, gap: 1 });
      return [context.fillStyle, context.isPointInPath(1, 1), context.isPointInPath(7, 7)];
    });
    expect(state).toEqual(["#123456", true, false]);
  });

  test.each([
    "oklch(0.7 0.15 200)",
    "oklch(0.7 0.4 30)",
    "LAB(50 40 -20 / 0.5)",
    "color(display-p3 0.3 0.6 0.1)",
    "color(srgb none 0.5 1e-7)",
    "hwb(120 10% 20% / 0.3)",
    "color-mix(in oklab, teal 35%, transparent)",
    "rgb(from teal b r g)",
  ])("%s is drawn as the canvas fills it", async (color) => {
    const error = await tab.evaluate((liveColor) => drawError(soup(5, 5), { cellSize: 2, liveColor }, 10, 10), color);
    expect(error).toBeLessThanOrEqual(2);
  });

  test("a faint colour keeps its channels, in a palette, a fade and a worker", async () => {
    const pixels = await tab.evaluate(async () => {
      const faint = "color(srgb 0.2 0.4 0.6 / 0.02)";
      const aging = new Aging({ trailColor: faint });
      toImageData(new Life([[1]]), { aging });
      const worker = new Worker("/worker.js", { type: "module" });
      return [
        [...toImageData(new Life([[1]]), { palette: ["red", faint] }).data],
        [...toImageData(new Life([[0]]), { aging }).data],
        await new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data))),
      ];
    });
    expect(pixels).toEqual([5, 5, 51].map((alpha) => [51, 102, 153, alpha]));
  });

  test.each([
    ["reddish", "a CSS colour"],
    ["oklch(a b c)", "a CSS colour"],
    ["inherit", "a CSS colour"],
    ["c\\75rrentcolor", "a CSS colour"],
    ["currentColor", "a fixed colour"],
    ["color-mix(in srgb, currentColor, red)", "a fixed colour"],
    ["var(--x, red)", "a fixed colour"],
  ])("a canvas refuses %s", async (color, expected) => {
    const message = await tab.evaluate(
      (liveColor) => messageOf(() => draw(soup(2, 2), blank(2, 2), { liveColor })),
      color,
    );
    expect(message).toContain(`expected ${expected}`);
  });

  test("an SVG in a page takes its variables, their fallbacks and newer colours", async () => {
    const fills = await tab.evaluate(() => {
      document.body.style.cssText = "--Live: rgb(1, 2, 3); --channels: 4 5 6";
      const colors = ["var(--Live)", "var(--unset, teal)", "rgb(var(--channels) / 50%)", "color(srgb 1 0 0)"];
      return colors.map((liveColor) => {
        document.body.innerHTML = toSVG(new Life([[1]]), { liveColor });
        return getComputedStyle(document.querySelector("path")).fill;
      });
    });
    expect(fills).toEqual(["rgb(1, 2, 3)", "rgb(0, 128, 128)", "rgba(4, 5, 6, 0.5)", "rgb(255, 0, 0)"]);
  });
});
