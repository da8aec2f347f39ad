// Golly reads what we write, and we read what Golly ships.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadText, readPattern } from "../../src/formats/index.js";
import { Life } from "../../src/index.js";
import { sameCells } from "../../src/quadtree/compare.js";
import { GLIDER, moved, patternOf, readCells, writeMacrocell, writePlaintext, writeRLE } from "../formats/support.js";
import { liveCellsOf, soup } from "../support/naive.js";
import { fromCentred, gollyFolder, gollySave, runGolly } from "./support/golly.js";

const HASHLIFE = { algorithm: "HashLife" };

describe.each([
  ["RLE", writeRLE, { algorithm: "QuickLife" }],
  ["macrocell", writeMacrocell, HASHLIFE],
])("Golly reads our %s", (_, write, options) => {
  test.each([
    [0, 0],
    [-37, 5],
    [1_000_003, -900_000_001],
  ])("on the plane at (%i, %i)", (x, y) => {
    const cells = moved(liveCellsOf(soup(75, 41, x)), x, y);
    const text = write(patternOf(cells, { rule: "B36/S23", generation: 10n ** 20n }));
    expect(runGolly(text, 0, options)).toEqual({ rule: "B36/S23", generation: 10n ** 20n, cells });
  });

  test.each(["T", "P"].flatMap((letter) => [0.4, 0.004].map((density) => [letter, density])))(
    "on a :%s grid of density %f, with odd and even sides",
    (letter, density) => {
      for (const [width, height] of [
        [67, 40],
        [32, 33],
      ]) {
        const rule = `B2-a/S12:${letter}${width},${height}`;
        const cells = liveCellsOf(soup(width, height, width, density));
        const read = runGolly(write(patternOf(cells, { rule })), 0, options);
        expect([read.rule, fromCentred(read.cells, width, height)]).toEqual([rule, cells]);
      }
    },
  );

  test("when it is empty", () => {
    expect(runGolly(write(patternOf([])), 0, options).cells).toEqual([]);
  });

  test("whatever its comments hold", () => {
    const comments = ["XRLE Pos=9,9", "a\n#R B2/S\r9o!", "FRAMES 3", "o".repeat(100_000), "\0o"];
    const text = write(patternOf(GLIDER, { info: { name: "x\nx = 1, y = 1", author: "→".repeat(30_000), comments } }));
    expect(runGolly(text, 0, options)).toEqual({ rule: "B3/S23", generation: 0n, cells: GLIDER });
  });
});

test.each([[{ comments: [] }], [{ name: "3 O.", comments: ["one\nOOO"] }]])(
  "Golly reads our plaintext with %j",
  (info) => {
    const cells = moved(GLIDER, 2, 3);
    expect(runGolly(writePlaintext(patternOf(cells, { rule: "B3/S23:P9,9", info })), 0).cells).toEqual(cells);
  },
);

test("Golly passes over the header of our plaintext", () => {
  expect(runGolly(Life.fromCells(GLIDER, { rule: "B36/S23" }).toPlaintext(), 0).cells).toEqual(GLIDER);
});

test("Golly passes over the rule file in our macrocell, and runs its own copy to the same cells", () => {
  const rule = readFileSync(join(gollyFolder("Rules"), "Langtons-Loops.rule"), "utf8");
  const life = Life.parse(readFileSync(join(gollyFolder("Patterns"), "Loops/Langtons-Loops.rle")), { rule });
  const theirs = gollySave(life.toMacrocell(), { format: "mc", algorithm: "RuleLoader", generation: 200 });
  expect(Life.parse(theirs, { rule }).equals(life.run(200))).toBe(true);
});

test.each([
  "x = 3, y = 3, rule = B3/S23:T11,8\nbo$2bo$3o!",
  "x = 6, y = 5, rule = B3/S23:P11,8\nbo$2bo$3o!",
  "x = 0, y = 0, rule = B3/S23:T11,8\nbo$2bo$3o!",
  "x = 3, y = 30, rule = B3/S23:T11,8\nbo$2bo$3o!",
  "#r B3/S23:T11,8\nbo$2bo$3o!",
  "#Life 1.05\n#R B3/S23:T11,8\n#P -4 -3\n.*\n..*\n***",
])("%j lands on its grid where Golly puts it", (text) => {
  expect(readCells(text)).toEqual(fromCentred(runGolly(text, 0).cells, 11, 8));
});

test("a LifeHistory macrocell file from Golly has the same states as its RLE", () => {
  const rle = "#CXRLE Pos=-20,3\nx = 45, y = 3, rule = LifeHistory\n.ABC$2D40.E2A$3B3A!\n";
  const macrocell = gollySave(rle, { format: "mc", algorithm: "RuleLoader" });
  expect(Life.parse(macrocell)).toEqual(Life.parse(rle));
});

describe("the macrocell files installed with Golly", () => {
  const folder = join(gollyFolder("Patterns"), "HashLife");
  // That one file is under a Wolfram rule.
  const names = readdirSync(folder).filter((name) => /\.mc(\.gz)?$/.test(name) && !name.startsWith("wolfram"));

  test("are there", () => {
    expect(names.length).toBeGreaterThan(20);
  });

  const saved = (source, generation = 0) => gollySave(source, { format: "mc", generation, ...HASHLIFE });
  const nodesOf = (text) => text.replace(/^[[#].*\n/gm, "");

  test.each(names)("%s is read and written without a change", async (name) => {
    const bytes = readFileSync(join(folder, name));
    // Golly numbers nodes in one fixed order, so equal cells give equal files.
    const ours = writeMacrocell(readPattern(await loadText(bytes)));
    expect(nodesOf(saved(ours)) === nodesOf(saved(bytes))).toBe(true);
  });

  test.each(names)("%s runs as in Golly", async (name) => {
    const bytes = readFileSync(join(folder, name));
    const life = (await Life.load(bytes)).run(8);
    const theirs = readPattern(saved(bytes, life.exact.generation));
    expect(sameCells(readPattern(life.toMacrocell()).shape, theirs.shape)).toBe(true);
  });
});
