// Boards that lose their workspaces. This file runs with the ordinary pool, and again with a pool of one.
import { describe, expect, test } from "vitest";
import { Life, LimitError } from "../../src/index.js";
import { cellsIn } from "../../src/quadtree/walk.js";
import { Workspace } from "../../src/wasm/workspace.js";
import { fieldOf } from "../field/support.js";
import { hashLifeOf, planeOf, spyOn } from "../plane/support.js";
import { crowdOut } from "../support/crowd.js";
import { liveCellsOf, runField, runPlane, sorted, soup } from "../support/naive.js";

const rows = soup(70, 40, 1);
const cellsOf = (life) => sorted(life.liveCells());
const flipped = (x, y) => rows.with(y, rows[y].with(x, 1 - rows[y][x]));

describe.each([
  ["a field", { boundary: "toroidal" }, (count) => liveCellsOf(runField(rows, "toroidal", count))],
  ["tiles", { boundary: "unbounded", algorithm: "tiles" }, (count) => runPlane(liveCellsOf(rows), count)],
  ["HashLife", { boundary: "unbounded", algorithm: "hashlife" }, (count) => runPlane(liveCellsOf(rows), count)],
])("on %s", (_, options, after) => {
  test("a board keeps its cells when the host refuses the memory to move it back in", () => {
    const life = new Life(rows, options).step();
    crowdOut();
    spyOn(Workspace.prototype, "reserve").mockImplementationOnce(() => {
      throw new LimitError("The host refused.");
    });
    expect(() => life.step()).toThrow(LimitError);
    new Life([[1]]).step();
    expect([life.generation, cellsOf(life.step())]).toEqual([1, after(2)]);
  });

  test("boards are equal only if their cells are", () => {
    // A block that moves changes no population.
    const withBlock = (x) => new Life(soup(70, 40, 1, 0), options).place(["11", "11"], x, 5).step();
    const [one, same, other] = [withBlock(5), withBlock(5), withBlock(6)];
    expect([one.equals(same), one.equals(other), other.equals(one)]).toEqual([true, false, false]);
  });
});

test.each([
  ["a field", () => fieldOf("B3/S23:T70,40", liveCellsOf(rows))],
  ["tiles", () => planeOf(liveCellsOf(rows), "tiles")],
  ["HashLife", () => hashLifeOf(liveCellsOf(rows))],
])("other boards may be used between one leaf of %s and the next", (_, make) => {
  const cells = [];
  for (const leaf of make().leaves()) {
    cells.push(...cellsIn([leaf], false));
    crowdOut();
  }
  expect(sorted(cells)).toEqual(liveCellsOf(rows));
});

test.each([
  ["evicted before it is cloned", crowdOut],
  ["cloned in its workspace", () => {}],
])("a field that is %s shares no edit with its clones", (_, before) => {
  const life = new Life(rows);
  before();
  const [first, second] = [life.clone(), life.clone()];
  const third = second.clone();
  life.set(1, 1, 1 - rows[1][1]);
  second.set(2, 2, 1 - rows[2][2]);
  const expected = [flipped(1, 1), rows, flipped(2, 2), rows];
  expect([life, first, second, third].map((board) => board.toArray())).toEqual(expected);
});

test("a large board leaves the others a workspace", () => {
  const large = Life.empty({ width: 6000, height: 6000 }).place(rows, 100, 100);
  expect(new Life(rows).step().toArray()).toEqual(runField(rows, "toroidal", 1));
  expect(large.toArray({ region: { x: 100, y: 100, width: 70, height: 40 } })).toEqual(rows);
});
