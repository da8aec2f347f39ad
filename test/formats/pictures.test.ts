import { describe, expect, test } from "vitest";
import { LimitError } from "../../src/errors.js";
import { readPattern } from "../../src/formats/index.js";
import { populationOf } from "../../src/quadtree/measure.js";
import { cellAt } from "../../src/quadtree/walk.js";
import { liveCellsOf, picture } from "../support/naive.js";
import { errorOf, GLIDER, moved, patternOf, readCells, writePlaintext } from "./support.js";

describe("plaintext", () => {
  test.each([
    "!Name: Glider\n.O.\n..O\nOOO\n",
    "!\n.O\n! between rows\n..O\nOOO\n\n\n",
    "!\n.*.\n..*\n***",
    "!\n.o.\n..o\nooo",
    "\n\n.O.\n..O\nOOO\n! a remark",
    ".O.  \n    ..O\n\tOOO",
    ". O .\n. . O\nO O O",
    "     O\n      O\n    OOO",
    ".X.\n..X\nXXX",
    ".#.\n..#\n###",
    "!Name: Glider\n.#.\n..#\n###",
    " #\n  #\n###",
    ". # .\n. . #\n# # #",
    ".O. ..O OOO",
    "#C glider\n.O.\n..O\nOOO",
  ])("%j is a glider", (text) => {
    expect(readCells(text)).toEqual(GLIDER);
  });

  test.each([
    ["!\n\nO\n\n.O", "0/1/0/01"],
    ["!Was #P 3 4 in Life 1.05\nO\n\n.O", "1/0/01"],
    ["#Rule: B3/S23\nO\n\n.O", "1/0/01"],
    ["OO\nOO", "11/11"],
    ["##\n##", "11/11"],
    ["# . #\n# # .", "101/110"],
    ["OO OO", "11011"],
    ["oo\noo\n! a block", "11/11"],
    ["###\n...\n#", "111/000/1"],
    ["...", "0"],
  ])("%j has the rows %s", (text, rows) => {
    expect(readCells(text)).toEqual(liveCellsOf(picture(rows)));
  });

  test("labelled comments give the name and author", () => {
    const { info } = readPattern("!Name: Glider\n! author:  Guy\n! Found in 1969!\nO");
    expect(info).toEqual({ name: "Glider", author: "Guy", comments: ["Found in 1969!"] });
  });

  test.each([
    ["!\n.O.\nthe end", 3, /"t"/],
    ["!\n.O.\n###\n...", 3, /###/],
    ["!\n###\n.O.", 2, /###/],
    ["XOX\nOXO", 1, /"X"/],
  ])("%j is refused at line %i", (text, line, message) => {
    expect(errorOf(() => readPattern(text))).toMatchObject({
      name: "PatternError",
      line,
      message: expect.stringMatching(message),
    });
  });

  test("the plane is written cropped, a field whole, and nothing as one dead cell", () => {
    expect(writePlaintext(patternOf(moved(GLIDER, -1, 31)))).toBe(".O.\n..O\nOOO\n");
    expect(writePlaintext(patternOf([[1, 1]], { rule: "B3/S23:P3,3" }))).toBe("...\n.O.\n...\n");
    expect(writePlaintext(patternOf([]))).toBe(".\n");
  });

  test("a box too large to draw points to toMacrocell", () => {
    const error = errorOf(() => writePlaintext(patternOf([...GLIDER, [20_000, 20_000]])));
    expect(error).toMatchObject({ name: "LimitError", message: expect.stringContaining("toMacrocell") });
  });
});

describe("Life 1.05 and 1.06", () => {
  test.each([
    "#Life 1.05\n#D A glider\n#N\n#P -1 -1\n.*\n..*\n***\n",
    "#Life 1.05\n#P -1 1\n***\n#P 0 -1\n*\n\n.*\n",
    "#Life 1.05\n#P -1 -2\n.\n.*\n..*\n***\n",
    "#Life 1.05 #D A glider ...\n#P -1 -1\n.*\n..*\n***\n",
    "#D No signature\n#P -1 -1\n.*\n..*\n***\n",
    "  #life 1.05\n  #p -1 -1\n  .O\n  ..O\n  OOO\n",
    "#Life 1.06\n1 1\n0 -1\n-1 1\n1 0\n0 1\n0 1\n",
    "#Life 1.06\n  0\t-1\n\n+1, 0\n-1  1\n0 1 \n1 1",
    "0 -1\n1 0\n-1 1\n0 1\n1 1\n",
  ])("%j is a glider around the origin", (text) => {
    expect(readCells(text)).toEqual(moved(GLIDER, -1, -1));
  });

  test("#R gives the rule, #N is Conway's and no name, and #D holds the info", () => {
    expect(readPattern("#Life 1.05\n#R 23/36\n*").rule.name).toBe("B36/S23");
    const { rule, info } = readPattern("#Life 1.05\n#D Name: Dot\n#D It dies.\n#N\n*");
    expect([rule.name, info]).toEqual(["B3/S23", { name: "Dot", comments: ["It dies."] }]);
  });

  test("on a grid, coordinates count from its centre", () => {
    expect(readCells("#Life 1.06\n#R B3/S23:T9,6\n-4 2")).toEqual([[0, 5]]);
  });

  test("coordinates are exact at any size within the limit", () => {
    expect(readCells("#Life 1.06\n-5000000001 4000000000000003")).toEqual([[-5000000001, 4000000000000003]]);
    const points = [
      [2n ** 62n, -(2n ** 62n)],
      [2n ** 62n + 1n, -(2n ** 62n)],
      [-(2n ** 63n), 2n ** 53n + 1n],
      [3n, -4n],
      [0n, -(2n ** 500n)],
    ];
    const { shape } = readPattern(`#Life 1.06\n${points.map((point) => point.join(" ")).join("\n")}`);
    expect([populationOf(shape), points.map(([x, y]) => cellAt(shape, x, y))]).toEqual([5n, [1, 1, 1, 1, 1]]);
    expect(() => readPattern(`#Life 1.06\n${2n ** 500n} 0`)).toThrow(LimitError);
  });

  test.each([
    ["#Life 1.06\n1 2\n3", 3],
    ["#Life 1.06\n1 2 3", 2],
    ["#Life 1.06\n1 2\n.*.", 3],
    ["1 2\n3 4\n.*.", 3],
    ["#Life 1.06 0 1 1 2", 1],
    ["#Life 1.05 #N .* ..* *** ...", 1],
    ["#Life 1.05 #R 23/36\n*", 1],
    ["#Life 1.06\n1.5 2", 2],
    ["#Life 1.06\n#P 5 5\n1 2", 3],
    ["#Life 1.05\n#P 5\n*", 2],
    ["#Life 1.05\n*.*\nwords", 3],
    ["#Life 1.05\n#I glider 0 0\n*", 2],
  ])("%j is refused at line %i", (text, line) => {
    expect(errorOf(() => readPattern(text))).toMatchObject({ name: "PatternError", line });
  });
});
