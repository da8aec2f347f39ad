// The parts of the playground that need no browser.
import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { fragmentIn, fromFragment, toFragment } from "../../playground/src/board/link.js";
import { isCutFor } from "../../playground/src/board/off-seams.js";
import { readBoard, sourceOf } from "../../playground/src/board/read.js";
import { resized, withBoundary } from "../../playground/src/board/reshape.js";
import { withRule } from "../../playground/src/board/rule-change.js";
import { topologyIn } from "../../playground/src/board/rule-of.js";
import { snapshotOf } from "../../playground/src/board/snapshot.js";
import { CLASSICS, lifeOf } from "../../playground/src/classics.js";
import { formatCount, formatError, formatPowerOfTwo } from "../../playground/src/format.js";
import { History } from "../../playground/src/history.js";
import { summaryOf } from "../../playground/src/summary.js";
import { mismatch } from "../../src/arguments.js";
import { errorOf } from "../../src/faults.js";
import { Life, RuleError } from "../../src/index.js";

vi.mock("wasm-life", () => import("../../src/index.js"));

describe("what is said of each classic pattern is true:", () => {
  const classic = (name) => lifeOf(CLASSICS.find((candidate) => candidate.name === name));

  test.each([
    ["Glider", 4, 1, 1],
    ["Pulsar", 3, 0, 0],
    ["Copperhead", 10, 0, -1],
  ])("%s returns after %i generations, moved by (%i, %i)", (name, period, dx, dy) => {
    const { x, y } = classic(name).bounds;
    const later = classic(name).run(period);
    expect(later.toArray()).toEqual(classic(name).toArray());
    expect(later.bounds).toMatchObject({ x: x + dx, y: y + dy });
  });

  test.each([
    ["R-pentomino", 1103, 116],
    ["Acorn", 5206, 633],
    ["Glider gun", 300, 36 + 10 * 5],
    ["Replicator", 12, 2 * 12],
  ])("%s at generation %i has %i cells", (name, generations, population) => {
    expect(classic(name).run(generations).population).toBe(population);
  });

  test("the wire clock sends an electron to the end of its wire every 10 generations", () => {
    const clock = classic("Wire clock").run(50);
    const heads = Array.from({ length: 30 }, () => clock.step().get(12, 7) === 1);
    const arrivals = heads.flatMap((isHead, generation) => (isHead ? [generation] : []));
    expect(arrivals.map((generation) => generation - arrivals[0])).toEqual([0, 10, 20]);
  });

  test("Sparks never dies down", () => {
    expect(classic("Sparks").run(100).population).toBeGreaterThan(100);
  });

  test.each([
    ["Block layer", 10, 2],
    ["Max", 187, 4],
  ])("%s starts with %i cells, and grows %i-fold when its age doubles", (name, population, factor) => {
    const life = classic(name);
    expect(life.population).toBe(population);
    const earlier = life.run(2 ** 20).population;
    expect(life.run(2 ** 20).population / earlier).toBeCloseTo(factor, 1);
  });
});

test("numbers are written out, or with an exponent when long", () => {
  expect([0n, 1.96, 1234567n, 1234n * 10n ** 42n].map(formatCount)).toEqual(["0", "2", "1,234,567", "1.23 × 10⁴⁵"]);
  expect([512n, 2n ** 40n].map(formatPowerOfTwo)).toEqual(["512", "2⁴⁰"]);
});

test("an error's long numbers get an exponent, and a long message is cut", () => {
  expect(formatError(errorOf(RangeError, mismatch("rule", 2n ** 499n, "12")))).toBe(
    "The rule is 1.64 × 10¹⁵⁰, expected 12.",
  );
  expect(formatError(new RuleError("word ".repeat(500)))).toMatch(/^[word ]{240}…$/);
});

test("an error of JavaScript's own is not shown", () => {
  expect(formatError(new RangeError("Invalid string length"))).toMatch(/^The playground could not do that/);
});

test.each([
  ["joins wrapped lines", ["A gun that", " fires."], "A gun that fires."],
  ["drops a sentence that does not fit", ["Short.", `Then ${"on and ".repeat(40)}on.`], "Short."],
  ["is empty if the first does not", ["on and ".repeat(40), "on."], ""],
  ["does not stop at an initial", [`Old. Found by David I. Bell ${"and others ".repeat(20)}.`], "Old."],
  ["ends with the paragraph", ["", "A ship", "-----", "Details"], "A ship"],
  ["drops a sentence that leads on to more", ["A ship. It has three parts:", "", "1. A bow"], "A ship."],
  ["keeps an address that finishes a sentence", ["For more, see", "www.example.com"], "For more, see www.example.com"],
  ["ends before an address", ["A ship.", "www.example.com/ship"], "A ship."],
])("a caption %s", (_, comments, expected) => {
  expect(summaryOf(comments)).toBe(expected);
});

