// Patterns that lie across joined edges, when those edges move or part.
import { expect, test } from "vitest";
import { Life } from "../../../src/index.js";
import { GLIDER, linkTo } from "./site.js";

/** A glider that has flown from (x, y) to where it is in more than one piece. */
function astride(grid, x, y, name) {
  const life = Life.empty({ rule: `B3/S23:${grid}` }).place(Life.parse(GLIDER), x, y);
  while (Math.max(life.bounds.width, life.bounds.height) === 3) life.step();
  life.info.name = name;
  return life.toRLE();
}

function isGlider(life) {
  const plane = Life.fromCells(life.liveCells());
  const later = plane.clone().run(4);
  return plane.population === 5 && !later.equals(plane) && `${later.toArray()}` === `${plane.toArray()}`;
}

export function seams({ openAt }) {
  test("a glider across a seam survives a change of size or boundary", async () => {
    const { paste, press, enter, shows, text, save } = await openAt(linkTo(GLIDER));
    const cases = [
      ["T40,30", 36, 5, () => enter("Width", "60")],
      ["T40,30", 36, 5, () => enter("Width", "12")],
      ["T40,30+3", 36, 26, () => enter("Height", "11")],
      ["T40,0", 36, 5, () => press("Unbounded")],
      ["K40*,30", 5, 26, () => enter("Width", "21")],
      ["C40,30", 36, 5, () => enter("Height", "45")],
      ["T40,30", 36, 26, () => press("Bounded")],
      ["T40,30", 36, 5, () => enter("Rule", "B3/S23:T50,50")],
    ];
    for (const [index, [grid, x, y, change]] of cases.entries()) {
      await paste(astride(grid, x, y, `Case ${index}`));
      await shows("pattern-name", `Case ${index}`);
      await change();
      const saved = await save();
      expect([saved.grid === grid, isGlider(saved), await text("notice-text")], saved.toRLE()).toEqual([
        false,
        true,
        "",
      ]);
    }
  });

  test("a pattern that goes all the way round is cut, with a notice and Undo", async () => {
    const { press, enter, shows, save } = await openAt(linkTo("x = 20, y = 1, rule = B3/S23:T20,10\n20o!"));
    const ring = await save();
    for (const change of [() => enter("Width", "30"), () => press("Unbounded")]) {
      await change();
      await shows("notice-text", "The pattern lay across edges that were joined, and has been cut there.");
      await press("Undo");
      expect(await save()).toEqual(ring);
    }
  });
}
