// More than two states, and birth on 0, through each public call.
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { countingRule, LIFE, picture, runField, sorted, soup } from "../support/naive.js";
import { generationsRule, runStates, runStatesOnPlane, stateSoup, statesOf } from "../support/naive-states.js";
import { ALGORITHMS } from "./support.js";

const cellsOf = (life) => sorted(life.liveCells({ states: true }));

describe.each([
  { boundary: "toroidal", states: 3 },
  { boundary: "bounded", states: 256 },
  { boundary: "unbounded", states: 5, algorithm: "tiles" },
  { boundary: "unbounded", states: 21, algorithm: "hashlife" },
])("a $boundary board of $states states", ({ states, ...rest }) => {
  const options = { ...rest, rule: `23/3/${states}` };
  const [width, height] = [37, 34];
  const rows = stateSoup(width, height, states, 1);
  const region = { x: 0, y: 0, width, height };
  const make = () => new Life(rows, options).run(0);

  test("takes and gives states in every form", () => {
    const sized = { ...options, width, height };
    const finite = rest.boundary === "unbounded" ? options : sized;
    for (const life of [
      make(),
      new Life(rows.flat(), sized),
      new Life(Uint8Array.from(rows.flat()), sized),
      Life.from(sized, (x, y) => rows[y][x]),
      Life.fromCells(statesOf(rows), finite),
      Life.empty(finite).place(rows, 0, 0),
      Life.fromJSON(structuredClone(make())),
      make().clone(),
    ]) {
      expect([life.states, life.colors.length, life.population]).toEqual([states, states, statesOf(rows).length]);
      expect(String(life.toArray({ region }))).toBe(String(rows));
      expect(String(life.toUint8Array({ region }))).toBe(String(rows));
      expect(String(cellsOf(life))).toBe(String(statesOf(rows)));
    }
    expect(
      make()
        .set(3, 3, states - 1)
        .get(3, 3),
    ).toBe(states - 1);
    expect([...make().liveCells()][0]).toHaveLength(2);
  });

  test("steps as the naive stepper does", () => {
    const rule = generationsRule(LIFE, states);
    const expected =
      rest.boundary === "unbounded"
        ? runStatesOnPlane(statesOf(rows), 3, rule)
        : statesOf(runStates(rows, rest.boundary, 3, rule));
    expect(String(cellsOf(make().run(3)))).toBe(String(expected));
  });

  test("tells states apart in equals and deep equality", () => {
    const [one, other] = [make().set(0, 0, 1), make().set(0, 0, 2)];
    expect([one.equals(other), one.equals(one.clone())]).toEqual([false, true]);
    expect(one).not.toEqual(other);
  });

  test("places by overwriting, and counts only state 1", () => {
    const life = Life.fromCells([], { ...options, ...(rest.boundary !== "unbounded" && { width: 4, height: 3 }) });
    const read = () => life.toArray({ region: { x: 0, y: 0, width: 3, height: 1 } })[0];
    life.place([[1, 2, 2]], 0, 0).place([[2, 1, 0]], 0, 0);
    expect(read()).toEqual([2, 1, 2]);
    const counts = life.neighborCounts({ region: { x: 0, y: 0, width: 3, height: 2 } });
    expect(counts).toEqual(picture("101/111"));
    life.place([[0, 2]], 0, 0, { mode: "copy" });
    expect(read()).toEqual([0, 2, 2]);
    life.place([[1]], 2, 0, { mode: "erase" });
    expect([read(), life.toArray({ shrink: 4 })[0][0] > 0]).toEqual([[0, 2, 0], true]);
  });

  test("refuses what has no meaning, and stays as it was", () => {
    const life = make();
    const richer = new Life([[255]], { rule: "/2/256" });
    for (const [call, words] of [
      [() => life.set(0, 0, states), `0 to ${states - 1}`],
      [() => life.place([[states]], 0, 0), `0 to ${states - 1}`],
      [() => life.place([[1]], 0, 0, { mode: "xor" }), "two states"],
      [() => life.place(life, { mode: "and" }), "two states"],
      [() => life.clone({ rule: "B3/S23" }), "only states 0 to 1"],
      [() => life.toPlaintext(), "toRLE"],
      [() => Life.fromCells([[0, 0, states]], { rule: options.rule }), "cell 0"],
      ...(states < 256 ? [[() => life.place(richer, 0, 0), "state 255"]] : []),
      ...(states < 256 ? [[() => new Life(Uint8Array.of(states), { ...options, width: 1 }), "Cell 0"]] : []),
    ]) {
      expect(call).toThrow(RangeError);
      expect(call).toThrow(words);
    }
    expect(life).toEqual(make());
  });

  test("has the random cells of a two-state board, and can trade rules with one", () => {
    const [plain, rich] = ["B3/S23", options.rule].map((rule) =>
      Life.random({ ...rest, rule, width, height, seed: 5 }),
    );
    expect(rich.equals(plain)).toBe(true);
    expect(plain.clone({ rule: options.rule })).toEqual(rich);
    expect(rich.clone({ rule: "B3/S23" })).toEqual(plain);
  });
});

test("a copy is refused a state that needs no more bits, but that its rule lacks", () => {
  expect(() => new Life([[3]], { rule: "/2/4" }).clone({ rule: "/2/3" })).toThrow("state 3");
});

test("a small board prints its states as letters", () => {
  expect(String(new Life(["012"], { rule: "/2/3" }))).toBe(".AB");
});