describe("the history", () => {
  const depthAfter = (sizes) => {
    const history = new History();
    for (const bytes of sizes) history.record("edit", { bytes });
    let depth = 0;
    for (; history.next("undo"); depth++) history.travel("undo", (state) => state);
    return depth;
  };

  test("forgets the oldest entries past its limits, but never the newest", () => {
    expect([Array(1200).fill(1), Array(9).fill(2 ** 26), [1, 2 ** 30]].map(depthAfter)).toEqual([1000, 4, 1]);
  });

  test.each(["LifeHistory", "LifeHistory:K20*,10", "Star Wars:T0,9"])("keeps a board of %s as it was", (rule) => {
    const make = () => Life.parse("x = 3, y = 1\n3A!", { rule }).run(2);
    const life = make();
    const snapshot = snapshotOf(life);
    life.step();
    snapshot.restore().step();
    expect(snapshot.restore()).toEqual(make());
  });

  test("of a few cells on a large field is small", () => {
    const life = Life.empty({ width: 4096, height: 4096 }).place(Life.parse("3o!"), 9, 9);
    const snapshot = snapshotOf(life);
    expect(snapshot.bytes).toBeLessThan(1000);
    expect(snapshot.restore().equals(life)).toBe(true);
  });
});

describe("a change of size", () => {
  test("keeps the grid's kind, and loses cells only if the pattern cannot fit", () => {
    const grid = fc.constantFrom("T30,20", "T30+1,20", "P30,20", "K30,20*", "C30,20", "W30,20", "T30,0", "P0,20");
    const side = fc.integer({ min: 2, max: 45 });
    const cells = fc.array(fc.tuple(fc.nat(29), fc.nat(19)), { minLength: 1, maxLength: 4 });
    const property = fc.property(grid, side, side, cells, (grid, width, height, cells) => {
      const life = Life.empty({ rule: `B3/S23:${grid}` });
      for (const [x, y] of cells) life.set(x, y, 1);
      const made = resized(life, { width, height });
      expect(made.grid).toBe(grid.replace(/30|20/g, (old) => (old === "30" ? width : height)));
      const fits =
        (!grid.includes("30") || life.bounds.width <= width) && (!grid.includes("20") || life.bounds.height <= height);
      if (fits) expect(made.population).toBe(life.population);
      // Elsewhere, the cells may have been rolled off a seam.
      if (!"PW".includes(grid[0])) return;
      if (fits) expect(made.toArray({ crop: true })).toEqual(life.toArray({ crop: true }));
      else expect(made.population).toBeLessThan(life.population);
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });

  test.each(["R1,C0,S1-3,B2,NL", "B3/S23"])("changes no evolution under %s", (rule) => {
    const life = Life.empty({ rule, width: 40, height: 40 }).place(["110", "011", "010"], 19, 18);
    const later = (board) => board.clone().run(3).toArray({ crop: true });
    for (const [width, height] of [
      [42, 40],
      [40, 42],
      [38, 40],
      [40, 38],
      [43, 37],
    ]) {
      expect(later(resized(life, { width, height })), `${width} × ${height}`).toEqual(later(life));
    }
  });

  test("keeps the literal cells of a field under birth on 0", () => {
    const life = Life.empty({ rule: "AntiLife", width: 10, height: 10 }).set(0, 0, 1);
    expect([...resized(life, { width: 14, height: 14 }).liveCells()]).toEqual([[2, 2]]);
  });

  test("leaves a margin along an axis that gains edges", () => {
    const torus = withBoundary(Life.parse("300o!"), "toroidal", { width: 256, height: 192 });
    expect([torus.grid, torus.bounds.x]).toEqual(["T332,192", 16]);
  });
});

describe("a pattern on a seam", () => {
  const glider = Life.parse("bo$2bo$3o!");
  const isCut = (life, made) => isCutFor(life, topologyIn(made));
  const shapeOf = (life) => life.toArray({ crop: true });
  const change = fc.oneof(
    fc.record({ width: fc.integer({ min: 8, max: 45 }), height: fc.integer({ min: 8, max: 45 }) }),
    fc.constantFrom("unbounded", "bounded", "strip", "sphere"),
  );
  const changed = (life, to) => (to.width ? resized(life, to) : withBoundary(life, to, { width: 40, height: 40 }));

  test.each([
    "T30,20",
    "T31,21",
    "T30+7,20",
    "T30,20-3",
    "T30,0",
    "T0,20",
    "K30*,20",
    "K30*+1,20",
    "K31,20*",
    "K30,20*+1",
    "C30,20",
    "S30",
  ])("of %s stays whole, wherever a glider has flown", (grid) => {
    const property = fc.property(fc.nat(16), fc.nat(16), fc.nat(200), change, (x, y, age, to) => {
      const life = Life.empty({ rule: `B3/S23:${grid}` })
        .place(glider, x, y)
        .run(age);
      // A glider does not survive the corners of some grids.
      fc.pre([0, 1, 2, 3, 4, 5, 6, 7].every((ahead) => life.clone().run(ahead).population === 5));
      const made = changed(life, grid === "S30" && to.width ? { ...to, height: to.width } : to);
      // A seam that stays may keep the glider on it.
      fc.pre(to.width !== life.width && (to.height ?? 0) !== life.height && made.grid !== life.grid);
      const cells = Life.fromCells(made.liveCells());
      expect([isCut(life, made), cells.population]).toEqual([false, 5]);
      expect(shapeOf(cells.clone().run(4))).toEqual(shapeOf(cells));
      expect(cells.clone().run(4).equals(cells)).toBe(false);
    });
    fc.assert(property, { seed: 6, numRuns: 100 });
  });

  test.each([40, 44, 50, 64])("is a gun at any place on a torus %i wide", (width) => {
    const gun = lifeOf(CLASSICS[0]);
    for (let x = 0; x < width; x++) {
      const life = Life.empty({ width, height: 30 }).place(gun, x, 9);
      expect(shapeOf(resized(life, { width: 99, height: 30 })), `at ${x}`).toEqual(shapeOf(gun));
    }
  });

  test("is a gun in the middle of a tight torus", () => {
    const gun = lifeOf(CLASSICS[0]);
    const life = Life.empty({ width: 38, height: 30 }).place(gun, 1, 9);
    expect(shapeOf(resized(life, { width: 99, height: 30 }))).toEqual(shapeOf(gun));
  });

  test.each([
    ["Glider gun", 36],
    ["Glider gun", 37],
    ["Glider gun", 38],
    ["Pulsar", 13],
  ])("is not a %s that has only been fitted into %i columns", (name, width) => {
    const pattern = lifeOf(CLASSICS.find((classic) => classic.name === name));
    const fitted = resized(withBoundary(pattern, "toroidal", { width: 99, height: 99 }), { width, height: 99 });
    const life = snapshotOf(resized(fitted, { width, height: 60 })).restore();
    for (const to of [{ width: 99, height: 99 }, "unbounded"]) {
      const made = changed(life, to);
      expect([isCut(life, made), shapeOf(made)]).toEqual([false, shapeOf(pattern)]);
    }
    expect(resized(life, { width: pattern.width - 1, height: 99 }).population).toBeLessThan(pattern.population);
  });

  test.each([16, 20])("is a spaceship with gaps in it, on a torus %i high", (height) => {
    const ship = lifeOf(CLASSICS.find(({ name }) => name === "Copperhead"));
    const life = Life.empty({ width: 40, height }).place(ship, 9, 0);
    for (let age = 0; age < 10 * height; age++) {
      expect(shapeOf(changed(life.step(), "unbounded")), `at ${age}`).toEqual(shapeOf(ship.step()));
    }
  });

  test("keeps its triangles the right way up", () => {
    const later = (board) => shapeOf(board.clone().run(2));
    const make = (x, y) =>
      Life.empty({ rule: "R1,C0,S1-3,B2,NL", width: 40, height: 30 }).place(["1101", "0110", "0100"], x, y);
    for (const [x, y] of [
      [37, 5],
      [38, 5],
      [39, 28],
      [38, 28],
      [6, 29],
    ]) {
      const made = resized(make(x, y), { width: 46, height: 36 });
      expect(later(made), `${x}, ${y}`).toEqual(later(make(18 + ((x + y) % 2), 14)));
    }
  });

  test("is cut only where it goes all the way round a seam that parts", () => {
    const ring = Life.parse("x = 20, y = 1, rule = B3/S23:T20,10\n20o!");
    const changes = [
      { width: 20, height: 30 },
      "tube",
      "kleinBottle",
      { width: 21, height: 10 },
      "crossSurface",
      "walled",
    ];
    expect(changes.map((to) => isCut(ring, changed(ring, to)))).toEqual([false, false, false, true, true, true]);
  });
});

describe("a rule with fewer states", () => {
  test("keeps just the cells whose state it has", async () => {
    const rows = [Array.from({ length: 40 }, (_, x) => x), Array.from({ length: 40 }, (_, x) => x % 3)];
    for (let states = 2; states < 40; states++) {
      const made = await withRule(new Life(rows, { rule: "23/3/40" }), `23/3/${states}`);
      expect(made.toArray()).toEqual(rows.map((row) => row.map((state) => (state < states ? state : 0))));
    }
  });

  test("is taken by a vast pattern", async () => {
    const doublings = Array.from({ length: 39 }, (_, at) => `${at + 2}${` ${at + 1}`.repeat(4)}`);
    const life = Life.parse(["[M2]", "#R 345/2/4", "1 0 1 2 3", ...doublings].join("\n"));
    expect((await withRule(life, "Life")).exact.population).toBe(4n ** 39n);
  });
});

describe("a link", () => {
  const linkTo = (text) => `#board=1.${deflateSync(text).toString("base64url")}`;

  // Links like this one are in people's hands. It must never be made anew.
  test("of version 1 still opens", async () => {
    const life = await fromFragment(
      fragmentIn(
        "https://example.com/life/#board=1.eJxTdo4I8nFVCMgvttU10jFQcE_Ns7XkUvZTCM8sSuWqULBVMNFRqARShjoKRaU5qUAWSCY8vygnxcrb2EBLx8iAy8nRyFmRCwDsphNh",
      ),
    );
    expect(life).toMatchObject({ rule: "WireWorld", grid: "K30*,20", generation: 9, info: { name: "Wire" } });
    expect([life.bounds.x, life.bounds.y, life.toArray({ crop: true })]).toEqual([13, 10, [[2, 1, 3, 3]]]);
  });

  test.each(["AntiLife:T1000,1000", "W31:T9,1", "LifeSuper"])("opens a board of %s", async (rule) => {
    const life = Life.empty({ rule }).set(1, 0, 1);
    expect(await fromFragment(await toFragment(life))).toEqual(life);
  });

  test("carries a rule file", async () => {
    const rule = "@RULE Spread\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2";
    const life = Life.parse("o!", { rule });
    expect((await fromFragment(await toFragment(life))).step()).toEqual(life.step());
  });

  test.each([
    ["a soup", Life.random({ width: 280, height: 280, seed: 1 })],
    ["a vast field", Life.empty({ width: 9000, height: 20 })],
  ])("is not made for %s", async (_, life) => {
    await expect(toFragment(life)).rejects.toThrow("too large for a link");
  });

  test.each([
    ["is too long", `#board=1.${"A".repeat(9000)}`, "larger board"],
    ["inflates to megabytes", linkTo(`${" ".repeat(4e6)}o!`), "larger board"],
    ["names a vast field", linkTo("x = 1, y = 1, rule = B3/S23:t 60000, 60000\no!"), "larger board"],
    ["holds a vast run of cells", linkTo("x = 1, y = 1\n4000000000o!"), "larger board"],
    ["holds too many cells", linkTo("x = 1, y = 1\n100001o!"), "larger board"],
    ["is cut short", linkTo("bo$2bo$3o!").slice(0, -4), "damaged"],
    ["has no version", "#board=bo", "damaged"],
    ["has a later version", "#board=2.AAAA", "later version"],
  ])("is refused if it %s", async (_, fragment, message) => {
    await expect(fromFragment(fragment)).rejects.toThrow(message);
  });
});

describe("opening a file", () => {
  const json = JSON.stringify(Life.parse("3o!").step());

  test.each([
    ["saved.json.gz", gzipSync(json)],
    ["saved.json", `\uFEFF${json}`],
  ])("%s is a saved board", async (name, content) => {
    const life = await readBoard(await sourceOf(new File([content], name)));
    expect([life.info.name, life.generation, life.toArray()]).toEqual(["saved", 1, [[1], [1], [1]]]);
  });

  test.each([json.slice(0, -9), gzipSync(json).subarray(0, -20)])("a saved board that is cut short says so", (cut) =>
    expect(sourceOf(new Blob([cut])).then(readBoard)).rejects.toThrow(/cut short/),
  );
});

test.each([
  () => Life.parse("x = 3, y = 1, rule = B3/S23:T2,2\n3o!"),
  () => toFragment(Life.parse("3o!").set(2n ** 60n, 0, 1)),
])("a message gives no advice that only a program could take (%#)", async (act) => {
  const message = await Promise.resolve().then(act).catch(formatError);
  expect(message).toMatch(/do not fit|too large for a link/);
  expect(message).not.toMatch(/clip|toMacrocell/);
});
