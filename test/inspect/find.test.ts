import { describe, expect, test } from "vitest";
import { Life, LimitError } from "../../src/index.js";
import { find } from "../../src/inspect/index.js";
import { modulo, sorted } from "../support/naive.js";
import { gridOf } from "../support/naive-grids.js";
import { randomIntegers } from "../support/naive-states.js";
import { AROUND, boardOn, emptyOn, gridsOf, sourcesOn, tiled } from "./boards.js";

const GLIDER = [".#.", "..#", "###"];
const TRANSFORMS = ["identity", "rotate90", "rotate180", "rotate270", "flipX", "flipY", "transpose", "antitranspose"];

/** Where `place` puts a cell: round a torus or a tube, and otherwise as it is. */
function landing(life) {
  const { letter, w, h, shiftX, shiftY } = life.grid ? gridOf(life.grid) : {};
  if (letter !== "T") return (x, y) => [x, y];
  return (x, y) => [
    w ? modulo(x + (h ? Math.floor(y / h) * shiftX : 0), w) : x,
    h ? modulo(y + (w ? Math.floor(x / w) * shiftY : 0), h) : y,
  ];
}

const stampOf = (pattern, rule, { phase, transform }) => {
  const later = Life.empty({ rule }).place(pattern, 0, 0).run(phase);
  return [...Life.empty({ rule }).place(later, 0, 0, { transform }).liveCells({ states: true })];
};
const keyOf = (cells) => [...new Set(sorted(cells).map(([x, y]) => `${x},${y}`))].join(" ");

/** The sets of cells that match, each with its earliest phase. It lays each form on each live cell. */
function naiveFind(life, pattern, { phases = 1, transforms = true, isolated = true }) {
  const [land, sourceAt] = [landing(life), sourcesOn(life)];
  const live = [...life.liveCells()];
  const sets = new Map();
  for (let phase = 0; phase < phases; phase++) {
    for (const transform of transforms ? TRANSFORMS : ["identity"]) {
      const stamp = stampOf(pattern, life.rule, { phase, transform });
      for (const [left, top] of stamp.length ? live.map(([x, y]) => [x - stamp[0][0], y - stamp[0][1]]) : []) {
        if (!stamp.every(([x, y, state]) => life.get(left + x, top + y) === state)) continue;
        const cells = stamp.map(([x, y]) => land(left + x, top + y));
        const own = new Set(cells.map(String));
        const isOther = (cell) => Array.isArray(cell) && life.get(...cell) && !own.has(`${cell}`);
        if (isolated && cells.some(([x, y]) => AROUND.some(([dx, dy]) => isOther(sourceAt(x + dx, y + dy))))) continue;
        if (!sets.has(keyOf(cells))) sets.set(keyOf(cells), phase);
      }
    }
  }
  return [...sets].map(([key, phase]) => `${key} @${phase}`).sort();
}

/** Returns how many there are. */
function expectMatches(life, pattern, options = {}) {
  const matches = find(life, pattern, options);
  const land = landing(life);
  const stamps = {};
  const sets = matches.map(({ x, y, phase, transform }) => {
    stamps[phase + transform] ??= stampOf(pattern, life.rule, { phase, transform });
    return `${keyOf(stamps[phase + transform].map(([dx, dy]) => land(x + dx, y + dy)))} @${phase}`;
  });
  expect(sets.sort(), `${life.grid} ${JSON.stringify(options)}`).toEqual(naiveFind(life, pattern, options));
  const corners = matches.map(({ x, y }) => [x, y]);
  expect(`${corners}`).toBe(`${sorted(corners.map((corner) => land(...corner)))}`);
  return matches.length;
}

describe.each([true, false])("with isolated: %s", (isolated) => {
  test.each([
    ["B3/S23", 36, 6, ["#.", "##"], 1],
    ["B2/S", 6, 6, ["##"], 2],
    ["B3/S23", 4, 4, ["#.#"], 1],
    ["B3/S23", 2, 3, ["#..#"], 1],
    ["B3/S23", 3, 4, ["###"], 1],
    ["B3/S23", 3, 2, [".##", "##.", ".#."], 4],
    ["23/3/4", 7, 34, [[1, 0, 2]], 2],
  ])("matches are those of a naive search, under %s on every grid of %d × %d", (rule, w, h, pattern, phases) => {
    let total = 0;
    for (const [seed, grid] of gridsOf(w, h).entries()) {
      const life = boardOn(grid, w, h, { rule, seed, percent: isolated ? 8 : 35 });
      life.place(pattern, (7 * seed) % w, seed % h, { transform: TRANSFORMS[seed % 8], clip: true });
      total += expectMatches(life, pattern, { isolated, phases, transforms: seed % 3 > 0 });
    }
    expect(total).toBeGreaterThan(3);
  });

  test.each(["T150,90", "T150+7,90", "T0,50", "P150,150", "", "hashlife"])(
    "a pattern wider than a leaf is found on '%s', but not with one cell wrong",
    (grid) => {
      const pattern = Life.random({ width: 70, height: 35, density: 0.01, seed: 1, boundary: "unbounded" });
      const life = emptyOn(grid).place(pattern, 0, 0);
      const [x, y] = sorted(life.liveCells()).at(-1);
      life.set(x, y, 0).place(pattern, grid[0] === "P" ? 75 : 120, 40, { transform: "flipY" });
      expect(expectMatches(life, pattern, { isolated })).toBeLessThan(2);
      expect(expectMatches(life.set(x, y, 1), pattern, { isolated })).toBeGreaterThan(0);
    },
  );
});

