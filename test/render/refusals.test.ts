import { describe, expect, test, vi } from "vitest";
import { Life, LimitError } from "../../src/index.js";
import { draw, toImageData, toSVG } from "../../src/render/index.js";
import { paperContext } from "./support.js";

const region = { x: 0, y: 0, width: 1, height: 1 };
const dot = () => new Life([[1]]);

describe.each([
  ["toImageData", toImageData],
  ["toSVG", toSVG],
  ["draw", (life, options) => draw(life, paperContext(1, 1), options)],
])("%s", (_, render) => {
  test.each([
    [{ liveColor: "red" }, RangeError, 'liveColor is "red", expected a colour written "#rgb"'],
    [{ liveColor: "#1234" }, RangeError, 'liveColor is "#1234"'],
    [{ liveColor: "#fff\n" }, RangeError, "liveColor is"],
    [{ deadColor: '#fff" onload="x' }, RangeError, "deadColor is"],
    [{ deadColor: 0xffffff }, TypeError, "deadColor is 16777215"],
    [{ deadColor: null }, TypeError, "deadColor is null"],
    [{ cellSize: 0 }, RangeError, "cellSize is 0, expected an integer of 1 or more"],
    [{ cellSize: 1.5 }, RangeError, "cellSize is 1.5"],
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
  expect(() => draw(dot(), context, { deadColor: "white" })).toThrow(RangeError);
  expect(context.save).not.toHaveBeenCalled();
  expect(context.fillRect).not.toHaveBeenCalled();
});
