// Under default options, every board comes back deeply equal from its own files.
import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Life, PatternError, RuleError } from "../../src/index.js";
import { BOUNDARIES } from "../../src/topology/families.js";
import { SAMPLES } from "../rules/samples.js";
import { randomIntegers, stateSoup } from "../support/naive-states.js";

const table = (name, states = 3) =>
  `@RULE ${name}\nA note, with \`\`\` in it. \t\n\`\`\`\n#R B2/S\n\n@TABLE\nn_states:${states}\nneighborhood:vonNeumann\n` +
  `symmetries:rotate4\n  0,1,0,0,0,${states - 1}\n@COLORS\n1 9 9 9\n@ICONS\n${"x".repeat(2500)}`;
const oneOf =
  (...rules) =>
  (seed) => ({ text: rules[seed % rules.length] });

const FAMILIES = {
  ...SAMPLES,
  "B/S": oneOf("B3/S23", "B36/S23", "B/S", "B2/S34H", "B1/S014V", "B2-a/S12", "B2o/S2m34H"),
  "birth on 0": oneOf("AntiLife", "B03/S23", "B0135/S1347", "R2,C0,M1,S4..24,B0..2,NM", "B0123478/S01234678History"),
  "one row": oneOf("W30", "W31", "W255"),
  kernels: oneOf(
    { birth: [], survival: [1], kernel: [[1]] },
    {
      birth: [2],
      survival: [],
      kernel: [
        [1, 0, 2],
        [0, 0, 0],
        [-1, 1, 0],
      ],
    },
  ),
  names: oneOf("WireWorld", "LifeHistory", "LifeSuper", "LifeHHistory", "Bosco"),
  "named files": oneOf(
    ...["Maze", "WireWorld", "LifeHistory", "B3/S23", "Wow!", "#1(a)", "3o,2b", "W31"].flatMap((name) => [
      table(name),
      table(name, 2),
    ]),
  ),
};

const SUFFIXED = ["T9+2,7", "T9,7-3", "K9,8*+1", "T0,7", "P0,1", "T9,1"];
const PIECES = [
  "Name: z",
  "@rule B2/S",
  '@continued "x"',
  "@file @RULE Maze",
  "#r 23/36",
  "x = 1, y = 1, rule = B2/S",
  "```",
  "é😀",
];
const ODD = [
  " ",
  "\t",
  "\n",
  "\r\n",
  "\0",
  "\x1a",
  "\x1b",
  "\x85",
  "\u2028",
  "\u202e",
  "\ufeff",
  "\ud800",
  '"',
  "\\",
  "x".repeat(1999),
];
const texts = fc.string({ unit: fc.constantFrom(...PIECES, ...ODD), maxLength: 4 });
const infos = fc.record(
  { name: texts, author: texts, comments: fc.array(texts, { maxLength: 3 }) },
  { requiredKeys: ["comments"] },
);

function emptyIfItRuns(options, rule) {
  try {
    return Life.empty(options).clone({ rule });
  } catch (error) {
    if (error instanceof RuleError && /cannot run on|one row high/.test(error.message)) return undefined;
    throw error;
  }
}

/** A board of random states, far from the origin along an endless axis. */
function boardOf(rule, grid, seed) {
  const random = randomIntegers(seed);
  const side = 1 + random(12);
  const options = BOUNDARIES.includes(grid)
    ? { boundary: grid, width: side, height: side }
    : { rule: `B3/S23:${grid}` };
  const life = emptyIfItRuns(options, rule);
  if (!life) return undefined;
  const far = () => BigInt(random(99) - 50) * 10n ** BigInt(random(14));
  const [x, y] = [life.width ? 0 : far(), life.height ? 0 : far()];
  life.run(random(3)).place([[0]], x, y);
  return random(8) ? life.place(stateSoup(12, 12, life.states, seed), x, y, { clip: true }) : life;
}

/** Each as bytes, as it would be on a disk. */
function filesOf(life) {
  const files = [life.toRLE(), life.toMacrocell(), ...(life.states === 2 ? [life.toPlaintext({ header: true })] : [])];
  return files.map((text) => Buffer.from(text));
}

describe.each(Object.entries(FAMILIES))("%s", (family, sample) => {
  test("a board on any boundary comes back from RLE, macrocell, plaintext and JSON", () => {
    const grids = [...BOUNDARIES, ...SUFFIXED];
    const runs = (family === "named files" ? 4 : 2) * grids.length;
    let checked = 0;
    for (const [seed, info] of fc.sample(infos, { seed: family.length, numRuns: runs }).entries()) {
      const life = boardOf(sample(seed >> 2).text, grids[seed % grids.length], seed + 1);
      if (!life) continue;
      Object.assign(life.info, info);
      const copies = [
        ...filesOf(life).map((file) => Life.parse(file)),
        Life.fromJSON(JSON.parse(JSON.stringify(life))),
      ];
      for (const copy of copies) deepStrictEqual(copy, life);
      life.step();
      for (const copy of copies) deepStrictEqual(copy.step(), life);
      checked++;
    }
    expect(checked).toBeGreaterThan(5);
  });
});

