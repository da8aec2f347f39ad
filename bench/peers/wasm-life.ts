import { Life } from "../../dist/index.js";
import { secondsOf } from "../support/timing.js";
import { FAST_UPDATES, LEAST_SECONDS, type Stepper } from "./stepper.js";

export const wasmLife: Stepper = {
  name: "wasm-life",
  updates: FAST_UPDATES,
  run({ field, cells, generations }) {
    for (let runs = 1, total = 0; ; runs++) {
      const life = new Life(cells, field);
      total += secondsOf(() => life.run(generations).population);
      if (total >= LEAST_SECONDS) return { seconds: total / runs, cells: life.toUint8Array() };
    }
  },
};
