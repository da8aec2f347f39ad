// Files as they come out of a paste: without headers, or without line breaks.
import { expect, test } from "vitest";
import { Life, PatternError } from "../../src/index.js";

test.each([
  ["2B$2A!", "2,2/1,1"],
  [".BA$3C!", "0,2,1/3,3,3"],
  ["ApA!", "1,25"],
])("%s needs no header when the rule is given", (text, rows) => {
  expect(Life.parse(text, { rule: "/2/30" }).toArray().join("/")).toBe(rows);
});

test("a header may follow an empty comment, all on one line", () => {
  expect(Life.parse("#C an empty comment follows #C x = 3, y = 1 3o!").population).toBe(3);
});

test.each([
  ["#C a smaller form: x = 1, y = 1 o! x = 3, y = 1 3o!", /1 cells.* or 3 cells/],
  ["#C Two rows. x = 8, y = 2 2o3b\n3o$2o!", /5 cells.* or 7 cells/],
  ["#N Blinker x = 3, y = 1, rule = B36/S23\n3o!", /B3\/S23.* or .*B36\/S23/],
  ["x = 3, y = 3, rule = B3/S23 4w bo$2bo$3o!", /"B3\/S23" with .* or "B3\/S23 4w" with/],
  ["x = 3, y = 2, rule = B3/S23 2 o$o!", /"2 o\$o!" or .*"o\$o!"/],
  ["x = 1, y = 1, rule = 23/3/10 H A!", /"23\/3\/10" with .* or "23\/3\/10 H" with/],
  ...["345/2/4 ABC", "S23 b36", "B3/S23 ...", "B3/S23 # boo!", "B3/S23 by Nick 2o3bo", "B3/S23 1997 o$"].map((text) => [
    `x = 3, y = 2, rule = ${text}\no$o!`,
    "could be cells or a remark",
  ]),
])("%j has two readings, and its error gives both", (text, both) => {
  expect(() => Life.parse(text)).toThrow(PatternError);
  expect(() => Life.parse(text)).toThrow(both);
});

test("the text around a fence becomes comments, and a fault inside it keeps its line", () => {
  const life = Life.parse("Here is one:\n\n```text\n.O.\n..O\nOOO\n```\nIt moves.");
  expect([life.toArray().join("/"), life.info.comments]).toEqual(["0,1,0/0,0,1/1,1,1", ["Here is one:", "It moves."]]);
  expect(() => Life.parse("Here:\n```\n.O.\n.?.\n```")).toThrow("Line 4");
});

test("a fence keeps the position and the rule of what it holds", () => {
  const life = Life.parse("```#CXRLE Pos=4,5\nx = 1, y = 1, rule = B36/S23\no!```");
  expect([life.bounds.x, life.rule, life.info.comments]).toEqual([4, "B36/S23", []]);
  expect(Life.parse("```OO\nOO\n```").population).toBe(4);
});

test("comments above a fence are obeyed, and a fence that holds no pattern is a title", () => {
  const life = Life.parse("#Rule: B36/S23\nLook:\n!Name: Dot\n\n```\nO\n```");
  expect([life.rule, life.bounds.y, life.info]).toEqual(["B36/S23", 0, { name: "Dot", comments: ["Look:"] }]);
  expect(Life.parse("~~~~~\nTitle\n~~~~~\nx = 3, y = 1\n3o!").population).toBe(3);
});

test("RLE whose first line of cells joined the header is whole, wherever that line ends", () => {
  const cells = "o13b2o$bobo8bo!";
  for (let end = "o13b2o".length; end <= cells.length; end++) {
    const text = `x = 16, y = 2, rule = B3/S23 ${cells.slice(0, end)}\n${cells.slice(end)}`;
    expect(Life.parse(text).toArray(), text).toEqual(Life.parse(cells).toArray());
  }
});

test("a fence in the notes after a pattern is only text", () => {
  const life = Life.parse("x = 1, y = 1\no!\n```\n3o!\n```");
  expect([life.population, life.info.comments]).toEqual([1, ["```", "3o!", "```"]]);
});

test.each([
  "#MCell 4.20 #GAME Generations #RULE 345/2/4 #L 2AB$.C",
  "#MCell 4.20\n#RULE 345/2/4 #L 2AB$.C",
  "#MCell 4.20\n#RULE 345/2/4\n#D A ship #L 2AB$.C",
  "#MCell 4.20 #RULE 345/2/4\n#L 2A$.A",
  "x = 3, y = 3, rule = B3/S23:T100,20bo$2bo$3o!",
  "x = 3, y = 3, rule = R2,C0,S2-3,B3,5o$o!",
])("%j asks for its line break", (text) => {
  expect(() => Life.parse(text)).toThrow(PatternError);
  expect(() => Life.parse(text)).toThrow("line break");
});

test("a description in MCell may name a setting", () => {
  expect(Life.parse("#MCell 4.20\n#D The #L lines hold cells\n#L 3A").population).toBe(3);
});