test("any name, author and comments come back", () => {
  const property = fc.property(infos, (info) => {
    const life = Life.parse("3o!");
    Object.assign(life.info, info);
    for (const file of [...filesOf(life), life.toPlaintext()]) deepStrictEqual(Life.parse(file), life);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("a rule file in a macrocell comes before the rules option, and a name alone does not", () => {
  const life = new Life([[1, 2]], { rule: table("Maze") });
  const rules = () => table("Maze", 5);
  expect(Life.parse(life.toMacrocell(), { rules }).states).toBe(3);
  expect(Life.parse(life.toMacrocell().replace(/^#C.*\n/gm, ""), { rules }).states).toBe(5);
});

describe("plaintext", () => {
  test("has a header unless the rule is B3/S23, or it is told otherwise", () => {
    const life = Life.parse("#CXRLE Pos=-1,0 Gen=7\nx = 2, y = 1, rule = B36/S23:T3,1\n2o!");
    expect(life.toPlaintext()).toBe("!@rule B36/S23:T3,1\n!@position 0,0\n!@generation 7\nOO.\n");
    expect(life.toPlaintext({ header: false })).toBe("OO.\n");
    expect(life.clone({ rule: "B3/S23" }).toPlaintext()).toBe("OO.\n");
    expect(() => life.toPlaintext({ header: 1 })).toThrow(TypeError);
    expect(() => life.toPlaintext({ heder: true })).toThrow(TypeError);
  });

  test("keeps as comments what an earlier release wrote as comments", () => {
    const comments = ["Rule: B2/S", "Generation: 5", "Position: 1,1"];
    const life = Life.parse(`${comments.map((comment) => `!${comment}\n`).join("")}O\n`);
    expect([life.rule, life.generation, life.bounds.x, life.info.comments]).toEqual(["B3/S23", 0, 0, comments]);
  });

  test.each(["!@position 1.5,2", "!@generation soon"])("%j is refused on its line", (line) => {
    expect(() => Life.parse(`!Name: x\n${line}\nO`)).toThrow("Line 2");
  });
});

describe("a file that is cut short", () => {
  const life = Life.random({ width: 150, height: 9, seed: 3, boundary: "unbounded" })
    .place([[1]], -70, 0)
    .run(1);
  const cutsOf = (text, end) => Array.from({ length: end }, (_, length) => text.slice(0, length));

  test("is refused in RLE, up to its last row", () => {
    const text = life.toRLE();
    for (const cut of cutsOf(text, text.lastIndexOf("$") + 2).slice("#C".length)) {
      expect(() => Life.parse(cut), cut).toThrow(/x =/.test(cut) ? "cut short" : PatternError);
    }
    deepStrictEqual(Life.parse(text.replace("!", "")), life);
  });

  test("is refused in macrocell, wherever the cut is", () => {
    const text = life.toMacrocell();
    for (const cut of cutsOf(text, text.length - 1).slice("[M2]".length)) {
      expect(() => Life.parse(cut), cut).toThrow("cut short");
    }
    deepStrictEqual(Life.parse(text.trimEnd()), life);
  });

  test("is refused in macrocell when the cut leaves the number of another node", () => {
    const text = `[M2] (wasm-life, 22 nodes)\n*$\n4 1 0 0 0\n${"**$\n".repeat(18)}4 0 0 0 1\n5 2 0 0 21`;
    expect(Life.parse(text).population).toBe(2);
    expect(() => Life.parse(text.slice(0, -1))).toThrow("cut short");
  });
});

test.each([
  [
    "x = 1, y = 1\no! By Ann.\n\n#C In 1970.\n#N Not its name\n@RULE B3/S23\n@COLORS",
    ["By Ann.", "", "In 1970.", "#N Not its name"],
  ],
  [
    "#C One\n#CXRLE Pos=1,1\n#P 2 2\nx = 1, y = 2\no$ # Two\n#C Three\no!",
    ["One", "CXRLE Pos=1,1", "P 2 2", "Two", "Three"],
  ],
  ["#r 23/36\nx = 1, y = 1, rule = B2/S\no!", ["r 23/36"]],
  ["#r 23/36\n#r 2/2\nx = 1, y = 1\no!", ["r 23/36"]],
  ["#CXRLE by Ann\nx = 1, y = 1\no!", ["CXRLE by Ann"]],
  ["#Life 1.05 by Ann\n#R 23/36\n*", ["by Ann"]],
  ["#Rule: B36/S23\n!One\nO\n!Two", ["One", "Two"]],
  ["#C@rule B2/S\nx = 1, y = 1\no!", ["@rule B2/S"]],
])("every comment of %j is kept, unless it was obeyed", (text, comments) => {
  const life = Life.parse(text);
  expect(life.info).toEqual({ comments });
  deepStrictEqual(Life.parse(life.toRLE()), life);
});
