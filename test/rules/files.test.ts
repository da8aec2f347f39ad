import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { LimitError, RuleError } from "../../src/errors.js";
import { Life } from "../../src/index.js";
import { parseRule } from "../../src/rules/index.js";
import { picture } from "../support/naive.js";
import { runStates, stateSoup } from "../support/naive-states.js";
import { range } from "./arbitraries.js";
import { SAMPLES } from "./samples.js";
import { asNaive, ruleOf } from "./support.js";

/** The body starts on line 6. */
const table = (body, { states = 3, neighborhood = "vonNeumann", symmetry = "rotate4" } = {}) =>
  `@RULE Test\n@TABLE\nn_states:${states}\nneighborhood:${neighborhood}\nsymmetries:${symmetry}\n${body}\n`;
const CROSS = table("0,1,0,0,0,2");
const NORTH = `@RULE North\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9
1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n`;

const step = (text, rows) =>
  runStates(picture(rows), "bounded", 1, asNaive(ruleOf(text)))
    .map((row) => row.join(""))
    .join("/");

test.each([
  ["commas", CROSS],
  ["digits", table("010002")],
  ["spaces, tabs and surplus entries", table("0 1\t0, 0 ,0 2 1 x")],
  ["comments", table("# 0,1,0,0,0,1\n0,1,0,0,0,2# birth")],
  ["variables that are redefined", table("var a={0}\nvar a = { 1 }\nVAR b={a,2}\nvar c={2}\n0,b,0,0,0,c")],
  ["the wrong bracket after a variable's last state", table("var a={2,1]\nvar b={0)\n0,a,b,0,0,2")],
  ["a closing mark after a transition's states", table("0,1],0},0,0.,2;")],
  ["a variable whose name looks like such a slip", table("var 2]={1}\n0,2],0,0,0,2")],
  ["headings in lower case", CROSS.replace("@RULE", "@rule").replace("@TABLE", "@table")],
  ["the first match", table("010002\n010001")],
  ["the last symmetry", table("010002\nSymmetries: rotate4", { symmetry: "none" })],
  ["Windows line ends and a byte order mark", `\ufeff${CROSS.replaceAll("\n", "\r\n")}`],
  ["old Mac line ends", CROSS.replaceAll("\n", "\r")],
  ["an indented template literal", `\n${CROSS.replace(/^/gm, "    ")}`],
  ["a template literal that starts on its first line", CROSS.replaceAll("\n", "\n    ")],
  [
    "other sections",
    `${CROSS.replace("@TABLE", "Text: 1,2\n@NAMES\n0 dead\n@TABLE of contents\n@TABLE")}@TREE\nnonsense`,
  ],
  ["its title last", `${CROSS.replace("@RULE Test", "")}@RULE Test`],
  ["a heading with a space after it", CROSS.replace("@TABLE", "@TABLE ")],
])("a table may have %s", (_, text) => {
  expect(step(text, "000/010/000")).toBe("020/212/020");
  expect(ruleOf(ruleOf(text).source).source).toBe(ruleOf(text).source);
  expect(ruleOf(text).source).toMatch(/^@RULE Test\n/);
  // Golly takes no other heading.
  expect(ruleOf(text).source).toMatch(/^@TABLE$/m);
});

// Both orders of the two values match, one of them turned, so the order of the bindings decides.
test.each([
  ["var a={1,2}\nvar b={1,2}\n0,a,b,a,b,a", "2"],
  ["var a={2,1}\nvar b={2,1}\n0,a,b,a,b,a", "1"],
  ["var a={1,2}\nvar B={1,2}\n0,a,B,a,B,a", "1"],
])("the first bound name in ASCII order changes fastest: %j", (body, centre) => {
  expect(step(table(body), "010/202/010")).toBe(`010/2${centre}2/010`);
});

test("a tree of two states runs as a table", () => {
  expect(step(NORTH, "10/00")).toBe("00/10");
  expect(ruleOf(NORTH)).toMatchObject({ kind: "table", family: "file", name: "North", source: NORTH });
});

test("a file counts its live neighbours", () => {
  const { weights, counted } = ruleOf(CROSS);
  expect([weights.values.join(""), counted.join("")]).toEqual(["010101010", "011"]);
});

