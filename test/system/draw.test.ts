// The built `wasm-life/render` in Chromium. The reference is the browser's own fillRect, a cell at a time.
import { afterAll, expect, test } from "vitest";
import { launchChromium, serve } from "./support/browser.js";

const PAGE = `<!doctype html><script type="module">
  import { Life } from "./dist/index.js";
  import * as render from "./dist/render.js";

  function blank(width, height, isOffscreen) {
    const canvas = isOffscreen ? new OffscreenCanvas(1, 1) : document.createElement("canvas");
    return Object.assign(canvas, { width, height }).getContext("2d");
  }
  function fillCells(life, context, { cellSize = 1, liveColor = "#000", deadColor = "#fff", ...view } = {}) {
    life.toArray(view).forEach((row, y) => row.forEach((cell, x) => {
      context.fillStyle = cell ? liveColor : deadColor;
      context.fillRect(x * cellSize, y * cellSize, cellSize, cellSize);
    }));
  }
  /** The largest difference in any channel between what two functions paint. */
  function difference(width, height, one, other, isOffscreen) {
    const [first, second] = [one, other].map((paint) => {
      const context = blank(width, height, isOffscreen);
      paint(context);
      return context.getImageData(0, 0, width, height).data;
    });
    if (!second.some(Boolean)) throw new Error("The reference painted nothing.");
    return first.reduce((most, value, index) => Math.max(most, Math.abs(value - second[index])), 0);
  }
  function drawError(life, options, width, height, { prepare, isOffscreen } = {}) {
    const using = (paint) => (context) => (prepare?.(context), paint(life, context, options));
    return difference(width, height, using(render.draw), using(fillCells), isOffscreen);
  }
  const soup = (width, height) => Life.random({ width, height, seed: 7 });
  Object.assign(globalThis, render, { Life, blank, fillCells, difference, drawError, soup });
</script>`;

const browser = await launchChromium();
const server = await serve(".", { files: { "/": PAGE } });
afterAll(() => Promise.all([browser.close(), server.close()]));
const page = await browser.newPage();
await page.goto(server.url);

test.each([1, 2, 3, 7, 13, 50])("cells of %i pixels are exact, on a canvas and an OffscreenCanvas", async (size) => {
  const errors = await page.evaluate(
    (cellSize) =>
      [false, true].map((isOffscreen) =>
        drawError(soup(41, 9), { cellSize, liveColor: "#1a8" }, 43 * cellSize, 11 * cellSize, { isOffscreen }),
      ),
    size,
  );
  expect(errors).toEqual([0, 0]);
});

test("a picture of several tiles has no seam and no drift, and leaves nothing in the next", async () => {
  const errors = await page.evaluate(() => [
    drawError(soup(8300, 3), { cellSize: 3 }, 24_900, 9),
    drawError(soup(3, 4500), { cellSize: 3 }, 9, 13_500),
    drawError(soup(17_000, 4), { shrink: 2, region: { x: -7, y: -1, width: 16_500, height: 3 } }, 8300, 4),
    drawError(soup(5, 5), { cellSize: 4, deadColor: "#00000000" }, 40, 40),
  ]);
  expect(errors).toEqual([0, 0, 0, 0]);
});

test("grid lines and ages are drawn as in toImageData, within a tile, across tiles and for a vast cell", async () => {
  const errors = await page.evaluate(() =>
    [
      [soup(12, 9), 3, 1],
      [soup(1400, 3), 4, 2],
      [soup(3, 2100), 4, 2],
      [soup(8300, 3), 1, 0],
      [soup(2, 1), 2100, 1],
    ].map(([life, cellSize, gap]) => {
      const [one, other] = [0, 1].map(() => ({ cellSize, gap, gridColor: "transparent", aging: new Aging() }));
      draw(life, blank(1, 1), one);
      toImageData(life, other);
      const image = toImageData(life.step(), other);
      const put = (context) => context.putImageData(image, 0, 0);
      return difference(image.width + 3, image.height + 3, (context) => draw(life, context, one), put);
    }),
  );
  expect(errors).toEqual([0, 0, 0, 0, 0]);
});

test("the browser decodes a PNG, and a GIF's first frame, to the same cells", async () => {
  const errors = await page.evaluate(async () => {
    const options = { cellSize: 3, liveColor: "teal", deadColor: "transparent" };
    const files = [await toPNG(soup(40, 30), options), await toGIF(soup(40, 30), { ...options, frames: 3 })];
    const images = await Promise.all(files.map((bytes) => createImageBitmap(new Blob([bytes]))));
    const expected = (context) => fillCells(soup(40, 30), context, options);
    return images.map((image) => difference(130, 100, (context) => context.drawImage(image, 0, 0), expected));
  });
  expect(errors).toEqual([0, 0]);
});

