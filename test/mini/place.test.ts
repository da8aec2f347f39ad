import fc from "fast-check";
import { expect, test } from "vitest";
import { Life as FullLife } from "../../src/index.js";
import { Life } from "../../src/mini.js";
import { TRANSFORMS } from "../../src/quadtree/orient.js";
import { GLIDER } from "../life/support.js";
import { boundaries, outcomeOf, pictures, SEEDED, stateOf } from "./support.js";

const blank = (boundary) => Life.empty({ width: 4, height: 3, boundary });

test("a pattern is turned clockwise, and wraps on a torus or is clipped on request", () => {
  const place = (boundary, clip) =>
    String(blank(boundary).place(["###", "#.."], 3, 1, { transform: "rotate90", clip }));
  expect(place("toroidal")).toBe("O...\nO..O\nO...");
  expect(place("bounded", true)).toBe("....\n...O\n....");
  expect(() => place("bounded")).toThrow("Pass clip: true");
});

test.each([
  ["or", "OOO.O"],
  ["xor", ".OO.O"],
  ["erase", ".O..O"],
  ["and", "O...."],
  ["copy", "O.O.O"],
])("the mode %s gives %s", (mode, expected) => {
  expect(String(new Life(["##..#"]).place(["#.#."], 0, 0, { mode }))).toBe(expected);
});

test("placing gives what the full class gives, and changes nothing if it throws", () => {
  const positions = fc.oneof(fc.integer({ min: -3, max: 6 }), fc.integer({ min: -80, max: 80 }), fc.bigInt());
  const options = fc.record(
    {
      transform: fc.constantFrom(...TRANSFORMS),
      mode: fc.constantFrom("or", "xor", "copy", "erase", "and"),
      clip: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  const forms = fc.constantFrom(
    (rows) => rows,
    (rows) => rows.map((row) => row.join("")),
    (rows) => new Life(rows),
    (rows) => new FullLife(rows, { boundary: "unbounded" }),
    (_, self) => self,
  );
  const placings = fc.tuple(positions, positions, options);
  const property = fc.property(
    pictures,
    boundaries,
    pictures,
    forms,
    placings,
    (cells, boundary, rows, form, placing) => {
      const boards = [Life, FullLife].map((Class) => new Class(cells, { boundary }).step());
      const [outcome, expected] = boards.map((life) => outcomeOf(() => life.place(form(rows, life), ...placing)));
      expect(outcome).toEqual(expected);
      expect(stateOf(boards[0].step())).toEqual(stateOf(boards[1].step()));
    },
  );
  fc.assert(property, SEEDED);
});

test.each([
  ["ragged rows", [["##", "#"], 0, 0], RangeError],
  ["a state in the last row", [[[1], [2]], 0, 0], RangeError],
  ["a board with more states", [new FullLife([[1, 2]], { rule: "WireWorld" }), 0, 0], RangeError],
  ["text", ["3o!", 0, 0], TypeError],
  ["no position", [GLIDER], TypeError],
  ["a fraction", [GLIDER, 0, 0.5], RangeError],
  ["an unknown transform", [GLIDER, 0, 0, { transform: "toString" }], RangeError],
  ["an unknown mode", [GLIDER, 0, 0, { mode: "nor" }], RangeError],
  ["an unknown option", [GLIDER, 0, 0, { flip: true }], TypeError],
  ["a copy that does not fit", [GLIDER, 2, 0, { mode: "copy" }], RangeError],
])("placing %s is an error that leaves the board as it was", (_, given, type) => {
  const life = blank("bounded").set(2, 0, 1);
  expect(() => life.place(...given)).toThrow(type);
  expect(String(life)).toBe("..O.\n....\n....");
});