test("equal nodes are shared, so a totalistic table of 256 states has a small tree", () => {
  const variables = range(0, 6).map((at) => `var v${at}={${range(0, 255)}}`);
  const text = table(`${variables.join("\n")}\n0,1,v0,v1,v2,v3,v4,v5,v6,2`, {
    states: 256,
    neighborhood: "Moore",
    symmetry: "permute",
  });
  // The root, a chain that keeps each live state, and one that looks for a 1.
  expect(ruleOf(text).tree.nodes.length / 256).toBe(1 + 255 * 8 + 8);
});

test.each([
  ["", ["#303030", "#ff0000", "#ffff00"]],
  ["0 0 0 0 black\n2 1 2 255\n7 9 9 9\nnonsense", ["#000000", "#ff0000", "#0102ff"]],
  ["0 1 1 1\n1 9 9 9\n0 0 0 0 0 255", ["#010101", "#000000", "#0000ff"]],
])("@COLORS %j gives %j", (lines, colors) => {
  expect(ruleOf(`${CROSS}@COLORS\n${lines}`).colors).toEqual(colors);
});

test("only the first @COLORS counts", () => {
  const text = `${CROSS}@COLORS\n1 1 1 1\n@COLORS\n1 2 2 2\n2 2 2 2`;
  expect(ruleOf(text).colors).toEqual(["#303030", "#010101", "#ffff00"]);
});

test("free text is kept as it is, even where it looks like a keyword", () => {
  const text = `${NORTH.replace("@TREE", "NUM_STATES = 2\n@colors are below\n@TREE")}@COLORS\n1 1 1 1\n`;
  expect(ruleOf(text)).toMatchObject({ source: text, colors: ["#303030", "#010101"] });
});

describe("finding a file", () => {
  test("`rules` comes before the built-in names, and names the rule", () => {
    const rules = vi.fn(() => CROSS);
    expect(parseRule("WireWorld:T5,6", { rules })).toMatchObject({
      rule: { name: "WireWorld", states: 3, source: CROSS.replace("Test", "WireWorld") },
      grid: { suffix: "T5,6" },
    });
    expect(rules.mock.calls).toEqual([["WireWorld"]]);
    expect(ruleOf("WireWorld", { rules: () => undefined }).states).toBe(4);
  });

  test("`rules` is asked for what only looks like a notation", () => {
    const sources = ["B3/S23", "LifeHistory", "B3_S23", "B9/S"].map((name) =>
      Boolean(ruleOf(name, { rules: () => CROSS }).source),
    );
    expect(sources).toEqual([false, false, true, true]);
  });

  test("an inline file comes first, if it has the name", () => {
    const rules = () => NORTH;
    expect(["Test", "Other"].map((name) => ruleOf(name, { rules, inline: CROSS }).states)).toEqual([3, 2]);
  });

  test("a file of colours alone is passed over, and is an error if nothing else has the name", () => {
    const colours = (name) => `@RULE ${name}\n@COLORS\n1 255 0 0\n`;
    expect(ruleOf("HighLife", { rules: colours, inline: colours("HighLife") }).name).toBe("B36/S23");
    expect(() => ruleOf("Test", { rules: colours })).toThrow("no @TABLE or @TREE");
  });

  test("two files of one name are two rules", () => {
    const others = [CROSS, table("010001"), CROSS].map((text) => ruleOf("Test", { rules: () => text }));
    expect(others.map(({ source }) => step(source, "10"))).toEqual(["12", "11", "12"]);
    expect(others[2]).toBe(others[0]);
  });

  test("`rules` must give text", () => {
    expect(() => ruleOf("Test", { rules: async () => CROSS })).toThrow(/rules\(\) is an object of type Promise/);
  });
});

