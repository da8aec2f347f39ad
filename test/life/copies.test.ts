// Copies under the rules for which a cell's meaning depends on the board: its background, its marks or its place.
import { deepStrictEqual } from "node:assert";
import { describe, expect, test } from "vitest";
import { census, searchSoups } from "../../src/census/index.js";
import { analyze, Life, RuleError } from "../../src/index.js";
import { soup } from "../support/naive.js";

const GLIDER = ["010", "001", "111"];
const rectOf = (x, y, width, height) => ({ x, y, width, height });

describe("birth on 0", () => {
  const trueCells = (life, region) => life.toArray({ region }).map((row) => row.map((cell) => cell ^ life.background));
  const TORUS = { boundary: "toroidal", width: 30, height: 30 };

  test("an AntiLife glider is still one on a torus, however it gets there", () => {
    const plane = new Life(GLIDER, { rule: "AntiLife", boundary: "unbounded" });
    const copies = [
      plane.clone(TORUS),
      plane.clone({ rule: "AntiLife:T30,30" }),
      plane.clone({ boundary: "toroidal", region: rectOf(-9, -9, 30, 30) }),
      plane.clone({ ...TORUS, region: rectOf(-1, -1, 5, 5) }),
      plane.clone({ boundary: "tube", width: 30 }).clone(TORUS),
      Life.parse(plane.toRLE(), TORUS),
      Life.fromJSON(plane.toJSON(), TORUS),
    ];
    expect(copies.map((copy) => copy.run(4).population)).toEqual(copies.map(() => 895));
  });

  test.each(["AntiLife", "B03/S23", "B0135/S1347"])("%s keeps its true cells to a field and back", (rule) => {
    for (const generation of [0, 1, 2, 3]) {
      const plane = new Life(soup(6, 6, generation + 1), { rule, boundary: "unbounded" }).run(generation);
      const region = rectOf(-15, -15, 36, 36);
      const field = plane.clone({ boundary: "toroidal", region });
      const ends = [field.clone({ boundary: "unbounded" }), field.clone({ boundary: "tube" })];
      const part = field.clone({ boundary: "unbounded", region: rectOf(2, 2, 32, 32) });
      for (const copy of [field, part, ...ends]) {
        expect(trueCells(copy.run(3), rectOf(0, 0, 36, 36))).toEqual(trueCells(plane.clone().run(3), region));
      }
    }
  });

  test("a region that reaches past a field's edge adds only background", () => {
    const field = new Life([[1, 0]], { rule: "AntiLife", boundary: "bounded" });
    expect([...field.clone({ boundary: "unbounded", region: rectOf(-5, -5, 20, 20) }).liveCells()]).toEqual([[1, 0]]);
  });

  test("a file has no background under a rule that replaces its own and has none", () => {
    expect(Life.parse("#r AntiLife\nbo$2bo$3o!", { ...TORUS, rule: "Life" }).population).toBe(5);
  });

  test("a drawing that does not state such a rule is literal, as it is in the constructor", () => {
    const options = { rule: "AntiLife", boundary: "toroidal" };
    deepStrictEqual(Life.parse(GLIDER.join("\n"), options), new Life(GLIDER, options));
  });

  test.each(["T4,0", "T0,4"])("on %s, the same cells against another background are no repeat", (grid) => {
    const life = Life.empty({ rule: `B0135/S1347:${grid}` }).set(1, 1, 1);
    expect(life.clone().step().equals(life)).toBe(true);
    const recurs = (generation) =>
      life
        .clone()
        .run(generation)
        .equals(life.clone().run(generation + 2));
    expect([recurs(14), recurs(15)]).toEqual([false, true]);
    expect(analyze(life)).toMatchObject({ kind: "oscillator", start: 15, period: 2 });
  });
});

