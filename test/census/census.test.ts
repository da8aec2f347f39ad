import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { census, soup } from "../../src/census/index.js";
import { commonName } from "../../src/census/names.js";
import { Life, RuleError } from "../../src/index.js";
import { countingRule, runPlane, sorted } from "../support/naive.js";
import { BLOCK, cellsOf, cellsOfObject, GLIDER, GOSPER_GUN, scene } from "./support.js";

const R_PENTOMINO = "b2o$2o$bo!";
const PULSAR = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
const PENTADECATHLON = "2bo4bo$2ob4ob2o$2bo4bo!";
const QUEEN_BEE_SHUTTLE = "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!";
const LWSS = "bo2bo$o$o3bo$4o!";
const UNSETTLED = { kind: "unsettled" };

describe("published facts", () => {
  test("the R-pentomino lives 1,103 generations and leaves 25 objects, listed commonest first", () => {
    const life = Life.parse(R_PENTOMINO);
    const before = life.toRLE();
    const { lifespan, counts, ash } = census(life);
    expect(lifespan).toBe(1103);
    expect(Object.entries(counts).map(([code, count]) => `${count} ${commonName(code, "B3/S23")}`)).toEqual([
      "8 block",
      "6 glider",
      "4 blinker",
      "4 beehive",
      "1 boat",
      "1 ship",
      "1 loaf",
    ]);
    expect(life.toRLE()).toBe(before);
    expect(ash.equals(life.run(ash.generation))).toBe(true);
  });

  test("David Bell's predecessor of Lidka lives 29,055 generations and throws 28 gliders", () => {
    const { lifespan, counts } = census(Life.parse("bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!"));
    expect([lifespan, counts.xq4_153]).toEqual([29_055, 28]);
  });

  test("diehard leaves nothing after 130 generations, counted from now", () => {
    const life = Life.parse("6bo$2o$bo3b3o!").run(30);
    expect(census(life)).toMatchObject({ kind: "settled", lifespan: 100, objects: [] });
  });
});

describe("in every phase", () => {
  test.each([
    ["a traffic light is four blinkers", "2b3o2$o5bo$o5bo$o5bo2$2b3o!", 2, { xp2_7: 4 }],
    ["a bi-block is two blocks", "2ob2o$2ob2o!", 1, { xs4_33: 2 }],
    ["a block on a table is one object, as the table needs it", "2o$2o2$4o$o2bo!", 1, { xs10_32qr: 1 }],
    ["an aircraft carrier is one object", "2o$o2bo$2b2o!", 1, { xs6_39c: 1 }],
    ["a beacon is one object", "2o$2o$2b2o$2b2o!", 2, { xp2_318c: 1 }],
    ["a pulsar is one object", PULSAR, 3, { [PULSAR]: 1 }],
    ["a pentadecathlon is one object", PENTADECATHLON, 15, { xp15_4r4z4r4: 1 }],
    ["a queen bee shuttle is one object", QUEEN_BEE_SHUTTLE, 4, { xp30_w33z8kqrqk8zzzw33: 1 }],
  ])("%s", (_, text, phases, counts) => {
    for (let phase = 0; phase < phases; phase++) {
      const result = census(Life.parse(text).run(phase));
      expect([result.lifespan, result.counts]).toEqual([0, counts]);
    }
  });
});

test("Gabriel Nivasch's pseudo still lifes, which cannot be divided in two, are split into their islands", () => {
  for (const [text, islands] of [
    ["6b2o$2bobo2bo$bob2obo$bo4b2o$2ob2o$3b2ob2o$2o4bo$bob2obo$o2bobo$2o!", 5],
    ["8b2o$3b2obo2bo$3bob2obo$8b2o$3bob2o3bo$b3ob2ob2o$o7bo$b3ob2obo$3bobobo!", 4],
  ]) {
    const life = Life.parse(text);
    expect(life.clone().step().equals(life)).toBe(true);
    expect(census(life).objects).toHaveLength(islands);
  }
});

