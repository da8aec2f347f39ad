import { census, soup } from "../../src/census/index.js";
import { Life } from "../../src/index.js";
import { runPlane, sorted } from "../support/naive.js";

export const GLIDER = "bo$2bo$3o!";
export const BLOCK = "2o$2o!";
export const GOSPER_GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/** A board of patterns, each given as `[text, x, y, transform?]`. */
export function scene(...parts) {
  const life = Life.empty();
  for (const [text, x, y, transform] of parts) life.place(Life.parse(text), x, y, { transform });
  return life;
}

export const cellsOf = (life) => sorted(life.liveCells());

/** What a search should find, from the census of each soup on an ordinary board. */
export function sumOfCensuses(seed, count, rule = "B3/S23", { start = 0, symmetry = "C1" } = {}) {
  const found = { counts: {}, samples: {}, unsettled: [] };
  const settled = [];
  for (let index = start; index < start + count; index++) {
    const { kind, lifespan, counts = {} } = census(soup(seed, index, { rule, symmetry }));
    if (kind === "unsettled") found.unsettled.push(index);
    else settled.push({ index, lifespan });
    for (const [code, number] of Object.entries(counts)) {
      found.counts[code] = (found.counts[code] ?? 0) + number;
      found.samples[code] = [...(found.samples[code] ?? []), index].slice(0, 10);
    }
  }
  const longest = settled.sort((one, other) => other.lifespan - one.lifespan).slice(0, 10);
  return { seed, rule, symmetry, ranges: count ? [[start, start + count]] : [], soups: count, ...found, longest };
}

/** Finds an object's own cells in the ash, from nothing but its apgcode, period and bounds. */
export function cellsOfObject({ apgcode, period, bounds }, ash, rule) {
  let cells = cellsOf(Life.parse(apgcode));
  for (let phase = 0; phase < period; phase++, cells = runPlane(cells, 1, rule)) {
    for (let orientation = 0; orientation < 8; orientation++) {
      const turned = cells
        .map(([x, y]) => [orientation & 1 ? -x : x, orientation & 2 ? -y : y])
        .map((cell) => (orientation & 4 ? cell.reverse() : cell));
      const [xs, ys] = [0, 1].map((axis) => turned.map((cell) => cell[axis]));
      const [left, top] = [Math.min(...xs), Math.min(...ys)];
      if (Math.max(...xs) - left + 1 !== bounds.width || Math.max(...ys) - top + 1 !== bounds.height) continue;
      const placed = turned.map(([x, y]) => [x - left + bounds.x, y - top + bounds.y]);
      if (placed.every(([x, y]) => ash.get(x, y))) return placed;
    }
  }
  throw new Error(`There is no ${apgcode} at ${JSON.stringify(bounds)}.`);
}
