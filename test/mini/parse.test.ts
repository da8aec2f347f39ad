import fc from "fast-check";
import { expect, test } from "vitest";
import { Life as FullLife, LimitError, PatternError, RuleError } from "../../src/index.js";
import { Life } from "../../src/mini.js";
import { thrownBy } from "../life/support.js";
import { boundaries, changes, outcomeOf, pictures, rules, SEEDED, stateOf } from "./support.js";

const GLIDER = ".O.\n..O\nOOO";
const CELLS = "bo$2bo$3o!";
const rle = (rule) => `x = 3, y = 3, rule = ${rule}\n${CELLS}\n`;
const WIKI_RLE = `#N Glider\n#O Richard K. Guy\n#C The smallest spaceship.\n${rle("B3/S23")}`;
const WIKI_CELLS = "!Name: Glider\n!Author: Richard K. Guy\n.O\n..O\nOOO\n";
const indented = (text) => `\n${text.replace(/^/gm, "    ")}\n  `;

/** A torus, unless the file names a grid or the options a boundary. */
function parseInFull(text, options) {
  const boundary = /:P\d/i.test(text) ? {} : { boundary: "toroidal" };
  return FullLife.parse(text, { ...boundary, ...options });
}

test.each([
  ["RLE with comments", WIKI_RLE],
  ["a rule in small letters", rle("b3/s23")],
  ["a rule with survival first", rle("23/3")],
  ["the rule Life", rle("Life")],
  ["a header with no rule or spaces", `x=3,y=3\n${CELLS}`],
  ["no header", CELLS],
  ["dots and A", ".A$2.A$3A!"],
  ["a position", `#CXRLE Pos=-100,${10n ** 30n}\n${WIKI_RLE}`],
  ["plaintext with comments and short rows", WIKI_CELLS],
  ["a drawing in hashes", ".#.\n..#\n###"],
  ["a drawing in spaces", " *\n  *\n***"],
])("it reads %s, however the text was saved", (_, text) => {
  const bytes = new TextEncoder().encode(`\ufeff${text}`);
  for (const source of [text, text.replaceAll("\n", "\r\n"), `\ufeff${text}`, indented(text), bytes, bytes.buffer]) {
    const life = Life.parse(source);
    expect([String(life), life.boundary, life.rule, life.generation]).toEqual([GLIDER, "toroidal", "B3/S23", 0]);
  }
});

test("a pattern is centred on the size that is asked for, and clipped only on request", () => {
  expect(String(Life.parse(CELLS, { width: 6, height: 5 }))).toBe("......\n..O...\n...O..\n.OOO..\n......");
  expect(String(Life.parse(CELLS, { width: 1, clip: true }))).toBe("O\n.\nO");
  expect(() => Life.parse(CELLS, { width: 1 })).toThrow("Pass clip: true");
});

test("a file gives its grid, position, rule and generation, and options override them", () => {
  const text = "#CXRLE Pos=-2,0 Gen=7\nx = 2, y = 1, rule = B36/S23:P4,3\n2o!";
  const stated = {
    cells: ["0000", "1100", "0000"],
    population: 2,
    boundary: "bounded",
    rule: "B36/S23",
    generation: 7,
  };
  expect(stateOf(Life.parse(text))).toEqual(stated);
  const options = { boundary: "toroidal", rule: "B2/S" };
  expect(stateOf(Life.parse(text, { ...options, height: 2 }))).toEqual({
    ...stated,
    ...options,
    cells: ["0000", "1100"],
  });
});

