import { Life } from "../../src/index.js";

/** Pushes every board out of the pool, even at its largest, and leaves other cells, rules and engines in its place. */
export function crowdOut() {
  for (let seed = 0; seed < 60; seed++) {
    Life.random({ width: 160, height: 16, rule: "B2/S", seed, boundary: seed % 2 ? "unbounded" : "toroidal" });
  }
}