test.each([
  [1, "@RULE", CROSS.replace(" Test", "")],
  ...["1-2", "1.2", "1;2", "1..2", "2x", "2]1"].map((word) => [6, `found "${word}"`, table(`var a={${word}}`)]),
  [6, 'found ";"', table("var a={1,2};")],
  [6, 'found "[1"', table("var a=[1,2]")],
  [7, 'found "a]"', table("var a={1,2}\nvar b={a]")],
  [7, 'found "a;"', table("var a={1,2}\n0,a,0,0,0,a;")],
  [6, 'found "3"', table("var a={1,3]")],
  ...["a:b", "a$b", "a;b", "a,b=1"].map((name) => [1, "a name without", CROSS.replace("Test", name)]),
  [1, "no @TABLE or @TREE", "@RULE Test\n@COLORS"],
  [3, "from 2 to 256", table("", { states: 257 })],
  [4, "one of vonNeumann", table("", { neighborhood: "moore" })],
  [5, '"rotate8", expected one of', table("", { symmetry: "rotate8" })],
  [6, '"symmetries:"', CROSS.replace("symmetries:rotate4", "")],
  [6, "6 entries", table("0,1,0,0,2")],
  [6, "6 entries", table("010002", { states: 11 })],
  [7, '"3", expected a variable or a state from 0 to 2', table("\n0,1,0,0,0,3")],
  [6, '"a", expected a variable', table("0,a,0,0,0,1\nvar a={1}")],
  [6, '"{1"', table("0,{1,2},0,0,0,1")],
  [6, "var a={1,2}", table("var a={}")],
  [7, "used earlier in the line", table("var a={1,2}\n0,1,0,0,0,a")],
  [2, '"num_states="', NORTH.replace("num_states=2", "")],
  [4, "4 or 8", NORTH.replace("=4", "=6")],
  [5, "expected 9", NORTH.replace("=9", "=99999999999")],
  [7, "a state from 0 to 1", NORTH.replace("1 1 1", "1 1 2")],
  [8, "2 branches", NORTH.replace("2 0 0", "2 0")],
  [14, "earlier node of level 4", NORTH.replace("5 6 7", "5 6 5")],
  [14, "the root", NORTH.replace("5 6 7", "1 0 0")],
])("a mistake on line %i is told: %s", (line, words, text) => {
  expect(() => ruleOf(text)).toThrow(RuleError);
  expect(() => ruleOf(text)).toThrow(`Line ${line} of`);
  expect(() => ruleOf(text)).toThrow(words);
});

describe("limits", () => {
  const variables = (states, names) => [...names].map((name) => `var ${name}={${range(1, states - 1)}}\n`).join("");

  test("too many bindings are refused before any is made", () => {
    const text = table(`${variables(256, "abcd")}0,a,a,b,b,c,c,d,d,1`, { states: 256, neighborhood: "Moore" });
    expect(() => ruleOf(text)).toThrow(LimitError);
    expect(() => ruleOf(text)).toThrow("500000 transitions");
  });

  test("too many lines of transitions are refused before any is read", () => {
    expect(() => ruleOf(table("?\n".repeat(500_001)))).toThrow("500000 transitions");
  });

  test("a file that is too long is refused unread", () => {
    const text = CROSS.padEnd(8_000_000, "#");
    expect(ruleOf(text).states).toBe(3);
    expect(() => ruleOf(`${text}?`)).toThrow(LimitError);
  });

  test("a few transitions whose tree is vast are kept as a list", () => {
    // Whether some state is seen twice: the tree must remember every state so far.
    const text = table(`${variables(200, "abcdefg")}0,a,a,b,c,d,e,f,g,a`, {
      states: 200,
      neighborhood: "Moore",
      symmetry: "permute",
    });
    expect(ruleOf(text).kind).toBe("list");
    const centreAfter = (last) =>
      new Life([1, 199, 3, 4, 0, 5, 6, 7, last], { width: 3, height: 3, boundary: "bounded", rule: text })
        .step()
        .get(1, 1);
    expect([199, 4, 8, 0].map(centreAfter)).toEqual([199, 4, 0, 0]);
  });
});

test("a damaged file is refused with its line, or is a rule that keeps to its states", () => {
  const files = [NORTH, `${CROSS}@COLORS\n1 2 3 4`, SAMPLES["@TABLE"](2).text, SAMPLES["@TREE"](2).text];
  const noise = fc.constantFrom(..."0129,={}#@: \n\r-aé", "", "var ", "256", "1e9", "@TREE\n", "@TABLE\n", "__proto__");
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), noise), { minLength: 1, maxLength: 2 });
  let read = 0;
  const readsOrRefuses = (file, changes) => {
    const text = changes.reduce(
      (old, [at, cut, added]) => old.slice(0, at % old.length) + added + old.slice((at % old.length) + cut),
      file,
    );
    let rule = ruleOf("Life");
    try {
      rule = ruleOf("Test", { rules: () => text });
    } catch (error) {
      return error instanceof RuleError && /^Line \d+ of.{10,300}$/.test(error.message);
    }
    read++;
    const cells = runStates(stateSoup(5, 5, rule.states, 1), "toroidal", 1, asNaive(rule)).flat();
    return cells.every((state) => state >= 0 && state < rule.states) && ruleOf(rule.source).source === rule.source;
  };
  fc.assert(fc.property(fc.constantFrom(...files), edits, readsOrRefuses), { seed: 1, numRuns: 1000, unbiased: true });
  expect(read).toBeGreaterThan(50);
});
