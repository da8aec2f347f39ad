import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { contentName } from "../../src/rules/files/content-name.js";
import { range } from "./arbitraries.js";
import { BARE_TABLE, BARE_TREE, HABITS } from "./bare-samples.js";
import { ruleOf } from "./support.js";

const board = (options) => Life.fromCells([[0, 0, 1]], options);

describe.each([
  ["table", BARE_TABLE, "0,2,0/2,1,2/0,2,0"],
  ["tree", BARE_TREE, "2"],
])("a %s with no title", (kind, clean, next) => {
  test.each(Object.keys(HABITS))("is the same rule with %s, and comes back from saved boards", (habit) => {
    const life = board({ rule: HABITS[habit](`${clean}@COLORS\n2 1 2 3\n`) }).step();
    expect(life.toArray().join("/")).toBe(next);
    expect(life.colors).toEqual(["#303030", "#ff0000", "#010203"]);
    expect(life.rule).toBe(ruleOf(clean).name);
    for (const text of [life.toRLE(), life.toMacrocell()]) expect(Life.parse(text)).toStrictEqual(life);
    expect(Life.fromJSON(JSON.parse(JSON.stringify(life)))).toStrictEqual(life);
  });

  test("takes the name that `rules` was asked for, even a built-in one, and is saved as a whole file", () => {
    const text = `${clean}@COLORS\n2 1 2 3\n`;
    const { source } = ruleOf("WireWorld", { rules: () => text });
    expect(source).toBe(`@RULE WireWorld\n@${kind.toUpperCase()}\n${text}`);
  });
});

test("a name that is made from content tells rules apart, and is no notation", () => {
  expect(ruleOf(BARE_TABLE).name).not.toBe(ruleOf(BARE_TABLE.replace("0,0,2", "0,0,1")).name);
  const names = range(1, 2000).map((number) => contentName(`${number}`));
  expect(new Set(names).size).toBe(2000);
  for (const name of names) expect(name).toMatch(/^Custom-[\da-f]{16}$/);
  for (const name of names.slice(0, 50)) expect(() => ruleOf(name)).toThrow("a known name");
});

test.each([
  [5, 'found "7"', BARE_TABLE.replace("0,0,2", "0,0,7")],
  [7, 'found "7"', `@ note\r\n\r\n${BARE_TABLE.replace("0,0,2", "0,0,7")}`],
  [6, 'found "7"', `@TABLE\n${BARE_TABLE.replace("0,0,2", "0,0,7")}`],
  [1, '"My rule"', `My rule\n${BARE_TABLE}`],
  [2, 'found "Margolus"', BARE_TABLE.replace("vonNeumann", "Margolus")],
  [3, '"symmetries:"', BARE_TABLE.replace("symmetries:rotate4\n", "")],
  [1, '"num_nodes="', BARE_TREE.replace("num_nodes=5", "")],
  [4, "a state from 0 to 2", BARE_TREE.replace("1 0 2 1", "1 0 2 3")],
  [1, "no @TABLE or @TREE", `@RULE Test\n${BARE_TABLE}`],
])("a mistake on line %i of the user's own text is told: %s", (line, words, text) => {
  expect(() => ruleOf(text)).toThrow(`Line ${line} of`);
  expect(() => ruleOf(text)).toThrow(words);
});