describe("History and Super", () => {
  const file = "x = 5, y = 1, rule = LifeHistory\nABCDE!";
  const life = Life.parse(file);

  test("states are kept by default", () => {
    expect([life.rule, life.toArray()]).toEqual(["LifeHistory", [[1, 2, 3, 4, 5]]]);
    expect(life.clone({ rule: "B36/S23Super" }).toArray()).toEqual([[1, 2, 3, 4, 5]]);
  });

  test.each(["unbounded", "toroidal", "strip"])("history: false flattens in every call, on a %s board", (boundary) => {
    const [history, rule, row] = [false, "LifeSuper", [1, 2, 3, 4, 25]];
    const size = boundary === "unbounded" ? { boundary } : { boundary, width: 5, height: 1 };
    const options = { ...size, rule, history };
    const board = life.clone(size);
    const boards = [
      new Life([row], options),
      Life.from({ ...options, width: 5, height: 1 }, (x) => row[x]),
      Life.fromCells(
        row.map((state, x) => [x, 0, state]),
        options,
      ),
      Life.parse(file, { ...size, history }),
      Life.parse(board.toMacrocell(), { history }),
      Life.parse("ABCDE!", options),
      Life.parse(file, { ...options, rule: "Life" }),
      board.clone({ history }),
      board.clone({ history, region: rectOf(0, 0, 5, 1) }),
      board.clone({ history, rule: "Life" }),
      Life.fromJSON(board.toJSON(), { history }),
    ];
    for (const flat of boards) expect([flat.rule, flat.toArray()]).toEqual(["B3/S23", [[1, 0, 1, 0, 1]]]);
    expect([Life.empty(options).rule, Life.random({ ...options, width: 5, height: 1 }).rule]).toEqual([
      "B3/S23",
      "B3/S23",
    ]);
  });

  test("a flattened board is centred by its live cells", () => {
    const options = { history: false, boundary: "bounded" };
    expect(Life.parse("#r LifeHistory\n3BA!", options).grid).toBe("P1,1");
  });

  test("what cannot be flattened is refused, and other rules are left alone", () => {
    expect(() => life.clone().set(99, 40, 6).clone({ history: false })).toThrow("state 6");
    expect(new Life([[7, 14, 22]], { rule: "LifeSuper", history: false }).toArray()).toEqual([[1, 0, 0]]);
    expect(() => life.clone({ rule: "B3/S23" })).toThrow("history: false");
    expect(new Life([[2]], { rule: "LifeInvestigator", history: false }).toArray()).toEqual([[2]]);
  });

  test.each(["LifeHistory", "LifeSuper"])("analyze and census judge the odd states of %s", async (rule) => {
    const [marked, plain] = [rule, "B3/S23"].map((each) => Life.parse("b2o$2o$bo!", { rule: each }).run(9));
    deepStrictEqual(census(marked), census(plain));
    expect(analyze(new Life(GLIDER, { rule, boundary: "unbounded" }).run(8)).apgcode).toBe("xq4_153");
    const search = { seed: "s", count: 3 };
    expect(await searchSoups({ ...search, rule })).toEqual(await searchSoups(search));
  });

  test("with a state 6, analyze judges all states", () => {
    // Without its boundary this would be a block.
    expect(analyze(Life.parse("#r LifeHistory\n2AF$2A!"))).toMatchObject({ kind: "stillLife", start: 2 });
  });
});

