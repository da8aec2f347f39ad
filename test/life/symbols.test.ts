// Cells as text: in a caller's symbols, and in the letters that toString() draws.
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { formatError } from "../../playground/src/format.js";
import { explain } from "../../src/cli/errors.js";
import { getGeneration, Life, LimitError, PatternError } from "../../src/index.js";
import { Life as MiniLife } from "../../src/mini.js";
import { picture } from "../support/naive.js";
import { stateSoup } from "../support/naive-states.js";
import { thrownBy } from "./support.js";

const ruleOf = (states) => (states > 2 ? `23/3/${states}` : "B3/S23");
const drawn = (rows, symbols) => rows.map((row) => row.map((state) => [...symbols][state]).join(""));
const parsed = (text, symbols, options = {}) =>
  Life.parse(text, { symbols, rule: "/2/3", boundary: "bounded", ...options }).toArray();

describe.each([
  ["comment marks", "#!"],
  ["the characters of RLE", "bo$!"],
  ["digits out of order", "210"],
  ["a dead space", " #"],
  ["a live space", "# \t"],
  ["emoji of both lengths", "\u3000⬛🌲🔥"],
  ["256 characters", String.fromCodePoint(...Array.from({ length: 256 }, (_, state) => 48 + state))],
])("a drawing in %s", (_, symbols) => {
  const states = [...symbols].length;
  const options = { rule: ruleOf(states), boundary: "bounded" };
  const margin = Array(70).fill(0);
  const rows = [margin, ...stateSoup(69, 70, states, 1).map((row) => [0, ...row]), margin];
  const lines = drawn(rows, symbols);
  const text = lines.join("\n");

  test("is what toString writes", () => {
    expect(new Life(rows, options).toString({ symbols })).toBe(text);
  });

  test("is read by every call, margins included", async () => {
    for (const life of [
      new Life(lines, { ...options, symbols }),
      Life.empty({ ...options, width: 70, height: 72 }).place(lines, 0, 0, { symbols }),
      Life.parse(text, { ...options, symbols }),
      Life.parse(`\ufeff${lines.join("\r\n")}\r\n`, { ...options, symbols }),
      await Life.load(gzipSync(text), { ...options, symbols }),
    ]) {
      expect(life.toArray()).toEqual(rows);
      expect(life.info).toEqual({ comments: [] });
    }
  });
});

describe("the layout of parsed text", () => {
  test.each([
    ["an indented template", "\n    L.L\n    #.L\n  ", ".L#", "101/201"],
    ["tabs, and spaces after a row", "\tL.L  \n\t#.L\t\n\n", ".L#", "101/201"],
    ["short and blank rows", "L\n\n  \n..#", ".L#", "100/000/000/002"],
    ["old line ends", "L.\r.#\r", ".L#", "10/02"],
    ["a code fence", "```\n`.`", ".`", "111/101"],
    ["an indented template with dead spaces", "\n     L\n    # L\n  ", " L#", "010/201"],
    ["dead spaces in rows of one length", "\n  \n L\n #\n", " L#", "00/01/02"],
    ["live spaces", "\n  \n. \n\n", ". ", "11/01"],
  ])("may have %s", (_, text, symbols, expected) => {
    expect(parsed(text, symbols)).toEqual(picture(expected));
  });

  test.each([
    ["uneven indentation", "  L\nLLL", ".L", 1, 'Cell 0 of row 0 is " "'],
    ["spaces between cells", "\n\nLL\nL L", ".L", 4, 'Cell 1 of row 1 is " "'],
    ["ragged rows where a space is live", ".. \n..", ". ", 2, "one length"],
    ["an empty row where a space is live", "..\n\n..", ". ", 3, "one length"],
    ["an unknown emoji", "🌲🌲\n🌲🔥", ".🌲", 2, 'Cell 1 of row 1 is "🔥"'],
  ])("may not have %s", (_, text, symbols, line, message) => {
    const error = thrownBy(() => parsed(text, symbols));
    expect(error).toBeInstanceOf(PatternError);
    expect(error).toMatchObject({ line, message: expect.stringContaining(message) });
  });
});

test("an endless board is drawn as toArray reads it, and an empty one as no text", () => {
  const life = Life.parse("\n...\n..#\n.#.", { symbols: ".#" });
  expect(life.bounds).toEqual({ x: 1, y: 1, width: 2, height: 2 });
  expect(life.toString({ symbols: "-+" })).toBe("-+\n+-");
  expect(life.clone({ boundary: "tube", width: 4 }).toString({ symbols: "-+" })).toBe("--+-\n-+--");
  expect(life.clear().toString({ symbols: "-+" })).toBe("");
  expect(Life.parse("", { symbols: "-+" })).toEqual(life);
  expect(new Life([""], { symbols: "-+", boundary: "unbounded" })).toEqual(life);
});

test("a drawing on a field is its true cells under birth on 0", () => {
  expect(parsed("#.\n..", ".#", { rule: "B0/S8" })).toEqual(picture("10/00"));
});

test("history: false flattens the states that were drawn", () => {
  const options = { rule: "LifeHistory", history: false, symbols: "abcdefg", boundary: "bounded" };
  for (const life of [new Life(["abcd"], options), Life.parse("abcd", options)]) {
    expect([life.rule, life.toString({ symbols: options.symbols })]).toEqual(["B3/S23", "abab"]);
  }
  expect(() => Life.parse("g", options)).toThrow("state 6");
});

