import type { RuleSpec } from "../../dist/index.js";
import { scipy } from "../peers/scipy.js";
import type { Report } from "../report/report.js";
import { duel } from "../support/duel.js";

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

const SMALL: RuleSpec = {
  birth: range(4, 5),
  survival: range(3, 6),
  kernel: [
    [1, 2, 1],
    [2, 0, 2],
    [1, 2, 1],
  ],
};

/** Uneven weights with no symmetry, so that no implementation can take a short cut. */
const LARGE: RuleSpec = {
  birth: range(34, 46),
  survival: range(30, 52),
  kernel: range(0, 6).map((y) => range(0, 6).map((x) => 1 + ((x * x + 3 * y + x * y * y) % 5))),
};

export default function kernels(): Promise<Report> {
  return duel(scipy, 500, [
    ["Weighted 3 × 3", SMALL],
    ["Weighted 7 × 7", LARGE],
  ]);
}
