import { expect, test } from "vitest";
import { Life } from "../../../src/index.js";
import { runPlane } from "../../support/naive.js";
import { CELL, cellsOf, eventually, GLIDER, GLIDER_LINK } from "./site.js";

export function undo({ open, openAt }) {
  test("one history takes back every kind of change, and redoes it", async () => {
    const { press, keys, drag, enter, paste, shows, save, property } = await open();
    await press("Pause");
    const actions = {
      "change of pattern": () => paste(`#N Glider\n${GLIDER}`),
      drawing: () =>
        drag([
          [-90, 90],
          [0, 90],
          [90, 90],
        ]),
      step: () => press("Step"),
      rewind: () => press("Rewind"),
      "change of rule": () => enter("Rule", "B36/S23"),
      "change of boundary": () => press("Klein bottle"),
      "change of size": () => enter("Width", "40"),
      "random fill": () => press("Random fill"),
      run: () =>
        press("Play")
          .then(() => shows("generation", /^[1-9]/))
          .then(() => press("Pause")),
      clearing: () => press("Clear"),
    };
    const boards = [await save()];
    for (const [name, act] of Object.entries(actions)) {
      await act();
      await eventually(() => property("undo", "title")).toContain(name);
      boards.push(await save());
    }
    for (const board of boards.toReversed().slice(1)) {
      await keys("Control+z");
      expect(await save()).toEqual(board);
    }
    await press("Undo");
    await shows("generation", "0");
    await eventually(() => property("undo", "disabled")).toBe(true);
    await press("Redo");
    await keys("Control+Shift+z Control+y");
    expect(await save()).toEqual(boards[2]);
    await press("Step");
    await eventually(() => property("redo", "disabled")).toBe(true);
  });

  test("a stroke during play is one entry, and Undo pauses", async () => {
    const { press, drag, paste, shows, save, property } = await open();
    await paste("2o$2o!");
    await shows("population", "4");
    await press("Play");
    await shows("generation", /^[1-9]/);
    await drag(Array.from({ length: 9 }, (_, index) => [(index - 4) * CELL, 8 * CELL]));
    await shows("population", /^[2-9]\d/);
    await press("Undo");
    await shows("population", "13");
    await shows("play", "Play");
    expect(await property("undo", "title")).toContain("drawing");
    await press("Undo");
    expect((await save()).toArray()).toEqual(Life.parse("2o$2o!").toArray());
  });

  test("Space does nothing once the button that it was pressing has been turned off, or has gone", async () => {
    const { press, paste, enter, focus, keys, shows, text, property, save, tab } = await openAt(GLIDER_LINK);
    await press("Step");
    for (const [id, other] of [
      ["undo", "redo"],
      ["redo", "undo"],
    ]) {
      await focus(id);
      await keys("Space");
      await eventually(() => property(id, "disabled")).toBe(true);
      await eventually(() => tab.evaluate(() => document.activeElement.localName)).toBe("body");
      await keys("Space");
      expect([await text("play"), await property(other, "disabled")]).toEqual(["Play", false]);
    }
    await paste("x = 9, y = 1, rule = B3/S23:P9,9\n9o!");
    await shows("population", "9");
    await enter("Width", "5");
    await shows("notice-text", /^Removed/);
    await tab.evaluate(() => document.querySelector("#notice button").focus());
    await keys("Space");
    await shows("population", "9");
    await keys("Space");
    expect([await text("play"), await property("redo", "disabled")]).toEqual(["Play", false]);
    await save();
    await keys("Space");
    await shows("play", "Pause");
  });

  test("the second click of a double click on a notice's button draws nothing under it", async () => {
    const { tab, paste, pointAt, stopClock, shows, save } = await openAt(GLIDER_LINK);
    await paste("2b?o!");
    await stopClock();
    const point = await pointAt("Dismiss");
    await tab.drag([point]);
    await shows("notice-text", "");
    await tab.drag([point]);
    expect((await save()).population).toBe(5);
  });

  test.each(["Width", "Alive, %"])("in the box %s, the keys for undo and redo work on its text", async (name) => {
    const { tab, press, enter, keys, shows, text } = await openAt(GLIDER_LINK);
    const typed = () => tab.evaluate(() => document.activeElement.value);
    await press("Step", "Step", "Undo");
    await shows("generation", "1");
    await enter(name, "7", "Control+z");
    await eventually(typed).not.toBe("7");
    expect(await text("generation")).toBe("1");
    await keys("Control+y Control+Shift+z");
    await eventually(typed).toBe("7");
    expect(await text("generation")).toBe("1");
  });

  test("Rewind goes back to what was drawn after a step", async () => {
    const { press, drag, save, shows } = await open();
    await press("Clear", "Step");
    await shows("population", "0");
    await shows("generation", "1");
    const glider = cellsOf(Life.parse(GLIDER));
    for (const [x, y] of glider) await drag([[x * CELL, y * CELL]]);
    await press("Step");
    expect(cellsOf(await save())).toEqual(runPlane(glider, 1));
    await press("Rewind");
    expect(cellsOf(await save())).toEqual(glider);
  });
}
