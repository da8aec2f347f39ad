// Colours on a host with no canvas.
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { Aging, draw, toGIF, toImageData, toPNG, toSVG } from "../../src/render/index.js";
import { paperContext } from "./support.js";

const pair = () => new Life([[1, 0]]);

test("with no canvas, a picture says that oklch() needs a browser", async () => {
  const options = { liveColor: "oklch(0.7 0.1 200)" };
  const message = /^liveColor is "oklch.*in a browser/;
  expect(() => toImageData(pair(), options)).toThrow(message);
  expect(() => toSVG(pair(), options)).toThrow(message);
  expect(() => draw(pair(), paperContext(2, 1), options)).toThrow(message);
  await expect(toPNG(pair(), options)).rejects.toThrow(message);
  await expect(toGIF(pair(), { ...options, frames: 1 })).rejects.toThrow(message);
});

test.each(["var(--x)", "color-mix(in srgb, currentColor, red)"])("%s is refused by a raster and a fade", (color) => {
  const message = "only for toSVG without aging";
  expect(() => toImageData(pair(), { liveColor: color })).toThrow(message);
  expect(() => toSVG(pair(), { liveColor: color, aging: new Aging() })).toThrow(message);
  expect(() => new Aging({ newColor: color })).toThrow(message);
});

test.each([
  "var(--Ink_2)",
  "var(--färg, #123)",
  "var(--a, var(--b, rgb(1, 2, 3)))",
  "hsl(var(--accent) / 50%)",
  "color-mix(in oklch longer hue, currentColor 30%, transparent)",
])("an SVG passes %s on, with nothing under it", (liveColor) => {
  const svg = toSVG(pair(), { liveColor });
  expect(svg).toContain(`<path fill="${liveColor}" d="M0 0h1v1h-1z"/>`);
  expect(svg).not.toContain("<rect");
});

test("an SVG keeps its variables apart", () => {
  const svg = toSVG(pair(), { palette: ["var(--dead)", "var(--live)"], gap: 1, gridColor: "var(--grid)" });
  expect([...svg.matchAll(/fill="var\(--(\w+)\)" d="M(\d)/g)].map(([, name, x]) => name + x)).toEqual([
    "dead2",
    "live0",
    "grid1",
  ]);
});

test("an SVG escapes a variable, so that it stays in its attribute", () => {
  expect(toSVG(pair(), { liveColor: 'var(--x)"/><script>alert(1)' })).toContain(
    '<path fill="var(--x)&quot;/&gt;&lt;script&gt;alert(1)" d=',
  );
});

test.each([
  "var(--x);stroke:red",
  "var(--x, URL(#a))",
  "var(--x, u\\72l(#a))",
  "var(--x) url(#a)",
  "var(--x",
  "var(x)",
  "currentColor red",
])("an SVG refuses the colour %#", (liveColor) => {
  expect(() => toSVG(pair(), { liveColor })).toThrow(/^liveColor is .*, expected a CSS colour/);
});
