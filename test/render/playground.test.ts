// The parts of the playground that need no browser.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { CLASSICS, lifeOf } from "../../playground/src/classics.js";
import { formatCount, formatPowerOfTwo } from "../../playground/src/format.js";
import { Camera } from "../../playground/src/view/camera.js";

vi.mock("wasm-life", () => import("../../src/index.js"));

describe("what is said of each classic pattern is true:", () => {
  const classic = (name) => lifeOf(CLASSICS.find((candidate) => candidate.name === name));

  test.each([
    ["Glider", 4, 1, 1],
    ["Pulsar", 3, 0, 0],
    ["Copperhead", 10, 0, -1],
  ])("%s returns after %i generations, moved by (%i, %i)", (name, period, dx, dy) => {
    const { x, y } = classic(name).bounds;
    const later = classic(name).run(period);
    expect(later.toArray()).toEqual(classic(name).toArray());
    expect(later.bounds).toMatchObject({ x: x + dx, y: y + dy });
  });

  test.each([
    ["R-pentomino", 1103, 116],
    ["Acorn", 5206, 633],
    ["Glider gun", 300, 36 + 10 * 5],
    ["Replicator", 12, 2 * 12],
  ])("%s at generation %i has %i cells", (name, generations, population) => {
    expect(classic(name).run(generations).population).toBe(population);
  });

  test.each([
    ["Block layer", 10, 2],
    ["Max", 187, 4],
  ])("%s starts with %i cells, and grows %i-fold when its age doubles", (name, population, factor) => {
    const life = classic(name);
    expect(life.population).toBe(population);
    const earlier = life.run(2 ** 20).population;
    expect(life.run(2 ** 20).population / earlier).toBeCloseTo(factor, 1);
  });
});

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
});

test("numbers are written out, or with an exponent when long", () => {
  expect([0n, 1.96, 1234567n, 1234n * 10n ** 42n].map(formatCount)).toEqual(["0", "2", "1,234,567", "1.23 × 10⁴⁵"]);
  expect([512n, 2n ** 40n].map(formatPowerOfTwo)).toEqual(["512", "2⁴⁰"]);
});
