// Weighted sums: the programs of wide rules, and the sums themselves for `neighborCounts`.
import { DATA } from "../../assembly/memory-map.js";
import { wideSumsModule } from "../../build/wide-sums.js";
import type { Rule, WideRule } from "../rules/rule.js";
import { spareWorkspace } from "../wasm/tenant.js";
import { fixedSource, installProgram, type ProgramSource } from "./program.js";
import { AFTER_PATCH } from "./wide-patch.js";
import { squareProgram } from "./wide-square.js";
import { type SumsProgram, sumsProgram } from "./wide-sums.js";
import { tablesProgram } from "./wide-tables.js";

/** The plane's sectors are small, so running sums spend more of their time there on margins. */
const SUMS_COST_ON_PLANE = 1.5;

export function wideSource(rule: WideRule): ProgramSource {
  const square = squareProgram(rule);
  if (square) return fixedSource(rule, square);
  const sums = sumsProgram(rule);
  const tables = tablesProgram(rule);
  if (!tables || tables.cost >= SUMS_COST_ON_PLANE * sums.cost) return fixedSource(rule, sums);
  if (tables.cost < sums.cost) return fixedSource(rule, tables);
  const squares = { ...tables, room: sums.room };
  return { ...fixedSource(rule, sums), program: (loop) => (loop === "lines" ? sums : squares) };
}

const summers = /* @__PURE__ */ new WeakMap<Rule, SumsProgram>();

/**
 * What a rule counts for `width` × `height` cells, from their states with a margin of the rule's radius all round.
 * `cornerParity` is that of x + y at the first of those cells.
 */
export function weightedSums(
  padded: Uint8Array,
  width: number,
  height: number,
  rule: Rule,
  cornerParity: number,
): number[][] {
  const program = summers.get(rule) ?? sumsProgram(rule);
  summers.set(rule, program);
  const workspace = spareWorkspace(wideSumsModule);
  installProgram(workspace, program);
  const { wasm, bytes, words } = workspace;
  const [cells, , pitch, side] = words.subarray(DATA / 4);
  const [laneBytes, , start] = words.subarray(AFTER_PATCH / 4);
  const totals = laneBytes === 2 ? new Uint16Array(bytes.buffer, start) : words.subarray(start / 4);
  const mask = laneBytes === 2 ? 0xffff : -1;
  const { lowest, radius } = program;
  const sums = Array.from({ length: height }, (): number[] => []);
  for (let top = 0; top < height; top += side) {
    const rows = Math.min(side, height - top);
    for (let left = 0; left < width; left += side) {
      const columns = Math.min(side, width - left);
      for (let y = 0; y < rows + 2 * radius; y++) {
        const first = (top + y) * (width + 2 * radius) + left;
        bytes.set(padded.subarray(first, first + columns + 2 * radius), cells + (y - radius) * pitch - radius);
      }
      wasm.sumPatch(columns, rows);
      for (let y = 0; y < rows; y++) {
        wasm.totalRow(y, columns, cornerParity + y);
        for (let x = 0; x < columns; x++) sums[top + y].push(lowest + ((totals[x] - lowest) & mask));
      }
    }
  }
  return sums;
}
