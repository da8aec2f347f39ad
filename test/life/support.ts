import fc from "fast-check";
import { Life } from "../../src/index.js";
import { Life as MiniLife } from "../../src/mini.js";
import { picture } from "../support/naive.js";

export const ALGORITHMS = ["auto", "tiles", "hashlife"];
export const FINITE = ["toroidal", "bounded"];

/** Each `Life` class with each of its three commonest boundaries, for the tests that both classes must pass. */
export const EDITIONS = [
  ...[...FINITE, "unbounded"].map((boundary) => ({ entry: "wasm-life", Life, boundary })),
  ...FINITE.map((boundary) => ({ entry: "wasm-life/mini", Life: MiniLife, boundary })),
];

/** Richard Guy's glider, heading right and down. */
export const GLIDER = picture("010/001/111");
export const R_PENTOMINO = picture("011/110/010");
/** Bill Gosper's gun, which makes a glider every 30 generations. */
export const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

const counts = (least) => fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8].slice(least));

/** B3/S23, which has a circuit of its own, or any other counts with births from `leastBirth` up. */
export const countingSpecs = (leastBirth) =>
  fc.oneof(
    fc.constant({ birth: [3], survival: [2, 3] }),
    fc.record({ birth: counts(leastBirth), survival: counts(0) }),
  );

export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  expect.unreachable();
}
