import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPattern } from "../../src/formats/index.js";
import { boundsOf } from "../../src/quadtree/measure.js";
import { translate } from "../../src/quadtree/translate.js";
import { liveCellsOf, sorted, soup } from "../support/naive.js";
import { stateSoup, statesOf } from "../support/naive-states.js";
import {
  cellsIn,
  GLIDER,
  moved,
  patternOf,
  readCells,
  statesIn,
  writeMacrocell,
  writePlaintext,
  writeRLE,
} from "./support.js";

const side = fc.integer({ min: 1, max: 80 });
const soups = fc.tuple(side, side, fc.nat(), fc.constantFrom(0, 0.01, 0.4, 0.97, 1)).map((given) => soup(...given));
const rules = fc.constantFrom(
  "B3/S23",
  "B/S",
  "B2-a/S12",
  "B2/S34H",
  "B1/S014V",
  "R1,C2,S2-3,B3,NW121202121",
  "R1,C2,S,B3-4,NW121202121",
  `MAP${"A/+rule9".repeat(10)}xyAbcA`,
);
const sized = (bits) => fc.bigInt({ min: -(2n ** bits), max: 2n ** bits });
const offsets = fc.oneof(sized(6n), sized(53n), sized(499n));
const generations = fc.oneof(fc.constant(0n), fc.bigInt({ min: 0n, max: 2n ** 500n - 1n }));
const texts = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => /^\S(.*\S)?$/.test(text));
const infos = fc.record({ name: texts, author: texts, comments: fc.array(texts) }, { requiredKeys: ["comments"] });

const factsOf = ({ rule, grid, generation, info }) => ({
  rule: rule.name,
  grid: grid?.suffix,
  generation,
  info: { ...info },
});

