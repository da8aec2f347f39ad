// What a rule's function is promised, and what it must keep to. function-runs.test.ts runs such rules.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { census, searchSoups } from "../../src/census/index.js";
import { analyze, Life, LimitError, RuleError } from "../../src/index.js";
import { GLIDER, R_PENTOMINO } from "../life/support.js";
import { RINGS, randomIntegers, runStates, tableText } from "../support/naive-states.js";
import { FAMILIES, mapOf, range } from "./arbitraries.js";
import { calling, cyclic, FOREST, NEIGHBORHOODS, nearOf, patchySoup, randomFunction } from "./function-samples.js";
import { asNaive, ruleOf } from "./support.js";

const nameOf = (rule) => Life.empty({ rule, boundary: "toroidal", width: 3, height: 3 }).rule;
const conway = (cell, near) => near.count() === 3 || (cell === 1 && near.count() === 2);

function errorOf(rule) {
  try {
    nameOf(rule);
  } catch (error) {
    return error;
  }
  throw new Error("The rule was accepted.");
}

/** The rule, with a count of the calls of its function. */
function counted(rule) {
  const seen = { calls: 0 };
  const next = (cell, near) => {
    seen.calls++;
    return rule.next(cell, near);
  };
  return [{ ...rule, next }, seen];
}

describe("next", () => {
  test("is called only while the rule is built, once for one object", async () => {
    const [rule, seen] = counted(cyclic(3, 3));
    const rows = patchySoup(20, 20, 3, 1);
    const life = new Life(rows, { rule, boundary: "toroidal" });
    expect(seen.calls).toBeGreaterThan(0);
    seen.calls = 0;
    await life.run(50).clone().runAsync(50);
    for (const algorithm of ["tiles", "hashlife"]) life.clone({ rule, boundary: "unbounded", algorithm }).run(50);
    Life.parse(life.toRLE(), { rule }).step().neighborCounts();
    Life.fromJSON(structuredClone(life), { rule }).step();
    analyze(life, { maxGenerations: 10 });
    expect(seen.calls).toBe(0);
  });

  test("is called afresh when its object has changed", () => {
    const rule = { states: 3, next: (cell) => cell };
    const before = new Life([[1]], { rule });
    const changed = (changes) => new Life([[1]], { rule: Object.assign(rule, changes) });
    const greys = ["#000000", "#111111", "#222222", "#333333"];
    expect(
      changed({ next: (cell) => cell && 2 })
        .step()
        .get(0, 0),
    ).toBe(2);
    expect(changed({ states: 4 }).states).toBe(4);
    expect(changed({ neighborhood: "vonNeumann" }).neighborCounts()).toEqual([[4]]);
    expect(changed({ name: "Changed" }).rule).toBe("Changed");
    expect(changed({ colors: greys }).colors).toEqual(greys);
    greys[1] = "#ff0000";
    expect(changed({}).colors[1]).toBe("#ff0000");
    expect([before.states, before.step().get(0, 0)]).toEqual([3, 1]);
  });

  test.each(Object.keys(NEIGHBORHOODS))(
    "is shown all that can be in a %s neighbourhood, and no more",
    (neighborhood) => {
      const PLACES = [[0, 0], ...RINGS.Moore];
      const COUNTS = [undefined, 0, 1, 2].map((state) => (near) => near.count(state));
      const AT = PLACES.map((place) => (near) => near.at(...place));
      const real = range(0, 3 ** 9 - 1).map((index) =>
        nearOf((dx, dy) => Math.floor(index / 3 ** (4 + dx + 3 * dy)) % 3, neighborhood),
      );
      const random = randomIntegers(neighborhood.length);
      // Places come before, between and after counts. Questions may repeat, and every state may be counted.
      for (const order of ["aacc", "ccaa", "cacac", "acccca"]) {
        const questions = [...order].map((kind) => (kind === "a" ? AT[random(9)] : COUNTS[random(4)]));
        const answersOf = (cell, near) => questions.reduce((all, question) => 10 * all + question(near), cell);
        const shown = new Set();
        ruleOf({ states: 3, neighborhood, next: (cell, near) => shown.add(answersOf(cell, near)) && 0 });
        const possible = new Set(real.map((near) => answersOf(near.at(0, 0), near)));
        expect([...shown].sort().join(), order).toBe([...possible].sort().join());
      }
    },
  );

  test("is called a few thousand times for a cyclic rule of 20 states, which has 20^9 neighbourhoods", () => {
    const [rule, seen] = counted(cyclic(20, 1));
    ruleOf(rule);
    expect(seen.calls).toBeLessThan(3000);
  });

  test("may return a boolean under any number of states, and may take `near` apart", () => {
    const rule = { states: 3, next: (_, { count, at }) => count(2) === 1 && at(-1, 0) === 2 };
    expect(new Life([[2, 0, 0]], { rule, boundary: "bounded" }).step().toArray()).toEqual([[0, 1, 0]]);
  });
});

