// Colours on a host with no canvas. The reference for their values is the colord package.
import { readFileSync } from "node:fs";
import { colord, extend } from "colord";
import names from "colord/plugins/names";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { toHex } from "../../src/render/color.js";
import { parseColor } from "../../src/render/color-syntax.js";
import { Aging, draw, toGIF, toImageData, toPNG, toSVG } from "../../src/render/index.js";
import { paperContext } from "./support.js";

extend([names]);
const pair = () => new Life([[1, 0]]);

function expectAsColord(text: string): void {
  const [ours, theirs] = [parseColor(text), colord(text)];
  const expected = theirs.isValid() ? theirs.toHex().padEnd(9, "f") : undefined;
  expect([text, ours === undefined ? ours : toHex(ours)]).toEqual([text, expected]);
}

test("every CSS name has its value", () => {
  const all = readFileSync("node_modules/colord/plugins/names.js", "utf8").match(/\w+(?=:"#)/g) ?? [];
  expect(all).toHaveLength(148);
  for (const name of [...all, "transparent", "re", "red#ff0000", "red blue", ""]) expectAsColord(name);
});

test("hex, rgb() and hsl() are taken, refused and rounded as colord does", () => {
  const number = fc.oneof(
    fc.integer({ min: -4, max: 80 }).map((fifth) => `${5 * fifth}`),
    fc.integer({ min: 0, max: 2000 }).map((count) => `${count / 2000}`),
    fc.constantFrom("+7", ".5", "1e2", "127.5", "33.3", "-725", "5.", ""),
  );
  const value = (...units: string[]) => fc.tuple(number, fc.constantFrom(...units)).map((parts) => parts.join(""));
  const channel = value("", "%", "%");
  const call = fc
    .tuple(
      fc.constantFrom("rgb", "rgba", "hsl", "hsla"),
      fc.tuple(value("", "", "%", "%", "deg", "turn", "rad", "grad"), channel, channel),
      fc.constantFrom(",", " , ", " ", "\n "),
      fc.option(fc.tuple(fc.constantFrom(",", "/", " / ", " ", "/1/", ",1,"), channel), { freq: 2 }),
    )
    .map(([name, channels, separator, alpha]) => `${name}(${channels.join(separator)}${alpha?.join("") ?? ""})`);
  const text = fc.oneof(
    { arbitrary: call, weight: 9 },
    { arbitrary: fc.stringMatching(/^#[0-9a-g]{0,9}$/), weight: 1 },
  );
  fc.assert(fc.property(text, expectAsColord), { seed: 1, numRuns: 4000 });
});

test("with no canvas, a raster says that oklch() needs a browser", async () => {
  const options = { liveColor: "oklch(0.7 0.1 200)" };
  const message = /^liveColor is "oklch.*in a browser/;
  expect(() => toImageData(pair(), options)).toThrow(message);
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
  "oklch(70% 0.1 200deg / 0.5)",
  "lab(50 -40 none)",
  "hwb(120 10% 20%)",
  "color(display-p3 1 0 0 / 1)",
  "color-mix(in oklch longer hue, currentColor 30%, transparent)",
  "light-dark(black, white)",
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

test.each([
  'var(--x)" onload="x',
  'var(--x, ")',
  "var(--x, <b>)",
  "var(--x);stroke:red",
  "var(--x, url(#a))",
  "var(--x, u\\72l(#a))",
  "var(--x) url(#a)",
  "var(--x)) var((--y)",
  "var(--x/**/)",
  "var(--x",
  "var(x)",
  "var(--x, reddish)",
  "rgb(var(--x) url(#a))",
  "oklch(a b c)",
  "oklch(1 2)",
  "oklch(1deg 2 3)",
  "oklch(1\u00a02 3)",
  "color(paint 1 2 3)",
  "color-mix(in paint, red, blue)",
  "color-mix(in srgb, red 120%, blue)",
  `${"var(--x,".repeat(5000)}red${")".repeat(5000)}`,
])("an SVG refuses the colour %#", (liveColor) => {
  expect(() => toSVG(pair(), { liveColor })).toThrow(/^liveColor is .*, expected a CSS colour/);
});