test("each glider is found once, and placing it again changes nothing", () => {
  const random = randomIntegers(1);
  const life = Life.empty({ width: 67, height: 67 });
  const gliderAt = (phase) => new Life(GLIDER, { boundary: "unbounded" }).run(phase);
  for (let at = 0; at < 121; at++) {
    const [x, y] = [6 * (at % 11) - 1, 6 * Math.floor(at / 11) - 1];
    life.place(gliderAt(random(4)), x, y, { transform: TRANSFORMS[random(8)] });
  }
  const matches = find(life, GLIDER, { phases: 1e15 });
  expect(matches).toHaveLength(121);
  const again = life.clone().clear();
  for (const { x, y, transform, phase } of matches) again.place(gliderAt(phase), x, y, { transform });
  expect(again.equals(life)).toBe(true);
});

test("the pattern is cropped, and runs on the plane under the board's rule", () => {
  const seeds = Life.parse("2o!", { rule: "B2/S" }).run(2);
  const options = { transforms: false, isolated: false };
  const pattern = new Life(["....", ".##.", "...."], { boundary: "bounded" });
  const { x, y } = seeds.bounds;
  expect(find(seeds, pattern, { ...options, phases: 3 })).toContainEqual({ x, y, transform: "identity", phase: 2 });
  expect(find(seeds, pattern, { ...options, phases: 2 }).map(({ phase }) => phase)).toEqual([0, 0]);
  const far = Life.parse("bo$2bo$3o!").run(4n * 10n ** 30n);
  expect(find(Life.parse("bo$2bo$3o!"), far)).toEqual([{ x: 0, y: 0, transform: "identity", phase: 0 }]);
  expect(() => find(far, GLIDER)).toThrow(/past 2\^53/);
  // Its first cell would be rounded, and its corner with it.
  const astride = ["..#", "##."];
  expect(() => find(Life.empty().place(astride, 2 ** 53 - 1, 0), astride)).toThrow(/past 2\^53/);
});

test("under birth on 0, a pattern that looks the same against the other background has not repeated", () => {
  const ring = Life.parse("o!", { rule: "B01/S7" }).run(2);
  expect(find(ring, ["#"], { phases: 3 })).toEqual([{ x: -1, y: -1, transform: "identity", phase: 2 }]);
});

test("triangles match only where place would not turn them over", () => {
  const rule = "R1,C2,S2,B3,NL";
  const pattern = Life.fromCells([[0, 0]], { rule });
  const life = Life.empty({ rule }).set(4, 0, 1).set(9, 0, 1);
  expect(find(life, pattern, { transforms: false })).toEqual([{ x: 4, y: 0, transform: "identity", phase: 0 }]);
  const matches = find(life, pattern);
  expect(matches).toHaveLength(2);
  for (const { x, y, transform } of matches) expect(life.clone().place(pattern, x, y, { transform })).toEqual(life);
});

test("a vast pattern is searched by its distinct blocks, and too many matches are refused", () => {
  const life = tiled(70).place(GLIDER, 2 ** 40 + 28, 2 ** 50 + 28, { mode: "copy" });
  expect(find(life, GLIDER, { phases: 4 })).toEqual([
    { x: 2 ** 40 + 28, y: 2 ** 50 + 28, transform: "identity", phase: 0 },
  ]);
  const wide = life.clone({ region: { x: 2 ** 40, y: 2 ** 50, width: 100, height: 40 } });
  expect(find(life, wide, { transforms: false })).toHaveLength(1);
  expect(() => find(life, ["##", "##"])).toThrow(LimitError);
  // The square with the match's first cell is as all the others are.
  const dots = tiled(70, "$$$$$$*$");
  const { x, y } = dots.bounds;
  expect(find(dots.set(x + 256, y + 249, 1), ["#", "#"])).toMatchObject([{ x: x + 256, y: y + 248 }]);
  expect(find(tiled(7), ["##", "##"])).toHaveLength(256);
});

test("bad patterns and options are refused by name", () => {
  const life = Life.parse("3o!");
  expect(() => find(life, ["..."])).toThrow(/no live cells/);
  expect(() => find(life, "3o!")).toThrow(/pattern is "3o!", expected a Life or an array of rows/);
  expect(() => find(life, new Life([[2]], { rule: "WireWorld" }))).toThrow(/A cell has state 2/);
  expect(() => find(life, tiled(20))).toThrow(/2\^18 cells/);
  expect(() => find(life, life.clone().set(2 ** 41, 0, 1))).toThrow(/2\^40/);
  expect(() => find(life, GLIDER, { phases: 0 })).toThrow(/phases is 0/);
  expect(() => find(life, GLIDER, { isolated: 1 })).toThrow(/isolated is 1/);
  expect(() => find(life, GLIDER, { transforms: "all" })).toThrow(/transforms is "all"/);
});
