// Tables that are too large for a tree, against Golly, and the limit on their size.
import { describe, expect, test } from "vitest";
import { Life, LimitError } from "../../src/index.js";
import { range } from "../rules/arbitraries.js";
import { LISTS, matchingRows } from "../rules/list-samples.js";
import { ruleOf } from "../rules/support.js";
import { statesOf, tableText } from "../support/naive-states.js";
import { expectAsInGolly } from "./support/golly-boards.js";

describe.each(Object.keys(LISTS))("a table with %s gives Golly's states", (form) => {
  const table = LISTS[form](20);
  const rule = tableText(table);

  test.each([{ boundary: "toroidal" }, { algorithm: "tiles" }, { algorithm: "hashlife" }])("with %j", (options) => {
    expect(ruleOf(rule).kind).toBe("list");
    const rows = matchingRows(table, 23, 15, 1);
    const life = options.boundary
      ? new Life(rows, { rule, ...options })
      : Life.fromCells(statesOf(rows), { rule, ...options });
    expectAsInGolly(life, 9);
  });
});

test("a list that would take too much memory is refused", () => {
  // Eight sets that all overlap have 255 unions, each of which is a test.
  const sets = range(0, 7).map((at) => [`t${at}`, [255, at + 1]]);
  const variables = { ...Object.fromEntries(sets), centre: range(1, 255) };
  const line = ["centre", ...sets.map(([name]) => name), "centre"];
  const wild = LISTS["permuted sets that overlap"](1);
  const transitions = [...wild.transitions, ...Array(11).fill(line)];
  const table = { ...wild, states: 256, variables: { ...variables, ...wild.variables }, transitions };
  const run = () => new Life([[1]], { rule: tableText(table) }).step();
  expect(run).toThrow(LimitError);
  expect(run).toThrow("bytes");
});
