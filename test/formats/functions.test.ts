// A board under a function comes back from everything that it is saved as, without the function.
import { deepStrictEqual } from "node:assert";
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { cellsOf, onGrid } from "../rules/boards.js";
import { calling, FOREST, nearOf, patchySoup, randomFunction, WRITTEN_FORMS } from "../rules/function-samples.js";
import { runGrid, seenOn } from "../support/naive-grids.js";
import { runStatesOnPlane, statesOf } from "../support/naive-states.js";

const copiesOf = (life) => [
  Life.parse(life.toRLE()),
  Life.parse(life.toMacrocell()),
  Life.fromJSON(JSON.parse(JSON.stringify(life))),
  Life.fromJSON(structuredClone(life)),
  ...(life.states === 2 ? [Life.parse(life.toPlaintext({ header: true }))] : []),
];

function checkOnField(rule, suffix, seed) {
  const rows = patchySoup(16, 12, rule.states ?? 2, seed);
  const life = onGrid(rule, suffix, rows);
  const seen = seenOn(rows, suffix);
  const countAt = (x, y) => nearOf((dx, dy) => seen(x + dx, y + dy), rule.neighborhood).count();
  const counts = rows.map((row, y) => row.map((_, x) => countAt(x, y))).join("\n");
  const later = runGrid(rows, suffix, 2, calling(rule)).join("\n");
  for (const copy of [...copiesOf(life), life]) {
    deepStrictEqual(copy, life);
    expect([copy.rule, copy.states, copy.colors]).toEqual([life.rule, life.states, rule.colors ?? life.colors]);
    expect(copy.neighborCounts().join("\n")).toBe(counts);
    expect(copy.run(2).toArray().join("\n")).toBe(later);
  }
}

describe.each(Object.entries(WRITTEN_FORMS))("a function that is written with %s", (form, rules) => {
  test.each([...rules.keys()])("comes back on a field, for sample %i", (at) => {
    expect(Life.empty({ rule: rules[at] }).toRLE()).toContain(`\n${form}\n`);
    checkOnField(rules[at], ["T16,12", "P16,12", "K16*,12", "W16,12"][at], at);
  });

  test("comes back on the plane", () => {
    const [rule] = rules;
    const cells = statesOf(patchySoup(9, 9, rule.states, 1)).map(([x, y, state]) => [x - 1000, y + 7, state]);
    const life = Life.fromCells(cells, { rule }).step();
    const later = runStatesOnPlane(cells, 3, calling(rule)).join(" ");
    for (const copy of copiesOf(life)) {
      deepStrictEqual(copy, life);
      expect(cellsOf(copy.run(2))).toBe(later);
    }
  });
});

test.each([
  ["a name and colours", { ...randomFunction(16), name: "Summer_2.0", colors: ["#000000", "#0a0b0c", "#ff80fe"] }],
  ["the name of a built-in rule", { ...randomFunction(1), name: "WireWorld" }],
  ["the name of a rule that has a notation", { ...randomFunction(1), name: "HighLife" }],
  ["two states and a name", { ...randomFunction(2), name: "Two" }],
  ["two states and colours", { ...randomFunction(24), colors: ["#102030", "#405060"] }],
  ["two states, a name and birth on empty space", { ...randomFunction(13, { isBornFromNothing: true }), name: "Born" }],
  ["three states and birth on empty space", FOREST],
  ["birth on empty space and places", randomFunction(14, { isBornFromNothing: true })],
  ["no question but the cell", { states: 5, neighborhood: "hexagonal", next: (cell) => cell >> 1 }],
  ["no change at all", { states: 3, next: (cell) => cell }],
  ["one outcome", { states: 3, neighborhood: "vonNeumann", next: () => 2 }],
  ["30 states", { states: 30, next: (cell, near) => (near.count() > 4 ? 29 - cell : cell) }],
])("a function with %s comes back", (_, rule) => checkOnField(rule, "T16,12", 1));

test.each(["Immigration", "QuadLife"])("a board under %s carries the rule, which Golly lacks", (rule) => {
  const life = new Life([[1, 2, 2]], { rule });
  expect(life.toRLE()).toContain(`\n@RULE ${rule}\n`);
  for (const copy of copiesOf(life)) {
    deepStrictEqual(copy, life);
    expect(copy.colors).toEqual(life.colors);
  }
});

test("a board under WireWorld names the rule, which Golly has", () => {
  expect(Life.fromCells([[0, 0, 3]], { rule: "wireworld" }).toRLE()).toBe("x = 1, y = 1, rule = WireWorld\nC!\n");
});

test("two functions of one name stay two rules", () => {
  const boards = [1, 2].map(
    (state) => new Life([[1]], { rule: { name: "Twin", states: 3, next: (cell) => cell && state } }),
  );
  expect(boards.map((life) => Life.parse(life.toRLE()).step().get(0, 0))).toEqual([1, 2]);
  expect(boards[0]).not.toEqual(boards[1]);
});

test("a function that is saved as a tree keeps each neighbour in its place", () => {
  const rule = { states: 3, next: (cell, near) => (cell + near.at(1, 0) + 2 * near.at(-1, 1) + near.count(2)) % 3 };
  const life = Life.from({ width: 12, height: 9, rule }, (x, y) => (x * x + x * y + (y >> 1)) % 3);
  expect(life.toRLE()).toContain("num_neighbors=8");
  expect(Life.parse(life.toRLE()).run(3).toArray()).toEqual(life.run(3).toArray());
});
