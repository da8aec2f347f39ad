// Catagolue's symmetries, each as the way that its soup is put together from one random square.
import type { SoupSymmetry } from "./types.js";

/** The square as it is, or with rows for columns; or one triangle of it, mirrored in the leading diagonal. */
export type Quarter = "plain" | "transposed" | "upper" | "lower";

/**
 * A quarter is mirrored from the bottom right to its corner. Where a side is 31 cells, two quarters share the line
 * between them, and a cell of that line is alive if it is in either.
 */
type Layout = readonly [
  width: number,
  height: number,
  quarters: readonly [bottomRight: Quarter, topRight?: Quarter, topLeft?: Quarter, bottomLeft?: Quarter],
];

const HALF_TURN = ["plain", undefined, "plain"] as const;
const QUARTER_TURN = ["plain", "transposed", "plain", "transposed"] as const;
const ONE_AXIS = ["plain", "plain"] as const;
const BOTH_AXES = ["plain", "plain", "plain", "plain"] as const;
const BOTH_DIAGONALS = ["upper", "lower", "upper", "lower"] as const;
const ALL_MIRRORS = ["upper", "upper", "upper", "upper"] as const;

export const LAYOUTS: Record<SoupSymmetry, Layout> = {
  C1: [16, 16, ["plain"]],
  C2_1: [31, 31, HALF_TURN],
  C2_2: [32, 31, HALF_TURN],
  C2_4: [32, 32, HALF_TURN],
  C4_1: [31, 31, QUARTER_TURN],
  C4_4: [32, 32, QUARTER_TURN],
  "D2_+1": [16, 31, ONE_AXIS],
  "D2_+2": [16, 32, ONE_AXIS],
  D2_x: [16, 16, ["upper"]],
  "D4_+1": [31, 31, BOTH_AXES],
  "D4_+2": [32, 31, BOTH_AXES],
  "D4_+4": [32, 32, BOTH_AXES],
  D4_x1: [31, 31, BOTH_DIAGONALS],
  D4_x4: [32, 32, BOTH_DIAGONALS],
  D8_1: [31, 31, ALL_MIRRORS],
  D8_4: [32, 32, ALL_MIRRORS],
};

export const SYMMETRIES = /* @__PURE__ */ Object.keys(LAYOUTS) as SoupSymmetry[];