test("ships that travel close together are split exactly when each can do without the other", () => {
  const outcomes = new Set();
  for (const ship of [GLIDER, LWSS]) {
    const first = cellsOf(Life.parse(ship));
    const partners = [0, 1, 2, 3].map((phase) => runPlane(first, phase));
    for (let place = 0; place < 4 * 13 * 4; place++) {
      const [dx, dy] = [((place >> 2) % 13) - 6, 3 + Math.floor(place / 52)];
      const second = partners[place & 3].map(([x, y]) => [x + dx, y + dy]);
      const apart = [first, second].flatMap((cells) => cellsOf(Life.fromCells(cells).run(8)));
      const life = Life.fromCells([...first, ...second]);
      if (String(cellsOf(life.clone().run(8))) !== String(sorted(apart))) continue;
      outcomes.add(JSON.stringify(census(life).counts));
    }
  }
  expect([...outcomes]).toEqual(['{"xq4_153":2}', '{"xq4_6frc":2}']);
  // The Schick engine's tail needs both of its ships.
  const { objects } = census(Life.parse("bo2bo$o$o3bo$4o9b2o$6b3o5b2o$6b2ob2o6b3o$6b3o5b2o$4o9b2o$o3bo$o$bo2bo!"));
  expect(objects).toMatchObject([{ kind: "spaceship", period: 12, dx: -6, dy: 0 }]);
});

test("a glider that shuttles between two pentadecathlons is part of one oscillator", () => {
  const life = scene([PENTADECATHLON, 0, 0], ["bo$2b2o$b2o!", 16, 3], [PENTADECATHLON, 25, 4]);
  expect(census(life).objects).toMatchObject([{ kind: "oscillator", period: 60 }]);
});

test("oscillators of many periods are each found, though the whole repeats only rarely", () => {
  const figureEight = "3o$3o$3o$3b3o$3b3o$3b3o!";
  const tumbler = "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!";
  const life = scene([figureEight, 0, 0], [tumbler, 30, 0], [QUEEN_BEE_SHUTTLE, 0, 30], [GLIDER, 60, 60]);
  const { lifespan, objects } = census(life);
  expect([lifespan, objects.map(({ period }) => period).sort((a, b) => a - b)]).toEqual([0, [4, 8, 14, 30]]);
});

describe("a ship on its way to hit something", () => {
  test("is waited for, however far off", () => {
    const aimed = (distance) => scene([GLIDER, 0, 0], [BLOCK, distance, distance + 1]);
    const near = census(aimed(10));
    expect(near.counts.xq4_153).toBeUndefined();
    expect(census(aimed(1e12))).toEqual(UNSETTLED);
    const far = census(aimed(1e6 + 10), { maxGenerations: 1e7 });
    expect([far.lifespan, far.counts]).toEqual([near.lifespan + 4e6, near.counts]);
  });

  test("may set off a blaze just within the bound, beside an oscillator that is in pieces", () => {
    const aimed = (far) =>
      scene([GLIDER, 0, 0], [BLOCK, far - 4, far], [BLOCK, far - 14, far + 5], [QUEEN_BEE_SHUTTLE, -2000, 0]);
    const { lifespan, counts } = census(aimed(10));
    expect(census(aimed(24_010))).toMatchObject({ lifespan: lifespan + 96_000, counts });
  });

  test("is told from one that only just misses", () => {
    const verdicts = new Set();
    for (let lane = -9; lane <= 9; lane++) {
      const near = scene([GLIDER, 0, 0], [BLOCK, 12 + lane, 12]);
      const isMiss = near.run(120).equals(
        Life.parse(GLIDER)
          .run(120)
          .place(Life.parse(BLOCK), 12 + lane, 12),
      );
      expect(census(scene([GLIDER, 0, 0], [BLOCK, 1e9 + lane, 1e9])).kind).toBe(isMiss ? "settled" : "unsettled");
      verdicts.add(isMiss);
    }
    expect(verdicts.size).toBe(2);
  });

  test("may be aimed at another ship, or only cross its path", () => {
    const crossing = (delay) => scene([GLIDER, 0, 0], [GLIDER, 2e6 + delay, -delay, "flipX"]);
    expect(census(crossing(0))).toEqual(UNSETTLED);
    expect(census(crossing(30))).toMatchObject({ lifespan: 0, counts: { xq4_153: 2 } });
  });
});

