// The choices of "auto" repeat exactly. They are judged here by which engine runs each generation, against what is
// known of the patterns: HashLife is far slower on chaos and single steps, and far faster on what repeats.
import { expect, test, vi } from "vitest";
import { HashLife } from "../../src/engines/hashlife/hashlife.js";
import { Life } from "../../src/index.js";
import { watchEngines, watchMemory } from "../plane/support.js";
import { soup } from "../support/naive.js";
import { GUN, R_PENTOMINO } from "./support.js";

const chaos = () => Life.random({ width: 512, height: 512, seed: 1, boundary: "unbounded" });

function generationsOn(engine, life, runs) {
  const stays = watchEngines();
  for (const generations of runs) life.run(generations);
  return stays.reduce((sum, stay) => sum + (stay.engine === engine ? stay.generations : 0), 0);
}

test.each([
  ["3,000 generations", [3000], 0],
  ["10,000 generations", [10_000], 2000],
  ["single steps", Array(500).fill(1), 0],
])("tiles run nearly all of a soup's %s", (_, runs, most) => {
  expect(generationsOn("hashlife", chaos(), runs)).toBeLessThanOrEqual(most);
});

test.each([
  ["a gun for a billion generations", GUN, "B3/S23", [1e9], 2000],
  ["a gun in runs that double", GUN, "B3/S23", Array.from({ length: 30 }, (_, power) => 2 ** power), 10_000],
  ["a short but costly run of a long line", "40000o!", "B3/S23", [1000], 50],
  ["a short but costly run of a replicator", "o!", "B1357/S1357", [3000], 600],
])("HashLife soon takes over %s", (_, text, rule, runs, most) => {
  expect(generationsOn("tiles", Life.parse(text, { rule }), runs)).toBeLessThanOrEqual(most);
});

test("no cells move at the end of a run, for the sake of another that may never come", () => {
  const blend = vi.spyOn(HashLife.prototype, "tryBlend");
  chaos().run(3000);
  expect(blend).not.toHaveBeenCalled();
  blend.mockRestore();
});

test("HashLife soon takes over a short run of a rule that is costly cell by cell", () => {
  const life = Life.parse(GUN, { rule: "LifeInvestigator" });
  expect(generationsOn("tiles", life, [4000])).toBeLessThan(1000);
});

test("tiles take over again when single steps follow a long run", () => {
  const life = new Life(R_PENTOMINO, { boundary: "unbounded" }).run(1e9);
  expect(generationsOn("hashlife", life, Array(5000).fill(1))).toBeLessThan(1000);
});

test("auto moves between the algorithms without changing a cell", () => {
  const play = (algorithm) => {
    const life = Life.parse(GUN, { algorithm }).run(15_000);
    life.place(soup(100, 100, 1), 1000, -400);
    for (let generation = 0; generation < 600; generation++) life.step();
    return life;
  };
  const expected = play("tiles").toRLE();
  const stays = watchEngines();
  expect(play("auto").toRLE()).toBe(expected);
  expect(stays.slice(0, 3).map(({ engine }) => engine)).toEqual(["tiles", "hashlife", "tiles"]);
});

test("HashLife takes over when tiles run out of memory, even in a run too short for a trial", () => {
  const line = (options) => Life.parse("3200o!", options);
  const expected = line().run(10).toRLE();
  const memory = watchMemory();
  expect(line({ maxMemory: 50_000 }).run(10).toRLE()).toBe(expected);
  expect(memory()).toBeLessThanOrEqual(50_000);
  expect(() => line({ maxMemory: 50_000, algorithm: "tiles" }).run(10)).toThrow(/maxMemory/);
});