test("what the full class writes is read as it reads it, with any options, and restores from JSON", () => {
  const anywhere = fc.oneof(boundaries, fc.constant("unbounded"));
  const property = fc.property(pictures, anywhere, rules, fc.nat(2), changes, (rows, boundary, rule, age, options) => {
    const full = new FullLife(rows, { boundary, rule }).run(age);
    full.info.comments.push("@rule B1/S1\nand more");
    for (const text of [full.toRLE(), full.toPlaintext({ header: true }), full.toPlaintext({ header: false })]) {
      expect(outcomeOf(() => Life.parse(text, options))).toEqual(outcomeOf(() => parseInFull(text, options)));
    }
    if (boundary === "unbounded") return;
    const restored = FullLife.fromJSON(JSON.parse(JSON.stringify(Life.parse(full.toRLE()))));
    expect(stateOf(restored)).toEqual(stateOf(full));
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

// Lines of all the formats, and those that change how others are read.
const LINES = [
  ...["x = 3, y = 3", "x=9,y=2,rule=23/36", "x = 2, y = 1, rule = B3/S23:T9,4", "x = 0, y = 0, rule = B03/S8"],
  ...["x = 3, y = 1, rule = B3/S23 3o!", "x = 3, y = 1, rule = Life", "rule = B2/S", "Title", "3 3", "Generation 1:"],
  ...["#CXRLE Pos=-1,2 Gen=3", "#C note", "#C x = 5, y = 5 4o$", "#N", "#r 23/36", "#R 1 1", "#P 2 2", "#D note"],
  ...["#Life 1.05", "#MCell 4", "#", "##", "#.#", "#. .#", "#.x#.", "```", "@RULE Life", "", "  "],
  ...["!note", "!", "!@rule B2/S", "!@rule B2/S:T8,8", "!@rule B2/S 3", "!@position 1,2", "!@generation 5"],
  ...['!@continued "3"', "!@file @RULE X", CELLS, "2o$", "o", "40o2$b", "3", "0o", "2x!", "2B!", ".o.", "o$o #r 2/3"],
  ...[".O.", "OO", " * ", ".O ..", ". O .", "XO", "2.O", "010"],
];

test("any text that it takes gives what the full class gives", () => {
  let taken = 0;
  const texts = fc.array(fc.constantFrom(...LINES), { minLength: 1, maxLength: 4 }).map((lines) => lines.join("\n"));
  const ends = fc.constantFrom("", `\n${CELLS}`, `\n${GLIDER}`);
  const property = fc.property(texts, ends, fc.oneof(fc.constant({}), changes), (start, end, options) => {
    const outcome = outcomeOf(() => Life.parse(start + end, options));
    if (outcome.error) return;
    taken++;
    expect(outcome).toEqual(outcomeOf(() => parseInFull(start + end, options)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 5000 });
  expect(taken).toBeGreaterThan(250);
});

test.each([
  ["macrocell", "[M2]\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n", PatternError],
  ["Life 1.05", "#Life 1.05\n#P 0 0\n.*\n#P 9 0\n**\n", PatternError],
  ["Life 1.06", "#Life 1.06\n0 0\n1 1\n", PatternError],
  ["an apgcode", "xq4_153", PatternError],
  ["a grid of 0 and 1", "010\n001\n111", PatternError],
  ["a picture on one line", ".O. ..O OOO", PatternError],
  ["a title", `Glider\n${rle("Life")}`, PatternError],
  ["a remark in the header", rle("B3/S23 (Life)"), PatternError],
  ["a rule in a comment", `#r 23/36\n${CELLS}`, PatternError],
  ["marked cells", "x = 3, y = 1\noxo!", PatternError],
  ["a rule's name", rle("HighLife"), RuleError],
  ["a rule with letters", rle("B2-a/S12"), RuleError],
  ["more states", "x = 2, y = 1, rule = LifeHistory\nAB!", RuleError],
  ["a Klein bottle", rle("B3/S23:K9*,9"), RuleError],
  ["a shifted torus", rle("B3/S23:T9+1,9"), RuleError],
  ["a tube", rle("B3/S23:T9,0"), RuleError],
  ["a live background", rle("B03/S238"), RuleError],
])("a file with %s, which the full class reads, is an error that names it", (_, text, type) => {
  expect(FullLife.parse(text).population).toBeGreaterThan(0);
  expect(() => Life.parse(text)).toThrow(type);
  expect(() => Life.parse(text)).toThrow('import from "wasm-life"');
});

test.each([
  ["x = 3, y = 3\n", PatternError],
  ["x = 3, y = 3\nbo$2bo$", PatternError],
  ["x = 3, y = 3\nbo$2bo$3", PatternError],
  ["x = 3, y = 3\n.o.\n..o\nooo", PatternError],
  ["o$\n0o!", PatternError],
  [`${"9".repeat(20)}o!`, LimitError],
  ["999999999999o!", LimitError],
  ["o999999$999999o!", LimitError],
  ["x = 999999, y = 999999\no!", LimitError],
])("%j is refused in the words of the full class", (text, type) => {
  const error = thrownBy(() => Life.parse(text));
  expect(error).toBeInstanceOf(type);
  expect(error.message).toBe(thrownBy(() => parseInFull(text)).message);
});

test("a vast run is clipped without being expanded", () => {
  expect(String(Life.parse("999999999999o!", { width: 4, clip: true }))).toBe("OOOO");
});

test("an unknown character is found on its line, with no advice to pass symbols", () => {
  const error = thrownBy(() => Life.parse("!Name: Odd\n.O.\n.■."));
  expect(error.line).toBe(3);
  expect(error.message).toMatch(/Found "■".*"wasm-life"/);
  expect(error.message).not.toContain("symbols");
});

test("a source must be text or bytes, and hold a pattern", () => {
  for (const source of [undefined, 3, [CELLS], new Uint16Array(2)]) expect(() => Life.parse(source)).toThrow(TypeError);
  for (const source of ["", "!Name: Nothing"]) expect(() => Life.parse(source)).toThrow(PatternError);
});
