// The notice of cells that a change has removed.
import { expect, test } from "vitest";
import { eventually, GLIDER, linkTo } from "./site.js";

const BLOCKS = linkTo("x = 14, y = 2, rule = B3/S23:T40,10\n2o4b2o4b2o$2o4b2o4b2o!");
const REMOVED = /^Removed 8 live cells that did not fit\./;
const WHOLE = { grid: "T40,10", population: 12 };

export function losses({ open, openAt }) {
  test("the notice outlasts a click on any control that left the box, and one Undo brings the cells back", async () => {
    const { press, enter, shows, property, save } = await openAt(BLOCKS);
    const signs = {
      Bounded: () => shows("boundary-note", /^Dead cells/),
      "Random fill": () => shows("pattern-name", "Random soup"),
      Acorn: () => shows("pattern-name", "Acorn"),
      Clear: () => shows("population", "0"),
      "Copy link": () => shows("notice-text", /The link/),
    };
    for (const [name, hasActed] of Object.entries(signs)) {
      await enter("Width", "6", "End");
      await press(name);
      await hasActed();
      await shows("notice-text", REMOVED);
      await press("Undo");
      expect(await save(), name).toMatchObject(WHOLE);
      expect(await property("notice", "hidden")).toBe(true);
    }
  });

  test("a notice that has outlasted its pattern goes at the next step, and at once for a pasted one", async () => {
    const { press, enter, paste, shows } = await openAt(BLOCKS);
    await enter("Width", "6", "End");
    await press("Acorn");
    await shows("notice-text", REMOVED);
    await press("Step");
    await shows("notice-text", "");
    await paste("x = 9, y = 1, rule = B3/S23:P9,1\n9o!");
    await shows("population", "9");
    await enter("Width", "1");
    await shows("notice-text", REMOVED);
    await paste(GLIDER);
    await shows("notice-text", "");
  });

  test("a size that is too small for a pattern on the plane is raised, with a word", async () => {
    const { enter, shows, save } = await openAt(linkTo("x = 40, y = 1\n40o!"));
    await enter("Width", "20");
    await shows("notice-text", /^The field was made larger/);
    expect(await save()).toMatchObject({ grid: "T72,192", population: 40 });
  });

  test("a new width and height are one loss, and one change to undo", async () => {
    const { tab, press, enter, keys, shows, save } = await open();
    await press("Pause", "Toroidal", "Random fill");
    const soup = await save();
    for (const undo of [() => press("Undo"), () => keys("Control+z")]) {
      await enter("Width", "100", "Tab");
      await tab.type("100");
      await keys("Enter");
      const { grid, population } = await save();
      expect(grid).toBe("T100,100");
      const removed = (soup.population - population).toLocaleString("en");
      await shows("notice-text", `Removed ${removed} live cells that did not fit.`);
      await undo();
      expect(await save()).toEqual(soup);
      await shows("notice-text", "");
    }
  });

  test("the notice's Undo works while the other box is being typed in", async () => {
    const { tab, press, enter, shows, property, save } = await openAt(BLOCKS);
    await enter("Width", "6", "Tab");
    await shows("notice-text", REMOVED);
    await tab.type("1");
    await press("Undo");
    expect(await save()).toMatchObject(WHOLE);
    expect(await property("height", "value")).toBe("10");
  });

  test("losses of two kinds add up, until the visitor goes on to another pattern", async () => {
    const { press, enter, chooseRule, shows, save } = await openAt(
      linkTo("x = 6, y = 1, rule = WireWorld:P6,1\n3A3C!"),
    );
    for (const next of ["Undo", "Acorn"]) {
      await enter("Width", "4");
      await shows("population", "4");
      await chooseRule("Life");
      await shows("notice-text", "Removed 2 live cells that did not fit, and 2 in states that this rule lacks.");
      await press(next);
      await shows("notice-text", "");
      await eventually(async () => (await save()).population).toBe(next === "Undo" ? 6 : 7);
    }
  });
}
