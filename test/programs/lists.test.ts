// Tables that are too large for a tree, against a matcher that tries each line in turn.
import { describe, expect, test } from "vitest";
import { Life, LimitError, RuleError } from "../../src/index.js";
import { range } from "../rules/arbitraries.js";
import { checkEndless, checkField, checkPlane, onGrid } from "../rules/boards.js";
import { LISTS, matchingRows } from "../rules/list-samples.js";
import { ruleOf } from "../rules/support.js";
import { finiteSuffixes } from "../support/naive-grids.js";
import { runStates, tableText, transitionRule } from "../support/naive-states.js";

// The naive matcher is slow, so test/system/golly-lists.test.ts has the larger boards and the longer runs.
describe.each(Object.keys(LISTS).map((form, seed) => [form, seed]))("a table with %s", (form, seed) => {
  const table = LISTS[form](seed);
  const [text, naive] = [tableText(table), transitionRule(table)];

  test("is kept as a list, and runs on a field", () => {
    expect(ruleOf(text).kind).toBe("list");
    const rows = matchingRows(table, 7, 4, seed);
    const suffixes = finiteSuffixes(21, 12);
    checkField(text, naive, rows, suffixes[seed % suffixes.length], 1);
    const changed = onGrid(text, "T21,12", rows).step().toArray().flat();
    expect(rows.flat().filter((cell, at) => cell !== changed[at]).length).toBeGreaterThan(15);
  });

  test("runs on tiles and in HashLife", () => checkPlane(text, naive, matchingRows(table, 3, 3, seed + 100), 2));
});

describe("a list", () => {
  const table = LISTS["500 lines for one centre"](6);
  const text = tableText(table);

  test("gives each of its lines a turn, on either side of every 128", () => {
    // Each line is the first to match the cells that it names, where all the others have a state that no line names.
    const states = table.states + 1;
    const variables = {
      ...table.variables,
      ...Object.fromEntries(range(0, 8).map((at) => [`any${at}`, range(0, states - 1)])),
    };
    const wider = { ...table, states, variables };
    const naive = transitionRule(wider);
    const lines = table.transitions.map((line) =>
      line.map((entry) => (typeof entry === "number" ? entry : states - 1)),
    );
    const squares = lines.map(([c, n, ne, e, se, s, sw, w, nw]) => [
      [nw, n, ne],
      [w, c, e],
      [sw, s, se],
    ]);
    const life = new Life(squares.flat(), { rule: tableText(wider) }).step();
    expect(ruleOf(tableText(wider)).kind).toBe("list");
    expect(squares.map((_, at) => life.get(1, 3 * at + 1))).toEqual(
      squares.map((rows) => naive.next((dx, dy) => rows[1 + dy][1 + dx])),
    );
  });

  test("runs on a tube", () => checkEndless(text, transitionRule(table), matchingRows(table, 3, 3, 1), "T9,0", 2));

  test("comes back from its files", () => {
    const life = new Life(matchingRows(table, 3, 3, 2), { rule: text });
    const copies = [Life.parse(life.toRLE()), Life.parse(life.toMacrocell()), Life.fromJSON(structuredClone(life))];
    life.step();
    for (const copy of copies) expect(copy.step()).toEqual(life);
  });

  test("with no title is named after its lines", () => {
    const bare = text.replace("@RULE Test\n@TABLE\n", "");
    const names = [bare, `# A note\n${bare}`, `${bare}2,2,2,2,2,2,2,2,2,3\n`].map((rule) => Life.empty({ rule }).rule);
    expect(names[0]).toMatch(/^Custom-/);
    expect(names.map((name) => name === names[0])).toEqual([true, true, false]);
  });

  test("may bring empty space to life, on a field alone", () => {
    const born = { ...table, transitions: table.transitions.with(0, [...Array(9).fill(0), 1]) };
    const rule = tableText(born);
    const rows = matchingRows(born, 8, 2, 3).map((row) => row.fill(0, 6));
    expect(ruleOf(rule).kind).toBe("list");
    expect(new Life(rows, { rule }).run(2).toArray()).toEqual(runStates(rows, "toroidal", 2, transitionRule(born)));
    expect(() => Life.empty({ rule })).toThrow(RuleError);
  });
});

test("rotations and reflections count toward the limit of transitions", () => {
  const variables = { a: range(0, 255), b: range(0, 122) };
  const transitions = [[1, "a", "a", "b", "b", 0, 0, 0, 0, 2]];
  const rule = tableText({ states: 256, neighborhood: "Moore", symmetry: "rotate8reflect", variables, transitions });
  expect(() => Life.empty({ rule })).toThrow(LimitError);
  expect(() => Life.empty({ rule })).toThrow("500000 transitions");
});