describe("with two states, a rule has its plainest name:", () => {
  const counting = (birth, survival) => (cell, near) => (cell ? survival : birth).includes(near.count());
  const crossCount = (near) => RINGS.vonNeumann.filter((place) => near.at(...place)).length;
  const isAdjacentPair = (near) =>
    RINGS.Moore.some((place, at) => near.at(...place) && near.at(...RINGS.Moore.at(at - 1)));

  test.each([
    ["B3/S23", { next: conway }],
    ["B3/S23", { next: (cell, near) => near.count(0) === 5 || (cell && near.count(0) === 6) }],
    ["B036/S23", { next: counting([0, 3, 6], [2, 3]) }],
    ["B2/S013V", { neighborhood: "vonNeumann", next: counting([2], [0, 1, 3]) }],
    ["B2/S34H", { neighborhood: "hexagonal", next: counting([2], [3, 4]) }],
    ["B1/S1V", { next: (_, near) => crossCount(near) === 1 }],
    ["B/S", { next: () => 0 }],
    ["B/SH", { neighborhood: "hexagonal", next: () => 0 }],
    [
      "B2-a/S12",
      { next: (cell, near) => (cell ? [1, 2].includes(near.count()) : near.count() === 2 && !isAdjacentPair(near)) },
    ],
    [mapOf(range(0, 511).map((index) => index >> 8)), { next: (_, near) => near.at(-1, -1) }],
  ])("%s", (name, rule) => {
    const life = Life.empty({ rule });
    expect([life.rule, life.colors]).toEqual([name, undefined]);
    expect(life).toEqual(Life.empty({ rule: name }));
  });

  /** A function that does what a notation does, by looking at every place. */
  const looking = (text, neighborhood) => {
    const naive = asNaive(ruleOf(text));
    return { neighborhood, next: (_, near) => naive.next(near.at) };
  };

  test.each([
    ["Moore", "moore"],
    ["von Neumann", "vonNeumann"],
    ["hexagonal", "hexagonal"],
    ["isotropic", "moore"],
    ["MAP", "moore"],
  ])("that of any %s rule that it copies", (family, neighborhood) => {
    for (const text of fc.sample(FAMILIES[family], { seed: 1, numRuns: 8 })) {
      expect(nameOf(looking(text, neighborhood))).toBe(nameOf(text));
    }
  });

  test.each([
    ["B2o/S2m34H", "hexagonal"],
    ["MAPAAD//w", "vonNeumann"],
    ["MAPFgFoF2gXgH5oF4B+gH4A6A", "hexagonal"],
  ])("one that runs as %s does", (text, neighborhood) => {
    expect(ruleOf(nameOf(looking(text, neighborhood))).table).toEqual(ruleOf(text).table);
  });
});

