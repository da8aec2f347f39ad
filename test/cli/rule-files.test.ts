import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { BARE_TABLE, BARE_TREE } from "../rules/bare-samples.js";
import { command, errorOf, scratchFolder } from "./support.js";

const { file, folderWith } = scratchFolder();
const dot = (rule = "/2/3") => file("dot.rle", `x = 1, y = 1, rule = ${rule}\nA!`);
const stepped = async (...args) => Life.parse(await command("run", "-g", "1", ...args));
const shared = (red) => `@RULE Worm-shared\n@COLORS\n1 ${red} 0 0\n`;

test.each([
  ["Cross.table", BARE_TABLE, "Cross", 5],
  ["SWAP.TREE", BARE_TREE, "SWAP", 1],
  ["Untitled.Rule", `@TABLE\n${BARE_TABLE}`, "Untitled", 5],
  ["Titled.rule", `@RULE Own\n@TABLE\n${BARE_TABLE}`, "Own", 5],
  ["Latin.table", Buffer.from(`# Gödel\r\n${BARE_TABLE}`, "latin1"), "Latin", 5],
  ["my rule=v1.2 (1).table", BARE_TABLE, "my_rule_v1.2__1_", 5],
  ["LifeHistory.table", BARE_TABLE, "LifeHistory", 5],
  ["23.table", BARE_TABLE, "23", 5],
])("--rule %s runs, and is saved under a name that reads back", async (name, content, rule, population) => {
  expect(await stepped(dot(), "--rule", file(name, content))).toMatchObject({ rule, population, states: 3 });
});

test("a mistake is told with the rule file's path and line", async () => {
  const path = file("Bad.table", BARE_TABLE.replace("0,0,2", "0,0,7"));
  expect(await errorOf("run", dot(), "--rule", path)).toContain(`Cannot read ${path}: Line 5 of`);
});

test.each([
  [{ "Foo.TREE": BARE_TREE }, 1],
  [{ "Foo.table": BARE_TABLE, "Foo.tree": BARE_TREE }, 5],
  [{ "foo.rule": `@RULE foo\n@TREE\n${BARE_TREE}`, "Foo.table": BARE_TABLE }, 1],
])("--rules looks for .rule, then .table, then .tree: %#", async (files, population) => {
  expect(await stepped(dot("Foo"), "--rules", folderWith(files))).toMatchObject({ rule: "Foo", population });
});

test("--rules finds a name with a slash under an underscore", async () => {
  const life = await stepped(dot("Foo/Bar"), "--rules", folderWith({ "Foo_Bar.table": BARE_TABLE }));
  expect(life).toMatchObject({ rule: "Foo/Bar", population: 5 });
});

test("shared colours come from --rules, or else from beside the --rule file", async () => {
  const folder = folderWith({ "Worm-1.table": BARE_TABLE, "Worm-shared.rule": shared(1) });
  const other = folderWith({ "Worm-shared.rule": shared(2) });
  const colorOf = async (...args) => (await stepped(...args)).colors[1];
  expect(await colorOf(dot("Worm-1"), "--rules", folder)).toBe("#010000");
  expect(await colorOf(dot(), "--rule", `${folder}/Worm-1.table`)).toBe("#010000");
  expect(await colorOf(dot(), "--rule", `${folder}/Worm-1.table`, "--rules", other)).toBe("#020000");
});

test("search finds a bare table by its name, and a notation before any file", async () => {
  const dies = "n_states:2\nneighborhood:Moore\nsymmetries:permute\n1,0,0,0,0,0,0,0,0,0\n";
  const rules = folderWith({ "Lonely.table": dies, "B3_S23.table": dies });
  const search = (...args) => command("search", "--seed", "a", "--count", "1", "--threads", "1", ...args);
  expect(await search("--rule", "Lonely", "--rules", rules)).toBe(await search("--rule", `${rules}/Lonely.table`));
  expect(await search("--rule", "B3/S23", "--rules", rules)).toBe(await search());
});
