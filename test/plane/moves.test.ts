// Moves between tiles and HashLife, at times that the tests choose.
import { expect, test } from "vitest";
import { HashLife } from "../../src/engines/hashlife/hashlife.js";
import { EngineSelector } from "../../src/engines/plane/selector.js";
import { Trial } from "../../src/engines/plane/trial.js";
import { Tiles } from "../../src/engines/tiles/tiles.js";
import { Life } from "../../src/index.js";
import { liveCellsOf, runPlane, sorted, soup } from "../support/naive.js";
import { evictAll, planeOf, runOf, spyOn, textOf, watchEngines } from "./support.js";

const textOfCells = (cells) => cells.map((cell) => [...cell, 1]).join(" ");

/** Returns a function that asks for one move to an engine, at the next chance. */
function steer() {
  const takeBudget = spyOn(EngineSelector.prototype, "takeBudget").mockReturnValue(0);
  const isSpent = spyOn(Trial.prototype, "isSpent").mockReturnValue(false);
  spyOn(Trial.prototype, "isLost").mockReturnValue(true);
  return (engine) => (engine === "hashlife" ? takeBudget : isSpent).mockReturnValueOnce(1);
}

function advance(plane, generations) {
  for (const _ of plane.advance(runOf(generations)));
}

const blocksIn = (leaves) =>
  sorted(Array.from({ length: 4 * leaves }, (_, at) => [32 * (at >> 2) + 5 + (at & 1), 5 + ((at >> 1) & 1)]));
/** In more leaves than are moved in one batch. */
const BLOCKS = blocksIn(2100);

test("cells that go back and forth, and are evicted at every pause, follow the naive stepper", () => {
  const moveTo = steer();
  const stays = watchEngines();
  const engines = ["hashlife", "tiles", "hashlife", "tiles", "hashlife"];
  let cells = liveCellsOf(soup(24, 24, 1));
  const plane = planeOf(cells, "auto");
  for (const engine of engines) {
    moveTo(engine);
    // An odd run takes HashLife more than one step, so tiles get a part of it.
    for (const _ of plane.advance(runOf(17))) evictAll();
    cells = runPlane(cells, 17);
    expect(textOf(plane)).toBe(textOfCells(cells));
  }
  expect(stays.map(({ engine }) => engine)).toEqual(engines);
});

test("a move to tiles that is left halfway leaves no cells there for the next", () => {
  const moveTo = steer();
  const plane = planeOf(BLOCKS, "auto");
  moveTo("hashlife");
  advance(plane, 16);
  const moves = spyOn(Tiles.prototype, "tryCopy");
  moveTo("tiles");
  for (const _ of plane.advance(runOf(16))) if (moves.mock.calls.length) break;
  expect([moves.mock.contexts[0].count, plane.quadtree()]).toEqual([0, expect.anything()]);

  const isErased = ([x]) => x < 32;
  for (const [x, y] of BLOCKS.filter(isErased)) plane.set(x, y, 0);
  moveTo("tiles");
  advance(plane, 16);
  expect(plane.quadtree()).toBeUndefined();
  expect(textOf(plane)).toBe(textOfCells(BLOCKS.filter((cell) => !isErased(cell))));
});

test("an abort in the middle of a move to HashLife leaves no cells there for the next", async () => {
  // Enough batches for a turn of the event loop to come between two.
  const life = Life.fromCells(blocksIn(8300), { algorithm: "hashlife" });
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  const stays = watchEngines();
  await expect(life.runAsync(1, options)).rejects.toBe("enough");
  expect(stays).toEqual([]);
  for (const [x, y] of blocksIn(1)) life.set(x, y, 0);
  expect([life.step().get(5, 5), life.population]).toEqual([0, 4 * 8299]);
});

test("no cells move if one batch does not fit, though the last would", () => {
  const moveTo = steer();
  const plane = planeOf(BLOCKS, "auto");
  const batches = spyOn(HashLife.prototype, "tryBlend").mockReturnValueOnce(false);
  moveTo("hashlife");
  advance(plane, 16);
  expect(textOf(plane)).toBe(textOfCells(BLOCKS));
  expect(batches).toHaveBeenCalledOnce();
});

test("tiles that run short take back the memory that HashLife was keeping", () => {
  const moveTo = steer();
  const cells = liveCellsOf(soup(8, 8, 1));
  const plane = planeOf(cells, "auto");
  for (const engine of ["hashlife", "tiles"]) {
    moveTo(engine);
    advance(plane, 16);
  }
  spyOn(Tiles.prototype, "tryAdvance").mockReturnValueOnce({ next: () => ({ done: true, value: false }) });
  advance(plane, 16);
  expect([plane.quadtree(), textOf(plane)]).toEqual([undefined, textOfCells(runPlane(cells, 48))]);
});