test("too few or too many symbols matter only when a cell needs one", () => {
  const life = new Life([".L"], { rule: "/2/3", symbols: ".L" });
  expect(life.toString({ symbols: ".L#?" })).toBe(".L");
  expect(() => life.set(0, 0, 2).toString({ symbols: ".L" })).toThrow(/^symbols is ".L", expected .* state 2/);
  expect(() => new Life([".L#"], { symbols: ".L#" })).toThrow('Cell 2 of row 0 is "#", expected one of ".L"');
});

test.each([
  ...["", "..", ".#.", ".\n", ".\r", ".\0", "\ufeff#", ".❤️", ".e\u0301", ".👍🏽", ".🇳🇴", ".👩‍🚀", ".\ud83c"].map(
    (one) => [one, RangeError],
  ),
  ...[null, 1, [".", "#"]].map((one) => [one, TypeError]),
])("%j is refused as symbols", (symbols, type) => {
  const life = new Life([[0]]);
  for (const call of [
    () => new Life(["."], { symbols }),
    () => Life.parse(".", { symbols }),
    () => life.place(["."], 0, 0, { symbols }),
    () => life.toString({ symbols }),
  ]) {
    expect(call).toThrow(type);
    expect(call).toThrow(/^symbols is/);
  }
});

test("symbols are refused where there is no text, and a failed place changes nothing", () => {
  const symbols = ".#";
  const life = new Life(picture("00/00"));
  for (const call of [
    () => new Life([[0, 1]], { symbols }),
    () => new Life(new Uint8Array(2), { symbols, width: 2 }),
    () => life.place([".#", [0, 1]], 0, 0, { symbols }),
    () => life.place(life, 0, 0, { symbols }),
    () => life.clone({ symbols }),
    () => Life.empty({ symbols }),
    () => Life.fromJSON(life.toJSON(), { symbols }),
  ]) {
    expect(call).toThrow(TypeError);
    expect(call).toThrow("symbols");
  }
  expect(() => life.place(["##", "#?"], 0, 0, { symbols })).toThrow('Cell 1 of row 1 is "?"');
  expect(() => life.place(["##", "#"], 0, 0, { symbols })).toThrow("Row 1 has 1 cells, expected 2.");
  expect(life.population).toBe(0);
});

test("text that would be too long is refused", () => {
  const spanning = (x, y) => Life.empty().set(0, 0, 1).set(x, y, 1);
  expect(() => spanning(10n ** 30n, 0).toString({ symbols: ".#" })).toThrow(LimitError);
  expect(() => spanning(2 ** 14, 2 ** 14).toString({ symbols: ".#" })).toThrow(LimitError);
  expect(() => spanning(2 ** 14, 2 ** 13).toString({ symbols: ".🌲" })).toThrow(LimitError);
});

describe("without symbols", () => {
  test.each([2, 3, 15, 16, 24, 25, 256])("what toString draws of %i states is accepted as rows", (states) => {
    const rule = ruleOf(states);
    const most = Math.min(states, 25);
    const pairs = [
      [0, most - 1],
      [15 % most, 24 % most],
    ];
    for (const rows of [stateSoup(80, 40, most, states), ...pairs.map((row) => [row])]) {
      const life = new Life(rows, { rule });
      const lines = String(life).split("\n");
      expect(new Life(lines, { rule }).toArray()).toEqual(rows);
      expect(life.clear().place(lines, 0, 0).toArray()).toEqual(rows);
    }
  });

  test("other characters keep their meaning where the rule has no such letter", () => {
    expect(new Life([".O#X2"], { rule: ruleOf(15) }).toArray()).toEqual(picture("01112"));
    expect(new Life([".#2"], { rule: ruleOf(30) }).toArray()).toEqual(picture("012"));
    expect(() => new Life([".O#"], { rule: ruleOf(16) })).toThrow('Cell 2 of row 0 is "#"');
  });

  test("a large board is still a summary", () => {
    const life = Life.empty({ width: 81, height: 1 });
    for (const text of [`${life}`, inspect(life), life.toString({})]) expect(text).toMatch(/^Life 81 × 1/);
  });

  test.each([
    ['"L"', () => new Life(["L.L", "#.L"])],
    ['"A"', () => new Life([".A"])],
    ['"🌲"', () => new Life([".🌲", "🌲🌲"])],
    ['"+"', () => new Life(["A+"], { rule: ruleOf(30) })],
    ['"L"', () => Life.empty().place(["L.L"], 0, 0)],
    ['"L.L"', () => Life.parse("L.L\n#.L")],
    ['"#.L"', () => Life.parse("...\n#.L")],
    ['"#.|"', () => Life.parse("#.|\n...")],
    ['"L"', () => Life.parse("...\n.L.")],
  ])("an unknown %s has a programmer told of symbols, and nobody else", (found, call) => {
    const error = thrownBy(call);
    expect(error.message).toContain("pass symbols");
    for (const words of [explain(error), formatError(error)]) {
      expect(words).toContain(found);
      expect(words).not.toMatch(/pass|undefined/i);
    }
  });
});

test("mini and getGeneration do not advise symbols, and mini says where they are", () => {
  for (const call of [() => new MiniLife(["L.L"]), () => getGeneration(["L.L"], 1)]) {
    expect(thrownBy(call).message).not.toContain("symbols");
  }
  expect(() => new MiniLife([".L"], { symbols: ".L" })).toThrow('"wasm-life"');
  expect(() => new MiniLife([".#"]).toString({ symbols: ".L" })).toThrow('"wasm-life"');
});
