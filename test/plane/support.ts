import { onTestFinished, vi } from "vitest";
import { HashLife } from "../../src/engines/hashlife/hashlife.js";
import { DenseField } from "../../src/engines/plane/dense.js";
import { Plane } from "../../src/engines/plane/plane.js";
import { Tiles } from "../../src/engines/tiles/tiles.js";
import { Life } from "../../src/index.js";
import { programsOf } from "../../src/programs/source.js";
import { cellsIn } from "../../src/quadtree/walk.js";
import { parseRule } from "../../src/rules/index.js";
import { Workspace } from "../../src/wasm/workspace.js";
import { sorted } from "../support/naive.js";
import { shapeOf } from "../support/shapes.js";

export const GIB = 2 ** 30;

/** A spy that lasts for one test. */
export function spyOn(object, method, access) {
  const spy = vi.spyOn(object, method, access);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

export const programsFor = (rule) => programsOf(parseRule(rule).rule);

export const cellsOfRLE = (text) => [...Life.parse(text).liveCells()];
export const textOf = (engine) => sorted(cellsIn(engine.leaves(), true)).join(" ");

export function planeOf(cells, algorithm, limit = GIB) {
  const plane = new Plane(programsFor("B3/S23"), algorithm, limit);
  plane.blend(shapeOf(cells), "or");
  return plane;
}

export function hashLifeOf(cells, limit = GIB, programs = programsFor("B3/S23")) {
  const hashLife = new HashLife(programs, limit);
  hashLife.tryBlend(shapeOf(cells), "or");
  return hashLife;
}

export const runOf = (generations, slice = 2 ** 30) => ({ left: BigInt(generations), slice });

/** Pushes every board out of the pool of workspaces, which grows to 48 for costly boards that keep coming back. */
export function evictAll() {
  for (let count = 0; count < 49; count++) Life.empty().set(0, 0, 1);
}

/** Returns a function that gives the most memory any board has asked for since, in bytes. */
export function watchMemory() {
  const { reserve } = Workspace.prototype;
  let most = 0;
  spyOn(Workspace.prototype, "reserve").mockImplementation(function (end) {
    if (this.boardStart) most = Math.max(most, end - this.boardStart);
    return reserve.call(this, end);
  });
  return () => most;
}

/** Keeps a log of which engine ran: an entry for each stay, with the generations that it completed. */
export function watchEngines() {
  const stays = [];
  for (const [engine, { prototype }] of Object.entries({ tiles: Tiles, field: DenseField, hashlife: HashLife })) {
    const { tryAdvance } = prototype;
    spyOn(prototype, "tryAdvance").mockImplementation(function* (run, until) {
      if (stays.at(-1)?.engine !== engine) stays.push({ engine, generations: 0 });
      const slices = tryAdvance.call(this, run, until);
      for (;;) {
        const before = run.left;
        const { done, value } = slices.next();
        stays.at(-1).generations += Number(before - run.left);
        if (done) return value;
        yield value;
      }
    });
  }
  return stays;
}

export const enginesOf = (stays) => stays.map(({ engine }) => engine);
