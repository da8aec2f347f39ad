import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readPattern } from "../../src/formats/index.js";
import { Life } from "../../src/index.js";
import { parseRule } from "../../src/rules/index.js";
import {
  cellsIn,
  errorOf,
  GLIDER,
  moved,
  patternOf,
  readCells,
  statesIn,
  writeMacrocell,
  writeRLE,
} from "./support.js";

const readStates = (text, options) => statesIn(readPattern(text, options).shape);

const SPREAD = "@RULE Spread\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n010002\n";

test("RLE letters and prefixes are the states that Golly gives them", () => {
  const cells = [1, 24, 25, 25, 49, 255].map((state, x) => [x + 1, 0, state]);
  expect(readStates("x = 7, y = 1, rule = /2/256\n.AX2pAqAyO!")).toEqual(cells);
  expect(writeRLE(patternOf(cells, { rule: "/2/256" }))).toContain("\nAX2pAqAyO!");
  expect(readStates("x = 2, y = 1, rule = /2/256\nxo!")).toEqual([
    [0, 0, 1],
    [1, 0, 1],
  ]);
});

test("macrocell leaves of 2 × 2 hold states, whose root is centred on (0, 1)", () => {
  expect(readStates("[M2]\n#R /2/3\n1 0 0 1 2\n1 0 2 0 0\n2 0 1 0 2")).toEqual([
    [0, 0, 1],
    [1, 0, 2],
    [1, 1, 2],
  ]);
});

test.each(["23/3/2", SPREAD.replace("n_states:3", "n_states:2").replace("010002", "010001")])(
  "macrocell has no 8 × 8 leaves under %j, which Golly runs as a multi-state rule",
  (rule) => {
    expect(writeMacrocell(patternOf(GLIDER, { rule }))).toMatch(/^1 [01 ]+$/m);
  },
);

test.each(["#RB36/S23", "#R23/36", "#Rule: B36/S23", "#RHighLife"])(
  "%s gives the rule of macrocell and Life 1.05",
  (line) => {
    expect(readPattern(`[M2]\n${line}\n#Remark\n*$`).rule.name).toBe("B36/S23");
    expect(readPattern(`${line}\n.*.`).rule.name).toBe("B36/S23");
  },
);

test("state 6 is refused on its line, where the states are to be flattened", () => {
  for (const text of ["x = 3, y = 1, rule = B36/S23History\n\nBCF!", "[M2]\n#R LifeHistory\n1 6 2 3 0"]) {
    expect(
      readStates(text)
        .map(([, , state]) => state)
        .sort(),
    ).toEqual([2, 3, 6]);
    const error = errorOf(() => readPattern(text, { history: false }));
    expect(error).toMatchObject({ name: "PatternError", line: 3, message: expect.stringContaining("state 6") });
  }
});

test("the caller's rule allows its own states", () => {
  expect(readStates("x = 1, y = 1\nC!", { rule: parseRule("WireWorld").rule })).toEqual([[0, 0, 3]]);
});

describe("rule files", () => {
  const header = "x = 1, y = 1, rule = Spread:T9,9\nB!\n";

  test("one is asked for by name, unless it follows the cells", () => {
    const rules = (name) => (name === "Spread" ? SPREAD.replace("n_states:3", "n_states:5") : undefined);
    expect(readPattern(header, { rules }).rule.states).toBe(5);
    expect(readPattern(`${header}\n${SPREAD}`, { rules }).rule.states).toBe(3);
    expect(() => readPattern(header + SPREAD.replace("Spread", "Other"))).toThrow(/Spread/);
  });

  test("RLE carries one, under the name in its header", () => {
    const written = writeRLE(
      readPattern(header, { rules: () => `# A remark\n${SPREAD.replace("Spread", "Misnamed")}` }),
    );
    expect(written.slice(written.indexOf("!"))).toBe(`!\n\n${SPREAD}`);
    expect(writeRLE(readPattern(written))).toBe(written);
  });

  test("a mistake in one names its line of the whole file", () => {
    expect(() => readPattern(header + SPREAD.replace("010002", "010009"))).toThrow(/line 8/i);
  });
});