describe("triangles", () => {
  const rule = "R1,C0,S1-3,B2,NL";
  const shapeAfter = (life) => life.clone().run(3).toArray({ crop: true });
  const planeAt = (x, y) => Life.empty({ rule }).place(["110", "011"], x, y);

  test.each([
    [0, 0],
    [1, 0],
    [-3, 4],
    [5, -7],
  ])("no file turns over those at (%i, %i)", (x, y) => {
    const life = planeAt(x, y);
    const files = [life.toRLE(), life.toMacrocell(), life.toPlaintext(), life.toPlaintext({ header: false })];
    for (const options of [{ rule }, { rule, boundary: "toroidal", width: 40, height: 40 }]) {
      for (const text of files) expect(shapeAfter(Life.parse(text, options))).toEqual(shapeAfter(life));
    }
    expect(shapeAfter(planeAt(x + 1, y))).not.toEqual(shapeAfter(life));
  });

  test("a region keeps them, or is refused", () => {
    const life = planeAt(0, 0);
    const copyFrom = (x, boundary) => life.clone({ boundary, region: rectOf(x, -20, 40, 40) });
    expect(shapeAfter(copyFrom(-20, "bounded"))).toEqual(shapeAfter(life));
    expect(shapeAfter(copyFrom(-21, "unbounded"))).toEqual(shapeAfter(life));
    expect(() => copyFrom(-21, "bounded")).toThrow(/triangles/);
  });

  test("the odd side of a torus would turn them over too", () => {
    const torus = Life.empty({ rule, width: 9, height: 8 }).set(0, 0, 1);
    expect(torus.clone({ region: rectOf(0, 6, 4, 4) }).population).toBe(1);
    expect(() => torus.clone({ region: rectOf(8, 0, 4, 4) })).toThrow(/triangles/);
    expect(() => torus.place(planeAt(0, 0), 8, 0)).toThrow(/triangles/);
    expect(torus.population).toBe(1);
  });

  test.each(["identity", "flipX", "flipY", "rotate180"])(
    "place takes a board by %s at one parity only",
    (transform) => {
      const life = planeAt(1, 0);
      const expected = Life.empty().place(shapeAfter(life), 0, 0, { transform }).toArray();
      const outcomes = [0, 1].map((x) => {
        try {
          return shapeAfter(Life.empty({ rule }).place(life, x, 0, { transform }));
        } catch (error) {
          return error.name;
        }
      });
      expect(outcomes).toEqual(expect.arrayContaining([expected, "RangeError"]));
    },
  );
});

describe("Wolfram rules", () => {
  const nextRow = (row, code, outside) =>
    row.map((cell, x) => (code >> (4 * (row[x - 1] ?? outside(-1)) + 2 * cell + (row[x + 1] ?? outside(0)))) & 1);

  test("on one row, rule 30 replaces the row", () => {
    expect(new Life(["00010000"], { rule: "W30" }).run(2).toArray()[0].join("")).toBe("01100100");
  });

  test.each(["toroidal", "bounded", "walled"])("every number is the elementary automaton on a %s row", (boundary) => {
    for (let code = 0; code < 256; code++) {
      let [row] = soup(37, 1, code + 1);
      const life = new Life([row], { rule: `W${code}`, boundary });
      const outside = (end) => (boundary === "toroidal" ? row.at(end) : Number(boundary === "walled"));
      for (let generation = 0; generation < 6; generation++) row = nextRow(row, code, outside);
      expect(life.run(6).toArray(), `W${code}`).toEqual([row]);
    }
  });

  test("an endless row is one too", () => {
    expect(Life.empty({ rule: "W90:T0,1" }).set(0, 0, 1).run(64).toArray()[0].join("")).toBe(`1${"0".repeat(127)}1`);
  });

  test("a copy runs as its own height says", () => {
    const row = new Life(["00100"], { rule: "W30" });
    const taller = row.clone({ height: 2, boundary: "bounded" });
    expect(taller.clone().step().toArray().join("/")).toBe("0,0,1,0,0/0,1,1,1,0");
    deepStrictEqual(taller.clone({ height: 1, boundary: "toroidal" }).run(2), row.run(2));
    expect(() => row.clone({ rule: "W31" }).clone({ height: 2 })).toThrow(RuleError);
    expect(() => Life.empty({ rule: "W31" })).toThrow("one row high");
    expect(Life.parse("x = 3, y = 1, rule = W1\nbo!", { boundary: "bounded" }).toArray()).toEqual([[0, 1, 0]]);
  });

  test("an odd number may still be the name of a rule file", () => {
    const rules = () => "@RULE W31\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,2";
    expect([Life.empty({ rule: "W31", rules }).states, Life.empty({ rule: "W30", rules }).states]).toEqual([3, 2]);
  });
});
