import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LimitError, RuleError } from "../../src/errors.js";
import * as formats from "../../src/formats/index.js";
import { readPattern } from "../../src/formats/index.js";
import { toRect } from "../../src/geometry.js";
import { Life } from "../../src/index.js";
import { fold } from "../../src/quadtree/fold.js";
import { boundsOf, leafCountOf, populationOf } from "../../src/quadtree/measure.js";
import { liveCellsOf, picture, soup } from "../support/naive.js";
import {
  cellsIn,
  errorOf,
  GLIDER,
  GLIDER_RLE,
  held,
  moved,
  patternOf,
  readCells,
  tiling,
  writeRLE,
} from "./support.js";

describe("reading RLE", () => {
  test.each([
    ["no header", "bo$2bo$3o!"],
    ["no header and no final !", "bo$2bo$3o"],
    ["no header, under a comment", "#C glider\nbo$2bo$3o!"],
    ["a header that is too small and no final !", "x = 1, y = 2\nbo$2bo$3o"],
    ["a position below the header", "x = 3, y = 3\n#CXRLE Pos=5,5\nbo$2bo$3o!"],
    ["a header that lies", "x = 1, y = 900\nbo$2bo$3o!"],
    ["a header in capitals", "X = 3, Y = 3, RULE = B3/S23\nbo$2bo$3o!"],
    ["a header without spaces", "x=3,y=3,rule=b3/s23\nbo$2bo$3o!"],
    ["a header without commas", "x = 3 y = 3 rule = 23/3\nbo$2bo$3o!"],
    ["indentation and blank lines", "\n\n  #N Glider\n\n\tx = 3, y = 3\n\n  bo$\n\n  2bo$3o!"],
    ["text after !", "x = 3, y = 3\nbo$2bo$3o! 5o$ and more\nx = 1, y = 1\no!"],
    ["a count before !", "x = 3, y = 3\nbo$2bo$3o2!"],
    ["dead cells at row ends", "x = 3, y = 3\nbob$2bo$3o$3b!"],
    ["spaces between and within items", "x = 3, y = 3\nb o $ 2 bo\u00a0$ 3\no !"],
    ["leading zeros", "x = 3, y = 3\nbo$02bo$003o!"],
    ["x, y and z as live cells", "x = 3, y = 3\nbx$2by$2zo!"],
    ["the multi-state letters", ".A$2.A$3A!"],
    ["comments among the cells", "x = 3, y = 3\nbo$\n#C 4o! é\n2bo$ # a remark\n3o!"],
    ["a comment that holds !", "#C Look! 3o$\nx = 3, y = 3\nbo$2bo$3o!"],
    ["a paste that lost its line breaks", "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!"],
    ["a Markdown fence", "```\nx = 3, y = 3\nbo$2bo$3o!\n```"],
    ["a title line", "The glider, by R. K. Guy\nx = 3, y = 3\nbo$2bo$3o!"],
    ["a title line that holds $", "Won a $50 prize!\nx = 3, y = 3\nbo$2bo$3o!"],
    ["#P as the first line", "#P 5 5\nx = 3, y = 3\nbo$2bo$3o!"],
    ["#Life as the first line", "#Life 1.05\nx = 3, y = 3\nbo$2bo$3o!"],
    ["a plaintext comment", "!Name: Glider\nx = 3, y = 3\nbo$2bo$3o!"],
    ["a position below another comment", "#N Glider\n#CXRLE Pos=5,5\nx = 3, y = 3\nbo$2bo$3o!"],
  ])("a glider with %s", (_, text) => {
    expect(readCells(text)).toEqual(GLIDER);
    expect(readPattern(text).rule.name).toBe("B3/S23");
  });

  test.each(["Generation 1:\n5", "Generation 1:\n...", "3x3\n12", "101", "1970"])("%j is a title", (title) => {
    const { shape, info } = readPattern(`${title}\n${GLIDER_RLE}Or, in dblife:\n2.O\nO`);
    expect([cellsIn(shape), info.comments]).toEqual([GLIDER, [...title.split("\n"), "Or, in dblife:", "2.O", "O"]]);
  });

  test.each([" # version 2.1", " # 2b or not", ", color = 2b"])("the %j of a header holds no cells", (remark) => {
    expect(readCells(`x = 3, y = 3${remark}\nbo$2bo$3o!`)).toEqual(GLIDER);
  });

  test.each([
    ["B2 S34 H", "B2/S34H"],
    ["B2/S013 V", "B2/S013V"],
    ["S23 B36", "B36/S23"],
    ["B36/S23 (HighLife)", "B36/S23"],
    ["B36/S23, skip = 3", "B36/S23"],
    ["B2/", "B2/S"],
    ["R1,C2,S2-3,B3,NW 121 202 121", "R1,C2,S2-3,B3,NW121202121"],
  ])("the rule %j is whole before cells on its line", (text, name) => {
    const { shape, rule } = readPattern(`x = 3, y = 3, rule = ${text} bo$2bo$3o!`);
    expect([cellsIn(shape), rule.name]).toEqual([GLIDER, name]);
  });

  test.each(["RPentomino", "RULE n/a"])("#%s is a comment", (comment) => {
    expect(readPattern(`#${comment}\n3o!`).info.comments).toEqual([comment]);
  });

  test("a MAP rule needs no label", () => {
    const name = `MAP${"Z2bo".repeat(21)}ZA`;
    expect(readPattern(`x = 1, y = 1, ${name}\no!`).rule.name).toBe(name);
  });

  test("a rule file that only gives colours leaves the rule as it is", () => {
    expect(readPattern(`${GLIDER_RLE}@RULE B3/S23\n@COLORS\n1 255 0 0`).rule.name).toBe("B3/S23");
  });

  test("no cells are taken for a title or for part of the header", () => {
    const row = "ob".repeat(10);
    expect(readCells(`x = 21, y = 2, rule = B3/S23 ${row} o$o!`)).toHaveLength(12);
    expect(readCells("#r LifeHistory\n.A$C\nE$A!")).toHaveLength(4);
    expect(readCells("o$o!\nx = 1, y = 1\no!")).toHaveLength(2);
  });

  test("a count before $ skips rows, and a count may be split over lines", () => {
    expect(readCells("o3$o!")).toEqual(liveCellsOf(picture("1/0/0/1")));
    expect(readCells("x = 0, y = 0\n1\r\n2bo!")).toEqual([[12, 0]]);
  });

  test.each(["x = 0, y = 0, rule = B3/S23\n!\n", "x = 0, y = 0\nb!", "x = 0, y = 0"])("%j is empty", (text) => {
    expect(readCells(text)).toEqual([]);
  });

  test("runs of any length land at any offset", () => {
    const length = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 300 }));
    const items = fc.array(fc.tuple(length, fc.constantFrom(..."bbboo$")), { maxLength: 60, size: "max" });
    const property = fc.property(items, fc.integer({ min: -70, max: 70 }), (runs, left) => {
      const rows = runs.map(([count, tag]) => tag.repeat(count)).join("");
      const expected = liveCellsOf(rows.split("$").map((row) => [...row].map((tag) => tag === "o")));
      for (const body of [rows, runs.flat().join("")]) {
        expect(readCells(`#CXRLE Pos=${left},-33\nx = 0, y = 0\n${body}!`)).toEqual(moved(expected, left, -33));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("rows of many thousands of cells are read whole", () => {
    const rows = soup(10_000, 2, 7);
    const body = rows.map((row) => row.map((cell) => "bo"[cell]).join("")).join("$");
    expect(readCells(`${body}!`)).toEqual(liveCellsOf(rows));
  });

  test.each([
    "x = 1, y = 1, rule = B36/S23,",
    "x = 1, y = 1, rule = B36 / S23",
    "x = 1, y = 1, rule = B36 S23",
    "x = 1, y = 1, Rule = 23/36 (HighLife)",
    "x = 1, y = 1, rule = B36/S23 by Nathan Thompson",
    "x = 1, y = 1, h = 0, rule = S23/B36, skip = 10, fps = 30",
    "x = 1, y = 1, B36/S23",
    "x = 1, y = 1\nrule = B36/S23",
    "#r 23/36\nx = 1, y = 1",
    "#R B36/S23\nx = 1, y = 1",
    "#R B36S23\nx = 1, y = 1",
    "#rB36/S23\nx = 1, y = 1",
    "#r23/36\n#README\n#Remark/aside\nx = 1, y = 1",
    "x = 1, y = 1, rule = B36/S23 by Bob",
    "x = 1, y = 1, B36S23",
    "#r 23/3\nx = 1, y = 1, rule = B36/S23",
  ])("%j gives HighLife", (header) => {
    expect(readPattern(`${header}\no!`).rule.name).toBe("B36/S23");
  });

  test("#CXRLE gives the position and generation, on one line or two and at any size", () => {
    const near = readPattern(`#CXRLE Pos=-7,5 Gen=12\n${GLIDER_RLE}`);
    expect([boundsOf(near.shape), near.generation]).toEqual([{ x: -7n, y: 5n, width: 3n, height: 3n }, 12n]);
    const far = 10n ** 30n + 1n;
    const { shape, generation } = readPattern(`#CXRLE Gen=${far}\n#CXRLE Pos=${-far}, ${far}\n${GLIDER_RLE}`);
    expect([boundsOf(shape), generation]).toEqual([{ x: -far, y: far, width: 3n, height: 3n }, far]);
  });

  test("the name, author and comments are kept", () => {
    const { info } = readPattern(`#N Glider\n#O Guy\n#C One\n#c  two\n#D\n# three\n#N Other\n${GLIDER_RLE}`);
    expect(info).toEqual({ name: "Glider", author: "Guy", comments: ["One", " two", "", "three", "Other"] });
  });

  test.each([
    ["#CXRLE Pos=-5,-4\nx = 3, y = 3, rule = B3/S23:T11,8", 0, 0],
    ["x = 3, y = 3, rule = B3/S23:T11,8", 4, 3],
    ["x = 6, y = 8, rule = B3/S23:P11, 8", 2, 0],
    ["x = 0, y = 3, rule = B3/S23:T11,8", 0, 0],
    ["x = 3, y = 9, rule = B3/S23:T11,8", 0, 0],
    ["#r B3/S23:T11,8", 5, 4],
    ["#CXRLE Pos=-7,3\nx = 3, y = 3, rule = B3/S23:T11,8", -2, 7],
  ])("on a grid, %j puts the box at (%i, %i)", (header, x, y) => {
    const text = `${header}\nbo$2bo$3o!`;
    expect(readCells(text)).toEqual(moved(GLIDER, x, y));
    expect(readPattern(text).grid).toMatchObject({ width: 11, height: 8 });
  });

  test.each([
    ["x = 1, y = 2\no$\n#R B36/S23\no!", 3, /among the cells/],
    ["x = 1, y = 1, rule = B3/S23 # costs $5\no!", 1, /cells or a remark/],
    ["x = 1, y = 2\no$\n#r 23/36\no!", 3, /among the cells/],
    ["x = 1, y = 1, rule = LifeHistory\nG!", 2, /state 7/],
    ["x = 1, y = 1\rAB!", 2, /state 2/],
    ["x = 1, y = 1\r\no$\r\n\r\nocb!", 4, /"c"/],
    ["x = 1, y = 1, rule = LifeSuper\np\nA!", 2, /letter A to X/],
    ["x = 3, y = 3bo$2bo$3o!", 1, /between the header and the cells/],
    ["x = 8, y = 22o3b 3o$2o!", 1, /cells on a line of their own/],
    ["x = 3, y = 3\n.o.\n..o\nooo", 2, /end in \$/],
    ["x = 1, y = 1\n0o!", 2, /count of 1 or more/],
    ["x = 9, y = 1\n3o$\n12", 3, /ends after a count/],
    ["#N Cut short\nx = 9, y = 9\n", 2, /cut short/],
    ["x = 1, y = 1\no\nx = 1, y = 1\no!", 3, /"="/],
    ["#CXRLE Pos=1.5,2\nx = 1, y = 1\no!", 1, /two integers/],
    ["#CXRLE Gen=-1\nx = 1, y = 1\no!", 1, /generation/],
  ])("%j is refused at line %i", (text, line, message) => {
    expect(errorOf(() => readPattern(text))).toMatchObject({
      name: "PatternError",
      line,
      message: expect.stringMatching(message),
    });
  });

  test.each(["NoSuchRule", "JvN29", "B3/S23:Q8"])("the rule %s is refused by name", (rule) => {
    const error = errorOf(() => readPattern(`x = 1, y = 1, rule = ${rule}\no!`));
    expect(error).toBeInstanceOf(RuleError);
    expect(error.message).toContain(rule.replace("B3/S23", ""));
  });

  test.each([
    "x = 8, y = 2 2o3b 3o$2o!",
    "x = 8, y = 2, rule = B3/S23 2o3b 3o$2o!",
    "x = 8, y = 2, rule = B3 / S23 2o 3b 3o$ 2o!",
    "x = 8, y = 2, rule = B3 S23 oo bbb ooo $oo!",
    "x=8,y=2,2o3b 3o$2o!",
    "x = 8, y = 2, rule = B3/S23 2o3b\n3o$2o!",
    "x = 8, y = 2, rule = Conway's Life 2A3. 3A$2A!",
    "x = 8, y = 2, rule = R1, C2, S2-3, B3, NM 2o3b 3o$2o!",
    "#N Bits #C Two rows. x = 8, y = 2, rule = B3/S23 2o3b 3o$2o!",
    "#C Two rows. x = 8, y = 2, rule = B3/S23\n2o3b3o$2o!",
    "```x = 8, y = 2, rule = B3/S23 2o3b3o$2o!```",
    "```rle x = 8, y = 2\n2o3b3o$2o!\n```",
  ])("the paste %j keeps every cell", (text) => {
    expect(readCells(text)).toEqual(liveCellsOf(picture("11000111/11000000")));
  });

  test("a paste on one line keeps its position, info and rule", () => {
    const read = readPattern("#CXRLE Pos=4,5 Gen=6 #N Dot #O Me #C It dies. x = 1, y = 1, rule = B36/S23:P11,13 o!");
    expect([boundsOf(read.shape).x, read.generation, read.rule.name, read.grid.suffix]).toEqual([
      9n,
      6n,
      "B36/S23",
      "P11,13",
    ]);
    expect(read.info).toEqual({ name: "Dot", author: "Me", comments: ["It dies."] });
  });

  test("a comment that only speaks of a size stays a comment", () => {
    for (const comment of ["In x = 3, y = 1 it blinks", "Found at x=10, y=20"]) {
      expect(readPattern(`#C ${comment}\n3o!`).info.comments).toEqual([comment]);
    }
  });

  test("a rule's name may start with digits", () => {
    expect(readPattern("x = 1, y = 1, rule = 34 Life\no!").rule.name).toBe("B34/S34");
  });

  test("an override replaces any rule, but neither its grid nor its states", () => {
    const rule = "B36/S23";
    const read = (name, cells = "o") => Life.parse(`x = 1, y = 1, rule = ${name}\n${cells}!`, { rule });
    for (const own of ["B3/S23:T8,6", "NoSuchRule:T8,6", "B3/S2 ae:T8,6", "NoSuchRule:T8,6 (mine)"]) {
      expect(read(own), own).toMatchObject({ rule, grid: "T8,6" });
    }
    expect(() => read("LifeHistory", "ABC")).toThrow(/state 2.*history: false/);
    expect(() => read("NoSuchRule:S8,9")).toThrow(RuleError);
    expect(() => read("/2/3", "AB")).toThrow(/state 2/);
  });
});

describe("the size of RLE", () => {
  test("a sparse pattern costs by its cells", () => {
    const { shape } = readPattern("o19000000000000$17000000000000bo!");
    expect(leafCountOf(shape)).toBe(2);
    expect(boundsOf(shape)).toEqual({ x: 0n, y: 0n, width: 17000000000001n, height: 19000000000001n });
  });

  test.each([
    ["one live run", "4000000000000o!", 4_000_000_000_000n],
    ["many rows", `${"100000000o$".repeat(500)}!`, 50_000_000_000n],
    [
      "a staircase",
      `${Array.from({ length: 40 }, (_, row) => `${row + 1}0000007b90000000o$`).join("")}!`,
      3_600_000_000n,
    ],
  ])("%s costs by the length of the file", (_, text, population) => {
    const { shape } = readPattern(text);
    let nodes = 0;
    fold(shape, { empty: 0, leaf: () => ++nodes, branch: () => ++nodes });
    expect(populationOf(shape)).toBe(population);
    expect(nodes).toBeLessThan(20 * text.length);
  });

  test("a reader stops at the leaves that the caller has memory for", () => {
    const text = `${"o32$".repeat(11)}!`;
    expect(leafCountOf(readPattern(text, { maxLeaves: 11 }).shape)).toBe(11);
    expect(() => readPattern(text, { maxLeaves: 10 })).toThrow(/maxMemory/);
  });

  test("cells that are in no tree are refused as soon as their size shows, and none are copied", () => {
    const side = 32_768;
    const bitmap = new Int32Array(32).fill(0x33333333);
    let visited = 0;
    const cells = {
      bounds: () => toRect(0, 0, side, side),
      population: () => BigInt(side * side) / 2n,
      *leaves() {
        for (; visited < 2 ** 20; visited++) yield { bitmap };
      },
    };
    expect(() => formats.writeRLE({ ...patternOf([]), cells })).toThrow(/toMacrocell/);
    expect(visited).toBeLessThan(2 ** 20 / 3);
  });

  test.each([
    ["a dead run", `${"9".repeat(400)}bo!`],
    ["dead runs that add up", `${"4000000000000000b".repeat(3)}o!`],
    ["a run of rows", "o9007199254740993$o!"],
    ["a position", `#CXRLE Pos=${2n ** 501n},0\no!`],
    ["a generation", `#CXRLE Gen=${2n ** 500n}\no!`],
    ["a number of a million digits", `#CXRLE Gen=${"1".repeat(1e6)}\no!`],
  ])("%s past the limit is a LimitError", (_, text) => {
    expect(() => readPattern(text)).toThrow(LimitError);
  });

  test.each([
    ["spans too far", { shape: readPattern("[M2]\n*$\n4 1 0 0 1\n5 2 0 0 2").shape }, 60],
    ["covers too many blocks", { shape: tiling(Array(32).fill(-1), 30) }, 0],
    ["has too many runs", { shape: tiling(Array(32).fill(0x55555555), 15) }, 0],
  ])("a pattern that %s points to toMacrocell", (_, { shape }, extraLevels) => {
    let { root, level } = shape;
    for (; extraLevels > 0; extraLevels--, level++) root = [root, null, null, root];
    const error = errorOf(() => writeRLE(patternOf([], { shape: { ...shape, root, level } })));
    expect(error).toMatchObject({ name: "LimitError", message: expect.stringContaining("toMacrocell") });
  });

  test("a pattern whose counts make it too long is refused before a leaf is visited", () => {
    const pattern = held(patternOf([], { shape: tiling(Array(32).fill(0x00ffff00), 16) }));
    pattern.cells.leaves = () => expect.unreachable();
    expect(() => formats.writeRLE(pattern)).toThrow(LimitError);
  });
});

describe("writing RLE", () => {
  test("a pattern at the origin needs no #CXRLE line", () => {
    expect(writeRLE(patternOf(GLIDER))).toBe(GLIDER_RLE);
    expect(writeRLE(patternOf([]))).toBe("x = 0, y = 0, rule = B3/S23\n!\n");
  });

  test("runs are joined across leaves, and lines end between items within 70 characters", () => {
    const bar = liveCellsOf([Array(100).fill(1)]);
    expect(writeRLE(patternOf([...moved(bar, -50, -1), [-50, 99]]))).toBe(
      "#CXRLE Pos=-50,-1\nx = 100, y = 101, rule = B3/S23\n100o100$o!\n",
    );
    const lines = writeRLE(patternOf(liveCellsOf(soup(90, 20, 3)))).split("\n");
    expect(lines.length).toBeGreaterThan(10);
    for (const line of lines.slice(1, -1)) expect(line).toMatch(/^.{0,69}[bo$!]$/);
  });
});