describe("a name from content", () => {
  test("is one for equal behaviour, however it is written", () => {
    const ring = (near) => RINGS.vonNeumann.map((place) => near.at(...place));
    const rule = (next, neighborhood = "vonNeumann") => ({ states: 3, neighborhood, next });
    const names = [
      rule((cell, near) => (!cell && near.count(1) ? 2 : cell)),
      rule((cell, near) => (near.count(0) + near.count(2) < 4 ? cell || 2 : cell)),
      rule((cell, near) => (ring(near).reverse().includes(1) ? cell || 2 : cell), "moore"),
      rule((cell, near) => (near.at(1, 1) < 3 && ring(near).includes(1) ? cell || 2 : cell), "hexagonal"),
      "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\nvar a={0,1,2}\nvar b={a}\nvar c={a}\n0,1,a,b,c,2",
    ].map(nameOf);
    expect(names[0]).toMatch(/^Custom-[\da-f]{16}$/);
    expect(names).toEqual(names.map(() => names[0]));
  });

  test("is another for a rule that differs in one neighbourhood, in a direction, or in its states", () => {
    const odd = (index) => (cell, near) =>
      RINGS.Moore.every((place, at) => near.at(...place) === Math.floor(index / 3 ** at) % 3) && cell === 1 ? 2 : cell;
    const rules = [
      ...[0, 1, 2, 3, 9, 2187, 6560].map((index) => ({ states: 3, next: odd(index) })),
      ...RINGS.Moore.map((place) => ({ states: 3, next: (_, near) => near.at(...place) })),
      ...[3, 4, 5].flatMap((states) => [0, 1].map((state) => ({ states, next: () => state }))),
      { states: 3, next: (cell) => cell },
    ];
    expect(new Set(rules.map(nameOf)).size).toBe(rules.length);
  });
});

test("a rule takes its name and colours, and keeps no hold on the array", () => {
  const colors = ["#000000", "#00AA00", "#ff8000"];
  const life = new Life([[1]], { rule: { ...FOREST, name: "Forest-Fire", colors } });
  colors.fill("#ffffff");
  expect([life.rule, life.states, life.colors]).toEqual(["Forest-Fire", 3, ["#000000", "#00aa00", "#ff8000"]]);
  expect(new Life([[1]], { rule: FOREST }).colors).toEqual(["#303030", "#ff0000", "#ffff00"]);
  expect(nameOf({ next: conway, name: "Mine" })).toBe("Mine");
  const tinted = Life.empty({ rule: { next: conway, colors: ["#000000", "#0000ff"] } });
  expect([tinted.rule, tinted.colors]).toEqual(["B3/S23", ["#000000", "#0000ff"]]);
  expect(Life.empty().colors).toBeUndefined();
});

