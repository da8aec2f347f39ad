// Seeded boards of every kind, and their cells' neighbours by the reference for grids.
import { Life } from "../../src/index.js";
import { finiteSuffixes, gridOf, sourceOf } from "../support/naive-grids.js";
import { randomIntegers } from "../support/naive-states.js";

export const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
export const AROUND = [...SIDES, [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** The grids of this size, then the endless ones. "" and "hashlife" are the plane. */
export const gridsOf = (w, h) => [...finiteSuffixes(w, h), `T${w},0`, `T0,${h}`, `P${w},0`, `P0,${h}`, "", "hashlife"];

export function emptyOn(grid, rule = "B3/S23") {
  if (grid === "" || grid === "hashlife") return Life.empty({ rule, algorithm: grid || "tiles" });
  return Life.empty({ rule: `${rule}:${grid}` });
}

/** Random cells in w × h. Along an endless axis they lie across the origin. */
export function boardOn(grid, w, h, { rule, seed, percent }) {
  const life = emptyOn(grid, rule);
  const random = randomIntegers(seed);
  const sides = life.grid ? gridOf(life.grid) : { w: 0, h: 0 };
  const [left, top] = [sides.w ? 0 : -(w >> 1), sides.h ? 0 : -(h >> 1)];
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      if (random(100) < percent) life.set(left + x, top + y, random(3) ? 1 : 1 + random(life.states - 1));
    }
  }
  return life;
}

/** A function from a position, at most one cell outside, to the `[x, y]` or the fixed state that a rule sees there. */
export function sourcesOn(life) {
  const grid = life.grid && gridOf(life.grid);
  return (x, y) => (grid ? sourceOf(grid, x, y) : [x, y]);
}

/** A square of side 2^level at (0, 1), filled with copies of an 8 × 8 picture in macrocell's letters. */
export function tiled(level, leaf = "$.**$.**$") {
  const nodes = Array.from({ length: level - 3 }, (_, at) => `${at + 4} ${at + 1} ${at + 1} ${at + 1} ${at + 1}`);
  return Life.parse(["[M2]", leaf, ...nodes, `${level + 1} 0 0 0 ${level - 2}`].join("\n"));
}