describe.each([
  ["RLE", writeRLE],
  ["macrocell", writeMacrocell],
])("%s", (_, write) => {
  test("restores a plane's cells, position, rule, generation and info", () => {
    const property = fc.property(soups, rules, offsets, offsets, generations, infos, (rows, rule, x, y, ...rest) => {
      const pattern = patternOf(liveCellsOf(rows), { rule, generation: rest[0], info: rest[1] });
      const read = readPattern(write({ ...pattern, shape: translate(pattern.shape, x, y) }));
      expect(cellsIn(translate(read.shape, -x, -y))).toEqual(liveCellsOf(rows));
      expect(factsOf(read)).toEqual(factsOf(pattern));
    });
    fc.assert(property, { seed: 3, numRuns: 30 });
  });

  test("restores soups that lie far apart, along a row or down a column", () => {
    const gaps = fc.tuple(fc.integer({ min: 7, max: 50 }), fc.nat(64)).map(([bits, more]) => 2 ** bits + more);
    const property = fc.property(soups, gaps, fc.constantFrom([1, 0], [0, 1], [1, 1]), (rows, gap, [dx, dy]) => {
      const cells = sorted([...liveCellsOf(rows), ...moved(liveCellsOf(rows), dx * gap, dy * gap)]);
      expect(cellsIn(readPattern(write(patternOf(cells))).shape)).toEqual(cells);
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test.each([
    ["/2/3", 3],
    ["345/2/256", 256],
    ["R2,C26,M1,S2..5,B3..4,NN", 26],
    ["LifeHistory", 7],
    ["WireWorld:T0,50", 4],
  ])("restores the states of %s", (rule, states) => {
    const rows = stateSoup(70, 40, states, states).map((row, y) => (y % 9 ? row : row.map(() => states - 1)));
    const cells = moved(statesOf(rows), -33, 1);
    const pattern = patternOf(cells, { rule });
    const read = readPattern(write(pattern));
    expect([statesIn(read.shape), factsOf(read)]).toEqual([cells, factsOf(pattern)]);
  });

  test("restores a board of any topology", () => {
    const grids = fc.constantFrom("Tw,h", "Pw,h", "Kw*,h", "Kw,h*+1", "Cw,h", "S81", "Tw+3,h", "Tw,0", "P0,h", "Ww,h");
    const property = fc.property(soups, rules, grids, (rows, rule, grid) => {
      const suffix = grid.replace("w", rows[0].length).replace("h", rows.length);
      const pattern = patternOf(liveCellsOf(rows), { rule: `${rule}:${suffix}` });
      const read = readPattern(write(pattern));
      expect(cellsIn(read.shape)).toEqual(liveCellsOf(rows));
      expect(factsOf(read)).toEqual(factsOf(pattern));
    });
    fc.assert(property, { seed: 4, numRuns: 30 });
  });
});

test("plaintext restores the cells of a field, and the info", () => {
  const property = fc.property(soups, infos, (rows, info) => {
    const rule = `B3/S23:T${rows[0].length},${rows.length}`;
    const read = readPattern(writePlaintext(patternOf(liveCellsOf(rows), { rule, info })));
    expect([cellsIn(read.shape), read.info]).toEqual([liveCellsOf(rows), { ...info }]);
  });
  fc.assert(property, { seed: 5, numRuns: 30 });
});

test.each([writeRLE, writeMacrocell, writePlaintext])("no name or comment changes what %o writes", (write) => {
  const directives = [
    "XRLE Pos=5,5 Gen=3",
    "#CXRLE Pos=5,5",
    "#R B2/S",
    "r B2/S",
    "#G 7",
    "#P 4 4",
    "#MCell",
    "#Life 1.06",
  ];
  const cells = ["x = 1, y = 1, rule = B2/S", "9o!", "OOO", "4 1 1 1 1", "[M2]", "xs4_33", " ", "."];
  const breaks = ["\n", "\r", "\r\n", "\u2028", "\u0085", "\0", "\x1a"];
  const text = fc.string({ unit: fc.constantFrom(...directives, ...cells, ...breaks) });
  const property = fc.property(fc.record({ name: text, author: text, comments: fc.array(text) }), (info) => {
    const { shape, rule, generation } = readPattern(write(patternOf(GLIDER, { info })));
    expect([cellsIn(shape), rule.name, generation]).toEqual([GLIDER, "B3/S23", 0n]);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test.each([writeRLE, writeMacrocell, writePlaintext])("a comment that looks like a label stays one in %o", (write) => {
  for (const named of [{}, { name: "n" }, { author: "a" }]) {
    const info = { ...named, comments: ["Name: z", "author: y", " Name: x", "  indented"] };
    expect(readPattern(write(patternOf(GLIDER, { info }))).info).toEqual(info);
  }
});

test("a line of a file is at most 2,000 characters of text, with none that a terminal would obey", () => {
  const info = { name: "a\x1b[2J\u202eb", comments: ["one\r\ntwo\x9b", "é".repeat(9000), "\0".repeat(9000)] };
  for (const write of [writeRLE, writeMacrocell, writePlaintext]) {
    const text = write(patternOf(GLIDER, { info }));
    expect(text).toMatch(/^([ -~é]{0,2020}\n)+$/);
    expect(readPattern(text).info).toEqual(info);
  }
});

// Never rewrite these files: every later release must open what an earlier one wrote.
describe("files written by version 0.1", () => {
  const bytesOf = (name) => readFileSync(new URL(`written/0.1-${name}`, import.meta.url));
  const info = { name: "Glider", author: "Richard K. Guy", comments: ["Moves ↘ at c/4.", "", "Period 4."] };

  test.each(["rle", "mc"])("a far plane opens whole from .%s", (extension) => {
    const read = readPattern(bytesOf(`plane.${extension}`));
    const [x, y] = [-(10n ** 20n), 10n ** 18n];
    expect(boundsOf(read.shape)).toEqual({ x, y, width: 3n, height: 3n });
    expect(cellsIn(translate(read.shape, -x, -y))).toEqual(GLIDER);
    expect(factsOf(read)).toEqual({ rule: "B36/S23", generation: 4n * 10n ** 20n, info });
  });

  test.each([
    ["torus.rle", "T9,6", "B2-a/S12"],
    ["torus.mc", "T9,6", "B2-a/S12"],
    ["bounded.rle", "P9,6", "R1,C2,S2-3,B3,NW121202121"],
    ["bounded.mc", "P9,6", "R1,C2,S2-3,B3,NW121202121"],
  ])("%s opens whole", (name, grid, rule) => {
    const read = readPattern(bytesOf(name));
    expect(cellsIn(read.shape)).toEqual(moved(GLIDER, 5, 1));
    expect(factsOf(read)).toEqual({ rule, grid, generation: 7n, info });
  });

  test("field.cells opens whole", () => {
    expect(readCells(bytesOf("field.cells"))).toEqual(moved(GLIDER, 5, 1));
    expect(readPattern(bytesOf("field.cells")).info).toEqual(info);
  });
});
