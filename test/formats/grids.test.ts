import { describe, expect, test } from "vitest";
import { readPattern } from "../../src/formats/index.js";
import { toRect } from "../../src/geometry.js";
import { Life } from "../../src/index.js";
import { parseRule } from "../../src/rules/index.js";
import { picture } from "../support/naive.js";
import { cellsIn, errorOf, GLIDER, moved, patternOf, readCells, statesIn, writePlaintext } from "./support.js";

describe("a glider in 3 rows of 4", () => {
  test.each([
    "0100\n0010\n1110",
    "\n  0100\n  0010\n  1110\n\n",
    "0100 0010 1110",
    "0 1 0 0\n0 0 1 0\n1 1 1 0",
    "0\t1\t0\t0\r\n0\t0\t1\t0\r\n1\t1\t1\t0\r\n",
    "\t1\t\t\n\t\t1\t\n1\t1\t1\t\n",
    "0,1,0,0\n0,0,1,0\n1,1,1,0",
    "0, 1, 0, 0,\n0, 0, 1, 0,\n1, 1, 1, 0,\n,,,,\n",
    ",1,,\n,,1,\n1,1,1,",
    '"0";"1";"0";"0"\n"0";"0";"1";"0"\n"1";"1";"1";"0"',
    "# from NumPy\n0.0 1.000e+00 0.0 0.0\n0.0 0.0 1.0 0.0\n1.0 1.0 1.0 0.0",
    "FALSE,TRUE,FALSE,FALSE\nFALSE,FALSE,TRUE,FALSE\nTRUE,TRUE,TRUE,FALSE",
    "0E+00,1E+00,0,0\n0,0,1,0\n1,1,1,0",
    "sep=;\n0;1;0;0\n0;0;1;0\n1;1;1;0",
    ",,,,\n,0,1,0,0\n,0,0,1,0\n,1,1,1,0",
    "\t0 1 0 0\n\t0 0 1 0\n\t1 1 1 0",
    " #  \n  # \n### \n",
    "[[0,1,0,0],[0,0,1,0],[1,1,1,0]]",
    JSON.stringify(
      picture("0100/0010/1110").map((row) => row.map(Boolean)),
      null,
      2,
    ),
    '["0100", "..#.", "OOO."]',
    ".O..\n..O\nOOO\n\n",
    ". # . .\n. . # .\n# # # .",
    "#Life 1.05\n.*..\n..*.\n***.",
    "x = 4, y = 3\nbo$2bo$3o!",
    "x = 4; y = 3; rule = B3/S23\nbo$2bo$3o!",
    "y = 3, x = 4\nbo$2bo$3o!",
    "3 4\n.*..\n..*.\n***.",
    "4x3\n\n.#..\n..#.\n###.",
    "Generation 1:\n3 4\n.*..\n..*.\n***.",
    "Generation 1:\n.*..\n..*.\n***.",
    "3 4\n0100\n0010\n1110",
    "3,4\n0,1,0,0\n0,0,1,0\n1,1,1,0",
  ])("%j keeps its frame", (text) => {
    const { shape, frame } = readPattern(text);
    expect([cellsIn(shape), frame]).toEqual([GLIDER, toRect(0, 0, 4, 3)]);
  });
});

test.each([
  "bo$2bo$3o!",
  "x = 0, y = 0\nbo$2bo$3o!",
  "#CXRLE Pos=0,0\nx = 4, y = 3\nbo$2bo$3o!",
  "#Life 1.05\n#P 0 0\n.*..\n..*.\n***.",
  "1 0\n2 1\n0 2\n1 2\n2 2",
])("%j states no frame", (text) => {
  const { shape, frame } = readPattern(text);
  expect([cellsIn(shape), frame]).toEqual([GLIDER, undefined]);
});

test.each(["x = 2, y = 3", "x = 9, y = 2"])("a field fits the cells where the header %j is too small", (header) => {
  expect(Life.parse(`${header}\nbo$2bo$3o!`, { boundary: "bounded" }).toArray()).toEqual(picture("010/001/111"));
});

