// Every pattern file that the command writes comes back deeply equal, unless it was told to flatten the board.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadBoard } from "../../src/cli/input.js";
import { Life } from "../../src/index.js";
import { command, DRIFT, errorOf, GLIDER, scratchFolder } from "./support.js";

const { file } = scratchFolder();
const HISTORY = "x = 5, y = 1, rule = LifeHistory\nABCDE!";

function noisy() {
  const life = Life.parse(GLIDER);
  Object.assign(life.info, { name: "a\x1b[2Jb", comments: ["c\x07\x9b\u202ed"] });
  return life;
}

test("--size gives an odd Wolfram rule its one row", async () => {
  const life = await loadBoard(file("row.txt", "010"), { rule: "W1", size: { width: 5, height: 1 } });
  expect(life.step().toArray()).toEqual([[1, 0, 0, 0, 1]]);
});

describe.each([
  ["a glider far from home", () => Life.parse(GLIDER).run(2n ** 70n)],
  ["a torus under another rule", () => Life.parse(GLIDER, { rule: "B36/S23:T20,20" })],
  ["a rule file", () => Life.parse(GLIDER, { rule: DRIFT })],
  ["a History board", () => Life.parse(HISTORY)],
  ["control characters", noisy],
])("%s", (_, make) => {
  const types = ["rle", "mc", "json", "rle.gz", ...(make().states === 2 ? ["cells", "cells.gz"] : [])];

  test.each([...types, "standard output"])("comes back from %s", async (type) => {
    const args = ["run", file("in.json", JSON.stringify(make())), "-g", "5"];
    const out = file(`out.${type}`);
    if (types.includes(type)) await command(...args, "-o", out);
    else file(`out.${type}`, await command(...args));
    expect(await loadBoard(out, {})).toEqual(make().run(5));
  });
});

describe("History rules", () => {
  test.each([[[]], [["--history"]]])("a file converted onto itself keeps its states, with %j", async (options) => {
    const path = file("h.rle", HISTORY);
    await command("run", path, "-o", path, ...options);
    expect(readFileSync(path, "utf8")).toMatch(/rule = .*History\nABCDE!/);
  });

  test.each([
    ["h.rle", HISTORY],
    ["h.json", JSON.stringify(Life.parse(HISTORY))],
  ])("--no-history flattens %s", async (name, content) => {
    expect(await command("run", file(name, content), "--no-history")).toContain("rule = B3/S23\nobobo!");
  });

  test("census and search give the names of Conway's Life", async () => {
    expect(await command("census", file("glider.rle", GLIDER), "--rule", "LifeHistory")).toMatch(/1 +glider/);
    const search = ["search", "--seed", "a", "--count", "2", "--threads", "1", "--rule", "LifeHistory"];
    expect(await command(...search)).toContain("block");
  });

  test("the trail of a glider is not growth", async () => {
    const path = file("r.rle", "x = 3, y = 3, rule = LifeHistory\n.2A$2A$.A!");
    expect(await command("census", path, "--max-generations", "100")).toContain("raise --max-generations");
  });

  test("the library's advice to flatten is given as --no-history", async () => {
    expect(await errorOf("run", file("h.rle", HISTORY), "--rule", "HighLife")).toContain("pass --no-history.");
  });
});
