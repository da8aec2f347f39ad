import { describe, expect, test, vi } from "vitest";
import { Life, LimitError } from "../../src/index.js";
import { Aging, draw, toGIF, toImageData, toPNG, toSVG } from "../../src/render/index.js";
import { paperContext } from "./support.js";

const region = { x: 0, y: 0, width: 1, height: 1 };
const dot = () => new Life([[1]]);

describe.each([
  ["toImageData", toImageData],
  ["toSVG", toSVG],
  ["draw", (life, options) => draw(life, paperContext(1, 1), options)],
])("%s", (_, render) => {
  test.each([
    [{ liveColor: "reddish" }, RangeError, 'liveColor is "reddish", expected a CSS colour'],
    [{ liveColor: "#12345" }, RangeError, 'liveColor is "#12345"'],
    [{ liveColor: "constructor" }, RangeError, "liveColor is"],
    [{ gridColor: "" }, RangeError, "gridColor is"],
    [{ palette: ["red", "nope"] }, RangeError, 'palette[1] is "nope"'],
    [{ palette: ["red"] }, RangeError, "palette has 1 of the 2 colours"],
    [{ palette: "red" }, TypeError, 'palette is "red"'],
    [{ gap: -1 }, RangeError, "gap is -1"],
    [{ gap: "1" }, TypeError, 'gap is "1"'],
    [{ aging: { frames: 3 } }, TypeError, "aging is an object, expected an Aging"],
    [{ liveColor: "currentColor", aging: new Aging() }, RangeError, "only for toSVG without aging"],
    [{ deadColor: '#fff" onload="x' }, RangeError, "deadColor is"],
    [{ deadColor: 0xffffff }, TypeError, "deadColor is 16777215"],
    [{ deadColor: null }, TypeError, "deadColor is null"],
    [{ gap: Number.NaN }, RangeError, "gap is NaN"],
    [{ gap: Infinity }, RangeError, "gap is Infinity"],
    [{ cellSize: 0 }, RangeError, "cellSize is 0, expected a number above 0"],
    [{ cellSize: -1.5 }, RangeError, "cellSize is -1.5"],
    [{ cellSize: Number.NaN }, RangeError, "cellSize is NaN"],
    [{ cellSize: Infinity }, RangeError, "cellSize is Infinity"],
    [{ cellSize: "2" }, TypeError, 'cellSize is "2"'],
    [{ cellSize: 10n ** 400n }, TypeError, "cellSize is 1000"],
    [{ shrink: 3 }, RangeError, "shrink is 3, expected a power of two"],
    [{ crop: 1 }, TypeError, "crop is 1"],
    [{ crop: true, region }, TypeError, "both crop and region"],
    [{ region: { ...region, width: -1 } }, RangeError, "region.width is -1"],
    [{ region: { x: 0, y: 0, width: 1 } }, TypeError, "region.height is undefined"],
    [{ out: [] }, TypeError, "out is an array"],
    [{ color: "#fff" }, TypeError, 'Unknown key "color"'],
    [4, TypeError, "options is 4"],
  ])("refuses the options %o", (options, type, message) => {
    expect(() => render(dot(), options)).toThrow(type);
    expect(() => render(dot(), options)).toThrow(message);
  });

  test.each([[[[1]]], [undefined], [{ width: 1, height: 1 }]])("refuses %o for a board", (life) => {
    expect(() => render(life)).toThrow(/^life is .*, expected a Life\.$/);
  });

  test("refuses a vast picture, naming its size and the cure", () => {
    const life = Life.empty().set(0, 0, 1).set(99_999, 99_999, 1);
    expect(() => render(life)).toThrow(LimitError);
    expect(() => render(life)).toThrow(/100000 × 100000 .* Use region or shrink/);
  });
});

test("an image's limit counts pixels, and an SVG's counts cells", () => {
  expect(() => toImageData(dot(), { cellSize: 16_385 })).toThrow(/16385 × 16385 pixels.*smaller cellSize/);
  expect(toSVG(dot(), { cellSize: 16_385 })).toContain('width="16385"');
  expect(toSVG(Life.empty({ width: 4096, height: 4096 }))).toContain('width="4096"');
  expect(() => toSVG(Life.empty({ width: 4097, height: 4096 }))).toThrow(LimitError);
});

test("draw asks for a context when given a canvas, or nothing", () => {
  expect(() => draw(dot(), { getContext() {} })).toThrow('expected a 2D context, as from canvas.getContext("2d")');
  expect(() => draw(dot(), null)).toThrow("context is null");
});

test("a refused draw does not touch the context", () => {
  const context = { fillRect: vi.fn(), save: vi.fn() };
  expect(() => draw(dot(), context, { deadColor: "currentColor" })).toThrow(RangeError);
  expect(context.save).not.toHaveBeenCalled();
  expect(context.fillRect).not.toHaveBeenCalled();
});

test("grid lines count towards the limits", () => {
  const life = Life.empty({ width: 2049, height: 2048 });
  expect(() => toImageData(life, { gap: 8 })).toThrow(LimitError);
  expect(() => draw(life, paperContext(1, 1), { gap: 8 })).toThrow(/18433 × 18424 pixels/);
  expect(() => toSVG(life, { gap: 1 })).toThrow("the limit is 2^22");
});

test("cells of less than a pixel count towards the limits", () => {
  const view = { region: { ...region, width: 2 ** 15, height: 2 ** 14 }, cellSize: 0.01 };
  expect(() => toImageData(dot(), view)).toThrow("32768 × 16384 cells");
  expect(() => toSVG(Life.empty({ width: 2049, height: 2048 }), { cellSize: 1.5 })).toThrow("the limit is 2^22");
});

test("toPNG rejects, and does not throw", async () => {
  await expect(toPNG(dot(), { cellSize: 16_385 })).rejects.toThrow(LimitError);
});

test.each([
  [undefined, TypeError, "frames is undefined"],
  [{ frames: 0 }, RangeError, "frames is 0"],
  [{ frames: 1e9 }, LimitError, "the limit is 100000"],
  [{ frames: 2, stride: 0 }, RangeError, "stride is 0"],
  [{ frames: 2, delay: Number.NaN }, RangeError, "delay is NaN"],
  [{ frames: 2, delay: 1e6 }, RangeError, "delay is 1000000"],
  [{ frames: 2, fps: 5 }, TypeError, 'Unknown key "fps"'],
  [{ frames: 2, region: { ...region, width: 65_536 } }, LimitError, "65535 a side"],
  [{ frames: 5000, cellSize: 1000 }, LimitError, "2^32 in all"],
])("toGIF refuses the options %o", async (options, type, message) => {
  await expect(toGIF(dot(), options)).rejects.toThrow(type);
  await expect(toGIF(dot(), options)).rejects.toThrow(message);
});

test("toGIF refuses a pattern that outgrows the format", async () => {
  await expect(toGIF(Life.parse("bo$2bo$3o!"), { frames: 2, stride: 2n ** 70n })).rejects.toThrow(LimitError);
});

test.each([[{ frames: 0 }], [{ frames: 10_001 }], [{ newColor: "currentColor" }], [{ trailColor: "x" }]])(
  "Aging refuses the options %o",
  (options) => expect(() => new Aging(options)).toThrow(RangeError),
);