describe("rule files", () => {
  // Each state moves one cell to the right.
  const file =
    "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\nvar a={0,1,2}\nvar b=a\nvar c=a\na,b,c,b\n@COLORS\n2 255 0 16\n";
  const rules = (name) => (name === "Drift" ? file : undefined);

  test("come through rules, and are carried by JSON and RLE", () => {
    const life = Life.parse("x = 2, y = 1, rule = Drift\nAB!", { rules });
    const copies = [Life.fromJSON(life.toJSON()), Life.parse(life.toRLE()), life.clone({ rule: "Drift", rules })];
    for (const copy of [life, ...copies]) {
      expect([copy.rule, copy.colors[2], cellsOf(copy.run(5))]).toEqual([
        "Drift",
        "#ff0010",
        [
          [5, 0, 1],
          [6, 0, 2],
        ],
      ]);
    }
  });

  test("count the live cells of their neighbourhood, whatever their states", () => {
    const rows = stateSoup(5, 4, 3, 1);
    const expected = rows.map((row) => row.map((_, x) => (row[x - 1] > 0) + (row[x + 1] > 0)));
    expect(new Life(rows, { rule: file, boundary: "bounded" }).neighborCounts()).toEqual(expected);
  });
});

test("History keeps its states only when asked, and JSON remembers which", () => {
  const text = "x = 3, y = 1, rule = LifeHistory\nABC!";
  for (const [history, row] of [
    [false, [1, 0, 1]],
    [true, [1, 2, 3]],
  ]) {
    const life = Life.parse(text, { history });
    for (const copy of [life, Life.fromJSON(life.toJSON())]) {
      expect([copy.states, copy.toArray()]).toEqual([history ? 7 : 2, [row]]);
    }
  }
});

test("cells pass between any two engines under a rule with more states or fewer", () => {
  const cells = [
    [1, 2, 1],
    [33, 2, 1],
  ];
  const homes = [
    ...ALGORITHMS.map((algorithm) => ({ boundary: "unbounded", algorithm })),
    { boundary: "tube", width: 34 },
    { boundary: "bounded", width: 34, height: 3 },
  ].flatMap((home) => ["B3/S23", "/2/3", "/2/40", "WireWorld"].map((rule) => ({ ...home, rule })));
  const moved = (life) => cellsOf(life).map(([x, y, state]) => [x - life.bounds.x + 1, y - life.bounds.y + 2, state]);
  for (const from of homes) {
    const life = Life.fromCells(cells, from);
    for (const to of homes) {
      const copies = [life.clone(to), Life.fromJSON(life.toJSON(), to), Life.empty(to).place(life)];
      expect(copies.map(moved), JSON.stringify([from, to])).toEqual([cells, cells, cells]);
    }
  }
});

describe.each([0, 1])("a pattern of triangles whose corner is at (%i, 0)", (x) => {
  const plane = Life.empty({ rule: "R1,C0,S1-2,B3,NL" }).place(["11", "10"], x, 0);
  const parityOf = ({ bounds }) => (bounds.x + bounds.y) & 1;

  test("runs the same when it is centred on a field of any size", () => {
    const expected = plane.clone().run(3).toArray();
    for (const size of [40, 41, 42, 43]) {
      const field = plane.clone({ boundary: "bounded", width: size, height: 40 });
      expect(field.run(3).toArray({ crop: true })).toEqual(expected);
    }
  });

  test("points the same way on a field that only just holds it", () => {
    for (const size of [{}, { height: 2 }, { width: 3, height: 2 }, { width: 2, height: 3 }]) {
      expect(parityOf(plane.clone({ boundary: "bounded", ...size }))).toBe(x);
    }
    const exactly = () => plane.clone({ boundary: "bounded", width: 2, height: 2 });
    if (x) expect(exactly).toThrow(RangeError);
    else expect(exactly().population).toBe(3);
  });
});

describe.each(ALGORITHMS)("birth on 0 on the plane, under %s", (algorithm) => {
  test.each([
    [{ birth: [0, 3], survival: [2, 3] }, [0, 1, 0, 1, 0, 1, 0]],
    [{ birth: [0, 1, 2, 3, 4, 7, 8], survival: [0, 1, 2, 3, 4, 6, 7, 8] }, [1, 1, 1, 1, 1, 1, 1]],
  ])("holds the cells that differ from the background: %j", async (rule, backgrounds) => {
    // A torus that is wider than anything can spread is the plane, with every cell literal.
    const region = { x: -8, y: -8, width: 22, height: 22 };
    let life = new Life(soup(6, 6, 1), { rule, algorithm, boundary: "unbounded" });
    const literal = () => life.toArray({ region }).map((row) => row.map((cell) => cell ^ life.background));
    const start = literal();
    for (const [index, count] of [1, 2, 1, 0, 2].entries()) {
      life = index % 2 ? await Life.fromJSON(life.toJSON(), { algorithm }).runAsync(count) : life.clone().run(count);
      expect(life.background).toBe(backgrounds[life.generation]);
      expect(literal()).toEqual(runField(start, "toroidal", life.generation, countingRule(rule)));
    }
    expect(Life.empty({ rule, width: 3, height: 3 }).step().background).toBe(0);
  });
});

test("string rows may hold only states past 1", () => {
  expect(new Life(["23", "32"], { rule: "/2/4" }).toArray()).toEqual([
    [2, 3],
    [3, 2],
  ]);
});
