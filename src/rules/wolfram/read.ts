// Wolfram's elementary rules. On a board one row high, each generation replaces the row. On any other it is drawn
// below the last, as in Golly, and no cell dies.
import { cached } from "../cache.js";
import { CENTRE, TABLE_SIZE, tableRule } from "../counting.js";
import { MOORE } from "../neighborhoods.js";
import { Mistake } from "../refusals.js";
import type { Rule } from "../rule.js";

const byCode = /* @__PURE__ */ new Map<string, Rule>();

export function readWolfram(text: string): Rule | undefined {
  if (!/^w\d+$/i.test(text)) return undefined;
  const code = Number(text.slice(1));
  if (code > 255) throw new Mistake("a Wolfram number from W0 to W255");
  return wolframRule(code, false);
}

export function wolframRule(code: number, isOneRow: boolean): Rule {
  // The top three bits of an index are the row above, and the next three are the cell's own row.
  const inRow = (index: number): number => (code >> ((index >> 3) & 7)) & 1;
  // Empty space stays empty. An odd number, under which it would not, runs only in one row.
  const drawn = (index: number): number => (index & CENTRE ? 1 : ((code & ~1) >> (index >> 6)) & 1);
  return cached(byCode, `${code} ${isOneRow}`, () => {
    const table = new Uint8Array(TABLE_SIZE).map((_, index) => (isOneRow ? inRow : drawn)(index));
    return { ...tableRule(`W${code}`, MOORE.weights, table), wolframCode: code };
  });
}