describe("MCell", () => {
  test("cells are centred on the board", () => {
    const read = readPattern("#MCell 4.20\n#RULE 345/2/4\n#BOARD 10x8\n#WRAP 1\n#D Four cells\n#L 2AB\n#L $.C");
    expect([read.rule.name, read.grid.suffix, read.info.comments]).toEqual(["345/2/4", "T10,8", ["Four cells"]]);
    expect(statesIn(read.shape)).toEqual(
      moved(
        [
          [0, 0, 1],
          [1, 0, 1],
          [2, 0, 2],
          [1, 1, 3],
        ],
        4,
        3,
      ),
    );
  });

  test("with no board they start at the origin, and a state that the rule lacks is 1", () => {
    expect(readCells("#MCell 4.20\n#GAME Life\n#L .A$..C$3aB")).toEqual(GLIDER);
  });

  test("#GOLLY comes before #RULE, and prefixes start at a", () => {
    const text = "#MCell\n#GOLLY /2/256\n#RULE 1,2,3\n#L aAjO";
    expect(readStates(text)).toEqual([
      [0, 0, 25],
      [1, 0, 255],
    ]);
  });

  test("the long History table numbers its states differently", () => {
    const table = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
    const states = (rule, cells) => readStates(`#MCell\n#RULE ${rule}\n#L ${cells}`).map((cell) => cell[2]);
    expect([states(table, "CE"), states(`${table},`, "CEH")]).toEqual([
      [3, 5],
      [5, 3, 4],
    ]);
  });

  test("a rule may hold spaces", () => {
    expect(Life.parse("#MCell\n#RULE B36 / S23\n#BOARD 9x9\n#L A")).toMatchObject({ rule: "B36/S23", grid: "P9,9" });
  });

  test("a description may wrap onto a line with no mark, and cells may not", () => {
    const { info } = readPattern("#MCell\n#SPEED 20\n#D One that\nwraps.\n#N Dot\n#DIV #NOISE,act=0\n#L A");
    expect(info).toEqual({ name: "Dot", comments: ["One that", "wraps.", "DIV #NOISE,act=0"] });
    expect(() => readPattern("#MCell\n#D Text\n#L 3A\n$A")).toThrow("Line 4");
  });

  test.each([
    ["Rules table", "1,0,0,0,1"],
    ["Vote for Life", "56789"],
    ["Cyclic CA", "R1/T3/C3/NM"],
    ["1-D binary", "R1,W6E"],
    ["Weighted Life", "23/3"],
    ["1-D totalistic", "R2,C0,M1,S2..2,B3..3,NM"],
    ["Margolus", "Replicator"],
    ["User DLL", ""],
  ])("the game %s is refused by name, unless a rule is given", (game, rule) => {
    const text = `#MCell 4.20\n#GAME ${game}\n#RULE ${rule}\n#L 3A`;
    expect(errorOf(() => readPattern(text))).toMatchObject({
      name: "RuleError",
      message: expect.stringContaining(game),
    });
    expect(readCells(text, { rule: parseRule("B3/S23").rule })).toHaveLength(3);
    expect(readPattern(`${text}\n#GOLLY 345/2/4`).rule.name).toBe("345/2/4");
  });

  test.each(["#BOARD wide", "#L A?", "#L 0A", "#L A3", "3A"])("%j is refused", (line) => {
    expect(errorOf(() => readPattern(`#MCell\n${line}`))).toMatchObject({ name: "PatternError", line: 2 });
  });
});

test.each([
  ["! Counts\n.O\n2.O\n3O", 0],
  ["1.O\n2.O\n3O", 0],
  ["!\n5k10h@!\n\n.O\n2.O\n3O", 2],
])("the dblife file %j is a glider", (text, y) => {
  expect(readCells(text)).toEqual(moved(GLIDER, 0, y));
});

// Never rewrite these files: every later release must open what an earlier one wrote.
describe("files written by version 0.2", () => {
  const read = (name) => readPattern(readFileSync(new URL(`written/0.2-${name}`, import.meta.url)));
  const marked = (last) => [
    [1, 0, 1],
    [2, 1, 2],
    [0, 2, 1],
    [1, 2, 1],
    [2, 2, last],
  ];

  describe.each(["rle", "mc"])(".%s", (extension) => {
    test.each([
      ["generations", "345/2/200", undefined, moved(marked(199), -40, 7)],
      ["history-klein", "LifeHistory", "K10*+1,7", moved(marked(6), 5, 1)],
      ["wireworld-tube", "WireWorld", "T9,0", moved(marked(3), 5, -100)],
      ["larger-walled", "R2,C4,M1,S2..5,B3..4,NN", "W9,6", moved(marked(3), 5, 1)],
    ])("%s opens whole", (name, rule, grid, cells) => {
      const pattern = read(`${name}.${extension}`);
      expect([pattern.rule.name, pattern.grid?.suffix, pattern.generation]).toEqual([rule, grid, 7n]);
      expect(statesIn(pattern.shape)).toEqual(cells);
    });
  });

  test("an inline rule and a guarded label open whole", () => {
    const { rule, shape } = read("inline.rle");
    expect([rule.name, rule.states, statesIn(shape)]).toEqual(["Spread", 3, marked(2)]);
    const { info, shape: glider } = read("labels.cells");
    expect([info, cellsIn(glider)]).toEqual([{ comments: ["Name: z"] }, GLIDER]);
  });
});