describe("mistakes:", () => {
  test.each([undefined, null, 3, -1, 1.5, Number.NaN, "1", [1], Promise.resolve(1)])(
    "a result of %o is refused, with the neighbourhood",
    (result) => {
      const error = errorOf({
        states: 3,
        next: (cell, near) => (cell === 2 && near.count(1) === 4 && near.at(1, -1) === 1 ? result : 0),
      });
      expect(error).toBeInstanceOf(RuleError);
      expect(error.message).toMatch(
        /^rule.next returned .* where cell = 2, count\(1\) = 4, at\(1, -1\) = 1, expected a state from 0 to 2/,
      );
      expect(error.message.includes("give rule.states")).toBe(result === 3);
    },
  );

  test.each([new SyntaxError("Oh no"), "Oh no"])("what next throws is the cause: %o", (thrown) => {
    const next = (cell, near) => {
      if (cell && near.at(0, 1)) throw thrown;
      return 0;
    };
    const error = errorOf({ next });
    expect(error).toBeInstanceOf(RuleError);
    expect(error.message).toMatch(/where cell = 1, at\(0, 1\) = 1: Oh no/);
    expect(error.cause).toBe(thrown);
  });

  test.each([
    ["is random", (random) => () => random(2)],
    ["is random one time in 50", (random) => (cell, near) => (near.count() && !random(50) ? 1 - cell : cell)],
    ["asks at random", (random) => (cell, near) => near.at(random(3) - 1, 1) * 0 + cell],
    ["sometimes asks less", (random) => (cell, near) => (random(2) && near.count()) * 0 + cell],
    [
      "counts its calls",
      (_, calls = 0) =>
        () =>
          calls++ % 2,
    ],
    [
      "changes its mind after a while",
      (_, calls = 0) =>
        () =>
          calls++ >= 100,
    ],
  ])("a function that %s is refused", (_, make) => {
    const error = errorOf({ next: make(randomIntegers(1)) });
    expect(error).toBeInstanceOf(RuleError);
    expect(error.message).toContain("answered in two ways");
  });

  test.each([
    ...[3, -1, 0.5, "1", null].map((state) => ["near.count", [state], (near) => near.count(state)]),
    ...[[2, 0], [-2, 0], [0.5, 0], ["1", 0], []].map((place) => ["dx of near.at", place, (near) => near.at(...place)]),
    ...[[0, 2], [1], [0, Number.NaN]].map((place) => ["dy of near.at", place, (near) => near.at(...place)]),
  ])("%s refuses %j", (words, _, ask) => {
    const error = errorOf({ states: 3, next: (_, near) => ask(near) && 0 });
    expect(error).toBeInstanceOf(RuleError);
    expect(error.message).toContain(words);
  });

  test.each([
    ["rule.next", { next: undefined, states: 3 }, TypeError],
    ["rule.next", { next: "B3/S23" }, TypeError],
    ["birth", { birth: [3] }, TypeError],
    ["neighbourhood", { neighbourhood: "moore" }, TypeError],
    ["rule.neighborhood", { neighborhood: "Moore" }, RangeError],
    ...[1, 257, 2.5, "3", null].map((states) => ["rule.states", { states }, RuleError]),
    ...["", "Two words", "a:b", "a/b", "../a", "a\n", "x".repeat(101), 5].map((name) => [
      "rule.name",
      { name },
      RuleError,
    ]),
    ...["B3S23", "W30", "LifeHistory"].map((name) => ["notation of another rule", { name }, RuleError]),
    ...["#000000", [], Array(3).fill("#000000")].map((colors) => ["an array of 2", { colors }, RuleError]),
    ...["red", "#fff", "#00000g", 0, undefined].map((color) => [
      "rule.colors[1]",
      { colors: ["#000000", color] },
      RuleError,
    ]),
  ])("a bad field is refused before any call: %s in %j", (words, fields, type) => {
    const next = vi.fn(conway);
    const error = errorOf({ next, ...fields });
    expect(error).toBeInstanceOf(type);
    expect(error.message).toContain(words);
    expect(next).not.toHaveBeenCalled();
  });

  test("a bare function is told to go in an object", () => {
    expect(errorOf(conway)).toMatchObject({ name: "TypeError", message: expect.stringContaining("{ next }") });
  });

  test.each([7, 16, 256])("a function of every cell of %i states is refused long before 2^24 calls", (states) => {
    const next = (cell, near) => RINGS.Moore.reduce((sum, place) => sum + near.at(...place), cell) % states;
    const [rule, seen] = counted({ states, next });
    const error = errorOf(rule);
    expect(error).toBeInstanceOf(LimitError);
    expect(error.message).toContain(`${2 ** 24} calls`);
    expect(seen.calls).toBeLessThan(10_000);
  });
});

describe.each([
  ["a function", FOREST],
  [
    "a rule file",
    tableText({ states: 3, neighborhood: "vonNeumann", symmetry: "none", variables: {}, transitions: ["000001"] }),
  ],
])("%s of three states, under which empty space comes to life,", (_, rule) => {
  const field = () => Life.empty({ rule, boundary: "bounded", width: 5, height: 4 });

  test("fills a field", () => expect(field().step().count(1)).toBe(20));

  test.each([
    ["the plane", () => Life.empty({ rule })],
    ["HashLife", () => Life.fromCells([[0, 0, 1]], { rule, algorithm: "hashlife" })],
    ["a tube", () => Life.empty({ rule, boundary: "tube", width: 5 })],
    ["a strip", () => Life.empty({ rule, boundary: "strip", width: 5 })],
    ["a clone of the plane", () => Life.parse("3o!").clone({ rule })],
    ["a clone onto the plane", () => field().clone({ boundary: "unbounded" })],
    ["saved data", () => Life.fromJSON(field().toJSON(), { boundary: "unbounded" })],
    ["a file without its grid", () => Life.parse(field().toRLE().replace(":P5,4", ""))],
    ["a file with an endless grid", () => Life.parse(field().toRLE().replace(":P5,4", ":T0,4"))],
  ])("is refused for %s", (_, make) => {
    expect(make).toThrow(RuleError);
    expect(make).toThrow("needs a finite board");
  });

  test("takes the cells of the plane onto a field as they are", () => {
    const options = { rule, boundary: "bounded", width: 3, height: 1 };
    const odd = Life.parse("#CXRLE Gen=1\nx = 3, y = 1\nobo!");
    for (const life of [odd.clone(options), Life.parse(odd.toRLE(), options)])
      expect(life.toArray()).toEqual([[1, 0, 1]]);
  });
});