test("a finite board keeps the frame, and so reads its own plaintext back", () => {
  const life = Life.parse("x = 20, y = 9\n5$5b3o!", { boundary: "bounded" });
  expect([life.width, life.height, life.bounds]).toEqual([20, 9, { x: 5, y: 5, width: 3, height: 1 }]);
  expect(Life.parse(life.toPlaintext(), { boundary: "bounded" }).toArray()).toEqual(life.toArray());
  expect(Life.parse("x = 0, y = 0").population).toBe(0);
});

test.each([
  ["     \n *** \n     ", "00000/01110/00000"],
  ["!Blinker\n  #  \n  #  \n  #  \n     \n", "00100/00100/00100/00000"],
  ["\n    ***\n    * *\n  ", "111/101"],
])("spaces are the margins of %j only if they fill a rectangle", (text, rows) => {
  expect(Life.parse(text, { boundary: "bounded" }).toArray()).toEqual(picture(rows));
  expect(Life.parse(text).bounds).toMatchObject({ x: 0, y: 0 });
});

test("two columns are coordinates if spaces part them, and a grid if commas do", () => {
  expect(readCells("1 1\n0 1")).toEqual([
    [0, 1],
    [1, 1],
  ]);
  expect(readCells("1,1\n0,1")).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
  ]);
});

test("a sheet of tabs and ones is a grid, even with two in every row", () => {
  expect(Life.parse("\t1\t1\t\n1\t\t\t1\n\t1\t1\t\n").toArray()).toEqual(picture("0110/1001/0110"));
});

test("a sheet of two columns is a grid, and other pairs with tabs are coordinates", () => {
  expect(Life.parse("1\t1\r\n1\t1\r\n0\t1\r\n").toArray()).toEqual(picture("11/11/01"));
  expect(Life.parse("0\t0\n2\t0\n").toArray()).toEqual(picture("101"));
});

test("a grid holds the states of the rule that it is read under", () => {
  const { rule } = parseRule("/2/12");
  expect(statesIn(readPattern("02\n10", { rule }).shape)).toEqual([
    [1, 0, 2],
    [0, 1, 1],
  ]);
  expect(statesIn(readPattern("0 11 0", { rule }).shape)).toEqual([[1, 0, 11]]);
});

test("a tube is drawn whole across, and cropped along its endless axis", () => {
  expect(writePlaintext(patternOf(moved(GLIDER, 1, -70), { rule: "B3/S23:T5,0" }))).toBe("..O..\n...O.\n.OOO.\n");
});

test.each([
  ["010\n00\n111", 2, /2 cells, expected 3/],
  ["010\n020", 2, /state 2/],
  ["0,1,0\n0,,1", 2, /expected 0 or 1/],
  ["1\t\t0\t0\n0\t1\t0", 1, /expected 0 or 1/],
  [",1,0\n1,0,", 2, /another column/],
  ["#N/A,1,0\n0,1,0", 1, /#N\/A/],
  ["0,1,0\n#DIV/0!,1,0", 2, /#DIV/],
  ["My grid,,\n0,1,0", 1, /title.*"!"/],
  ["a,b,c\n0,1,0", 1, /heading.*"!"/],
  ['["XOX"]', 1, /one character for each cell/],
  ['["XXX","OOO"]', 1, /"X" and "O" mean the same/],
  ['[[0,0],"XO"]', 1, /"X" and "O" mean the same/],
  ["0 1 0\n0 0.5 1", 2, /"0.5"/],
  ["010\n\n111", 3, /empty line/],
  ["010\n.O.", 2, /expected 0 or 1/],
  [".O.\n010", 2, /"0"/],
  [".0.\n..0\n000", 1, /\.0\./],
  ["010\n001\nx = 1, y = 1\no!", 3, /Found/],
  ["[[0, 1], [1", 1, /JSON/],
  ["[[0, 1], 1]", 1, /a row/],
  ["[[0, null]]", 1, /expected 0 or 1/],
  ["[[]]", 1, /no cells/],
  ["3 6\n.....\n.***.\n.....", 1, /3 by 6.*3 rows of 5/],
  ["3 5\n.....\n.***.\n.....\n3 5", 5, /"3"/],
])("%j is refused at line %i", (text, line, message) => {
  expect(errorOf(() => readPattern(text))).toMatchObject({
    name: "PatternError",
    line,
    message: expect.stringMatching(message),
  });
});
