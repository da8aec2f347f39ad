// An error holds its option and remedy as data, for the command and the playground to word in their own terms.
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { formatError } from "../../playground/src/format.js";
import { census } from "../../src/census/index.js";
import { explain } from "../../src/cli/errors.js";
import { Life } from "../../src/index.js";
import { toImageData } from "../../src/render/index.js";
import { thrownBy } from "./support.js";

const row = () => Life.parse("5o!");
const marked = (state) => `x = 1, y = 1, rule = LifeHistory\n${state}!`;
const wide = () => Life.parse("o4000000000bo!");

test.each([
  ["clip: true", "--clip", () => row().clone({ boundary: "bounded", width: 2, height: 2 })],
  ["history: false", "pass --no-history", () => Life.parse(marked("C"), { rule: "B3/S23" })],
  ["history: false", "pass --no-history", () => Life.parse(marked("C")).clone({ rule: "B3/S23" })],
  ["history: false", "Leave out --no-history", () => Life.parse(marked("F"), { history: false })],
  ["toRLE", "a .rle file", () => Life.parse(marked("A")).toPlaintext()],
  ["toMacrocell", "a .mc file", () => wide().toPlaintext()],
  ["life.clone", "--boundary unbounded", () => census(new Life([[1]]))],
  ["rules option", "--rules DIR", () => Life.empty({ rule: "Nonesuch" })],
  ["rules option", "--rules DIR", () => Life.parse("x = 1, y = 1, rule = JvN29\nA!")],
  ["the rule option", "--rule", () => Life.parse("@RULE Foo\n@TABLE")],
  ["{ birth, survival }", "HROT", () => Life.empty({ rule: "B3/S2-10" })],
  ["width and height", "--size", () => Life.empty({ rule: "Bosco:T4,4" })],
  ["liveCells", "--region or --shrink", () => wide().toArray()],
  ["region or shrink", "--region or --shrink", () => toImageData(wide())],
  ["cellSize", "a smaller --cell-size", () => toImageData(row(), { cellSize: 1e5 })],
])("a programmer is told of %s, a terminal of %s, and a page of neither", (advice, flag, call) => {
  const error = thrownBy(call);
  const { option, problem: rest } = error.fault;
  const problem = option ? `${option} ${rest}` : rest;
  expect(error.message).toContain(advice);
  expect(error.message).toContain(problem.slice(0, -1));
  for (const words of [advice, flag]) expect(formatError(error)).not.toContain(words);
  expect(explain(error).slice(0, problem.length)).toBe(problem);
  expect(explain(error).slice(problem.length)).toContain(flag);
});

test("the command names an option by its flag, and leaves the user's own text as it was typed", () => {
  const explained = (options) => explain(thrownBy(() => toImageData(row(), options)));
  expect(explained({ shrink: 3n })).toBe("--shrink is 3, expected a power of two.");
  expect(explained({ palette: ["red"] })).toMatch(/^--palette has 1 of the 2/);
  expect(explained({ palette: ["red", "cellSize toRLE"] })).toMatch(/^--palette\[1\] is "cellSize toRLE", expected/);
  expect(explain(new Error("toRLE is a folder."))).toBe("toRLE is a folder.");
});

test("the data does not show when an error is printed or compared", () => {
  const error = thrownBy(() => row().run(-1));
  expect(error).toStrictEqual(new RangeError("generations is -1, expected an integer of 0 or more."));
  expect(inspect(error)).toBe(error.stack);
});