describe("a function is a rule like any other", () => {
  test("in a clone, which refuses states that it lacks", () => {
    const rule = randomFunction(1);
    const rows = patchySoup(9, 9, 3, 1);
    const clone = new Life(rows, { rule: "/2/3", boundary: "bounded" }).clone({ rule });
    expect(clone.step().toArray()).toEqual(runStates(rows, "bounded", 1, calling(rule)));
    expect(() => new Life([[3]], { rule }).clone({ rule: cyclic(3, 3) })).toThrow(RangeError);
  });

  test("in analyze", () => {
    const drift = { states: 3, next: (_, near) => [0, 2, 1][near.at(-1, 1)] };
    const analysis = (rows, rule) => analyze(new Life(rows, { rule, boundary: "unbounded" }));
    expect(analysis([[1]], drift)).toMatchObject({ kind: "spaceship", period: 2, dx: 2, dy: -2 });
    expect(analysis(GLIDER, { next: conway })).toMatchObject({ kind: "spaceship", period: 4, apgcode: "xq4_153" });
    const ticking = { states: 3, next: (cell) => (cell + 1) % 3 };
    expect(analyze(new Life([[0, 0]], { rule: ticking }))).toMatchObject({ kind: "oscillator", start: 0, period: 3 });
  });

  test.each([{ next: conway }, { next: conway, name: "Mine" }])("in a census and a search: %o", async (rule) => {
    const { lifespan, counts } = census(new Life(R_PENTOMINO, { rule, boundary: "unbounded" }));
    expect([lifespan, counts.xs4_33, counts.xq4_153]).toEqual([1103, 8, 6]);
    const search = async (rule) => (await searchSoups({ rule, seed: "function_", count: 2 })).counts;
    expect(await search(rule)).toEqual(await search("B3/S23"));
  });

  test.each([
    ["two states", cyclic(3, 3)],
    ["eight symmetries", { next: (_, near) => near.at(1, 0) }],
    ["without birth on 0", { next: (cell) => !cell }],
  ])("and a census says what it needs: %s", async (words, rule) => {
    expect(() => census(Life.empty({ rule }))).toThrow(words);
    await expect(searchSoups({ rule, seed: "a", count: 1 })).rejects.toThrow(words);
  });
});

test("near.count refuses a second state, but serves as a callback", () => {
  expect(() => Life.empty({ rule: { states: 3, next: (_, near) => near.count(1, 2) > 0 } })).toThrow("takes one state");
  const rule = { states: 3, next: (_, near) => Math.min(...[1, 2].map(near.count)) > 0 };
  expect(new Life([[1, 0, 2]], { rule, boundary: "bounded" }).step().toArray()).toEqual([[0, 1, 0]]);
});

test("a rare chance in the function's own text is caught", () => {
  let calls = 0;
  const random = () => (++calls % 20_000) / 20_000;
  expect(() => Life.empty({ rule: { next: (_, near) => random() > 0 && near.count() < 9 } })).toThrow("in two ways");
});

test("counts with a stray key are not taken for a function", () => {
  expect(() => Life.empty({ rule: { birth: [3], survival: [2], states: 3 } })).toThrow('Unknown key "states"');
});

test("Conway's rule in other colours keeps them in plaintext", () => {
  const next = (cell, near) => near.count() === 3 || (cell === 1 && near.count() === 2);
  const life = new Life([[1]], { rule: { next, colors: ["#000000", "#00ff00"] } });
  expect([life.rule, Life.parse(life.toPlaintext()).colors]).toEqual(["B3/S23", ["#000000", "#00ff00"]]);
});

test("a tree may list its own cells, centre first", () => {
  const copyEast = (cells) => `num_states=3\ncells=${cells}\nnum_nodes=2\n1 0 1 2\n2 0 0 0`;
  expect(new Life([[0, 1, 2]], { rule: copyEast("4,5") }).step().toArray()).toEqual([[1, 2, 0]]);
  for (const cells of ["5,4", "4,4", "4", "4,9"]) expect(() => Life.empty({ rule: copyEast(cells) })).toThrow("Line 2");
});
