// The parts of the player that need no browser.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { Life as MiniLife } from "../../src/mini.js";
import { animate, toImageData } from "../../src/render/index.js";
import { readLowestStates } from "../../src/render/player/blocks.js";
import { Camera } from "../../src/render/player/camera.js";
import { Trails } from "../../src/render/trails.js";

describe("the camera", () => {
  const far = fc.bigInt({ min: -(10n ** 40n), max: 10n ** 40n });
  const side = fc.oneof(fc.bigInt({ min: 1n, max: 2000n }), fc.bigInt({ min: 1n, max: 10n ** 40n }));
  const offset = fc.integer({ min: -200, max: 200 });
  const fitted = (rect) => {
    const camera = Object.assign(new Camera(), { width: 801, height: 500 });
    camera.fit(rect, 0.8);
    return camera;
  };

  test("shows all of what it was fitted to, however large or far", () => {
    const property = fc.property(fc.record({ x: far, y: far, width: side, height: side }), (rect) => {
      const { region } = fitted(rect);
      expect(region.x <= rect.x && rect.x + rect.width <= region.x + region.width).toBe(true);
      expect(region.y <= rect.y && rect.y + rect.height <= region.y + region.height).toBe(true);
    });
    fc.assert(property, { seed: 6 });
  });

  test("keeps the cell under the pointer when it zooms", () => {
    const levels = fc.integer({ min: -9, max: 5 });
    const property = fc.property(far, far, fc.record({ x: offset, y: offset }), levels, (x, y, anchor, levels) => {
      const camera = fitted({ x, y, width: 3n, height: 3n });
      const cell = camera.cellAt(anchor);
      camera.zoom(levels, anchor);
      expect(camera.cellAt(anchor)).toEqual(cell);
    });
    fc.assert(property, { seed: 6 });
  });

  test("filled with a field at any scale, its pixels are those of the field, from edge to edge", () => {
    const pixels = fc.integer({ min: 300, max: 4000 });
    const property = fc.property(pixels, fc.integer({ min: 1, max: 300 }), (width, cells) => {
      const camera = Object.assign(new Camera(), { width, height: width });
      const field = { x: 0n, y: 0n, width: BigInt(cells), height: BigInt(cells) };
      camera.center(field);
      expect(camera.areaOf(field)).toEqual({ x: -(width >> 1), y: -(width >> 1), width, height: width });
      expect([camera.region, camera.shows(field)]).toEqual([field, true]);
    });
    fc.assert(property, { seed: 6 });
  });

  test.each([
    [7.5, 1, 8],
    [7.5, -1, 6],
    [100, 1, 100],
    [100, -1, 64],
    [0.3, -1, 0.25],
  ])("from a scale of %d, a zoom of %i level gives %d", (scale, levels, expected) => {
    const camera = new Camera();
    camera.zoomTo(scale);
    camera.zoom(levels);
    expect(camera.scale).toBe(expected);
  });
});

test("a block has the lowest state of its live cells", () => {
  const cell = fc.tuple(
    fc.integer({ min: -20, max: 20 }),
    fc.integer({ min: -20, max: 20 }),
    fc.integer({ min: 1, max: 3 }),
  );
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 200, size: "max" }), (cells) => {
      const life = Life.fromCells(cells, { rule: "WireWorld" });
      const expected = Array.from({ length: 8 * 6 }, (_, index) => {
        const region = { x: 4 * (index % 8) - 24, y: 4 * (index >> 3) - 8, width: 4, height: 4 };
        return [1, 2, 3].find((state) => life.toUint8Array({ region }).includes(state)) ?? 0;
      });
      const region = { x: -24n, y: -8n, width: 32n, height: 24n };
      expect([...readLowestStates(life, region, 4n, new Uint8Array(8 * 6).fill(9))]).toEqual(expected);
    }),
    { seed: 6 },
  );
});

test.each([
  ["bounded", { x: 8n, y: 0n, width: 44n, height: 40n }],
  ["toroidal", { x: -8n, y: 0n, width: 44n, height: 80n }],
])("a %s board of mini is shrunk as the full class shrinks its own", (boundary, region) => {
  const options = { width: 50, height: 37, density: 0.03, seed: 2, boundary };
  expect(readLowestStates(MiniLife.random(options), region, 4n)).toEqual(
    Life.random(options).toUint8Array({ region, shrink: 4 }),
  );
});

test("trails tint a cell that has died, and not one that is born", () => {
  const life = new Life([[1, 0, 0]], { rule: "Brian's Brain" });
  const options = { palette: ["black", "red", "blue"], aging: new Trails("lime") };
  toImageData(life, options);
  const { data } = toImageData(life.set(0, 0, 0).set(1, 0, 1).set(2, 0, 2), options);
  expect([...data]).toEqual([0, 255, 0, 255, 255, 0, 0, 255, 0, 0, 255, 255]);
});

test("animate says what it needs where there is no canvas", () => {
  expect(() => animate(Life.empty(), null)).toThrow("canvas is null, expected a <canvas> element.");
});