test("what grows for ever is unsettled", () => {
  expect(census(Life.parse(GOSPER_GUN))).toEqual(UNSETTLED);
  // Paul Callahan's ten cells, which become a block-laying switch engine.
  expect(census(Life.parse("6bo$4bob2o$4bobo$4bo$2bo$obo!"))).toEqual(UNSETTLED);
  expect(census(soup("", 0, { rule: "B2/S" }))).toEqual(UNSETTLED);
});

test("the bounds are kept", () => {
  const life = Life.parse(R_PENTOMINO);
  expect(census(life, { maxGenerations: 1103n }).lifespan).toBe(1103);
  expect(census(life, { maxGenerations: 1102 })).toEqual(UNSETTLED);
  expect(census(life, { maxPopulation: 150 })).toEqual(UNSETTLED);
  expect(census(Life.parse(QUEEN_BEE_SHUTTLE), { maxGenerations: 0 }).lifespan).toBe(0);
});

test.each([
  [[3], [2, 3], 15],
  [[3, 6], [1, 2, 5], 15],
])("under B%j/S%j, the objects of random ash, run apart, add up to the ash run whole", (birth, survival, numRuns) => {
  const rule = countingRule({ birth, survival });
  const holds = (index) => {
    const life = soup("property", index, { rule: { birth, survival } });
    const { lifespan, ash, objects } = census(life);
    // Ships are followed far, by their stated moves, so a late collision would show. Every period here divides this.
    const time = 65_520;
    const apart = objects.flatMap((object) => {
      const periods = Math.floor(time / object.period);
      const cells = runPlane(cellsOfObject(object, ash, rule), object.period + (time % object.period), rule);
      return cells.map(([x, y]) => [x + (periods - 1) * object.dx, y + (periods - 1) * object.dy]);
    });
    expect(cellsOf(ash.run(time))).toEqual(sorted(apart));
    const repeatsAt = (generation) => {
      const copy = life.clone().run(generation);
      return copy.population === copy.run(time).population;
    };
    expect([lifespan > 0 && repeatsAt(lifespan - 1), repeatsAt(lifespan)]).toEqual([false, true]);
  };
  fc.assert(fc.property(fc.nat(), holds), { seed: 15, numRuns });
});

test("a two-state rule file is a rule like any other", () => {
  const rule = "@RULE Dots\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute\n1,1,0,0,0,0,0,0,0,0\n";
  expect(census(Life.parse("o5b2o!", { rule }))).toMatchObject({ lifespan: 1, counts: { xs1_1: 1 } });
});

test.each([
  [[[1]], undefined, TypeError, "life is an array, expected a Life"],
  [Life.empty(), { generations: 1 }, TypeError, 'Unknown key "generations"'],
  [Life.empty(), { maxPopulation: -1 }, RangeError, "maxPopulation is -1"],
  [Life.empty({ width: 8, height: 8 }), undefined, RangeError, '"toroidal", expected "unbounded"'],
  [Life.empty().set(2n ** 60n, 0, 1), undefined, RangeError, "±2^52"],
  [Life.empty({ rule: "B2/S34H" }), undefined, RuleError, "eight symmetries"],
  [Life.empty({ rule: "B013/S2" }), undefined, RuleError, "birth on 0"],
  [Life.empty({ rule: "Bosco" }), undefined, RuleError, "range 1"],
  [Life.empty({ rule: "LifeInvestigator" }), undefined, RuleError, "two states"],
  [Life.parse("x = 2, y = 1, rule = LifeHistory\nAF!"), undefined, RuleError, "state 6"],
])("bad arguments %# are refused", (life, options, kind, message) => {
  expect(() => census(life, options)).toThrow(kind);
  expect(() => census(life, options)).toThrow(message);
});