test("draw obeys the context's transform and clip", async () => {
  const errors = await page.evaluate(() =>
    [
      (context) => context.translate(-7, 11),
      (context) => context.scale(2, 3),
      (context) => context.scale(0.5, 1.5),
      (context) => context.setTransform(0, 1, -1, 0, 60, 0),
      (context) => context.clip(new Path2D("M5 5h20v9H5z")),
    ].map((prepare) => drawError(soup(12, 9), { cellSize: 4 }, 120, 120, { prepare })),
  );
  expect(errors).toEqual([0, 0, 0, 0, 0]);
});

test("a translucent colour is laid once over what was there, and not over the other colour", async () => {
  const errors = await page.evaluate(() =>
    [1, 0.5].map((globalAlpha) => {
      const prepare = (context) => {
        context.fillStyle = "#fc0";
        context.fillRect(0, 0, 40, 40);
        context.globalAlpha = globalAlpha;
      };
      return drawError(soup(9, 9), { cellSize: 3, liveColor: "#0000ff80", deadColor: "#00800040" }, 40, 40, {
        prepare,
      });
    }),
  );
  // The browser rounds premultiplied colours.
  expect(Math.max(...errors)).toBeLessThanOrEqual(2);
});

test("draw leaves the context's settings, transform and path as they were", async () => {
  const state = await page.evaluate(() => {
    const context = blank(20, 20);
    context.rect(0, 0, 5, 5);
    context.fillStyle = "#123456";
    context.translate(3, 4);
    draw(soup(4, 4), context, { cellSize: 2 });
    const { fillStyle, imageSmoothingEnabled } = context;
    return [fillStyle, imageSmoothingEnabled, `${context.getTransform()}`, context.isPointInPath(1, 1)];
  });
  expect(state).toEqual(["#123456", true, "matrix(1, 0, 0, 1, 3, 4)", true]);
});

test("once warm, draw makes no buffer or canvas, with boards and canvases taking turns", async () => {
  const fresh = await browser.newPage();
  await fresh.goto(server.url);
  const [cold, warm] = await fresh.evaluate(() => {
    const boards = [soup(300, 20), soup(20, 300), soup(90, 90).clone({ boundary: "bounded" })];
    const contexts = [blank(50, 50), blank(70, 70, true)];
    const agings = boards.map(() => new Aging());
    const made = [];
    for (const name of [
      "Uint8Array",
      "Uint8ClampedArray",
      "Uint16Array",
      "Int32Array",
      "ImageData",
      "OffscreenCanvas",
    ]) {
      globalThis[name] = new Proxy(globalThis[name], {
        construct(type, values) {
          made.push(name);
          return new type(...values);
        },
      });
    }
    const frame = () => {
      boards.forEach((life, index) => {
        for (const context of contexts) {
          draw(life.step(), context, { cellSize: 2 });
          draw(life, context, { cellSize: 2, gap: 1, palette: ["navy", "gold"], aging: agings[index] });
        }
      });
    };
    frame();
    const cold = made.splice(0);
    for (let count = 0; count < 4; count++) frame();
    return [cold, made];
  });
  expect(cold).toContain("OffscreenCanvas");
  expect(warm).toEqual([]);
});

test("toImageData gives a real ImageData, even of an empty board", async () => {
  const result = await page.evaluate(() => {
    const options = { cellSize: 3, liveColor: "#c24" };
    const put = (context) => context.putImageData(toImageData(soup(9, 7), options), 0, 0);
    const error = difference(30, 30, put, (context) => fillCells(soup(9, 7), context, options));
    return [error, toImageData(Life.empty()) instanceof ImageData];
  });
  expect(result).toEqual([0, true]);
});

test.each([
  ["#1a8", "#fed", 0],
  ["#0000ff80", "#00800040", 2],
])("the browser shows an SVG in %s on %s as the same cells", async (liveColor, deadColor, tolerance) => {
  const error = await page.evaluate(
    async (options) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(toSVG(soup(15, 9), options))}`;
      await image.decode();
      const show = (context) => context.drawImage(image, 0, 0);
      return difference(80, 50, show, (context) => fillCells(soup(15, 9), context, options));
    },
    { cellSize: 5, liveColor, deadColor },
  );
  expect(error).toBeLessThanOrEqual(tolerance);
});

test("an SVG with markup and control characters in its name is well formed, and holds them as text", async () => {
  const parsed = await page.evaluate(() => {
    const life = soup(3, 3);
    Object.assign(life.info, { name: "</title><b>&amp;\x01\udc00", comments: ["]]><!--"] });
    const { documentElement } = new DOMParser().parseFromString(toSVG(life), "image/svg+xml");
    return [...documentElement.querySelectorAll("*")].map((node) => `${node.tagName}:${node.textContent}`);
  });
  expect(parsed).toEqual(["title:</title><b>&amp;\ufffd\ufffd", "desc:]]><!--", "rect:", "path:"]);
});
