import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Life } from "../../../src/index.js";
import { picture, runField } from "../../support/naive.js";
import { gollyFolder } from "../support/golly.js";
import { eventually, GLIDER } from "./site.js";

const shapeOf = (life) => life.toArray({ crop: true });

export function boundaries({ open }) {
  test("every boundary can be chosen, and keeps the pattern", async () => {
    const { press, paste, shows, save } = await open();
    await paste(GLIDER);
    await shows("population", "5");
    const grids = {
      Tube: "T256,0",
      Strip: "P256,0",
      Toroidal: "T256,192",
      Bounded: "P256,192",
      Walled: "W256,192",
      "Klein bottle": "K256*,192",
      "Cross-surface": "C256,192",
      Sphere: "S256",
      Unbounded: "",
    };
    for (const [name, grid] of Object.entries(grids)) {
      await press(name);
      const saved = await save();
      expect([saved.grid, shapeOf(saved)]).toEqual([grid, picture("010/001/111")]);
    }
  });

  test("a width and Enter give the same pattern on a wider field", async () => {
    const { press, enter, paste, shows, save } = await open();
    await press("Pulsar");
    await enter("Width", "300");
    const pulsar = await save();
    expect(pulsar.grid).toBe("T300,192");
    expect([48, 56, 72]).toContain(pulsar.population);
    await paste("x = 3, y = 3, rule = B3/S23:T3,3\nbo$2bo$3o!");
    await shows("population", "5");
    await enter("Width", "7");
    expect((await save()).toArray()).toEqual(picture("0001000/0000100/0011100"));
  });

  test("a pattern that is put on a torus has a margin, so its oscillators go on", async () => {
    const path = join(gollyFolder("Patterns"), "Life/Oscillators/billiard-table.rle");
    const { pick, press, shows, generation, save } = await open();
    await pick(path);
    await shows("pattern-name", "billiard-table");
    await shows("pattern-note", /^A "billiard table" oscillator is defined as .* is not entirely clear\.$/);
    await press("Toroidal", "Play");
    await eventually(generation).toBeGreaterThan(4n);
    const saved = await save();
    expect(saved.boundary).toBe("toroidal");
    expect(shapeOf(saved)).toEqual(shapeOf(Life.parse(readFileSync(path)).run(saved.generation)));
  });

  test("a torus that is narrowed past the pattern warns, and Undo brings the cells back", async () => {
    const { paste, press, enter, shows, save, tab } = await open();
    await paste("x = 14, y = 2, rule = B3/S23:T40,10\n2o4b2o4b2o$2o4b2o4b2o!");
    await shows("population", "12");
    await press("Play");
    await enter("Width", "6");
    await shows("notice-text", "Removed 8 live cells that did not fit.");
    await shows("play", "Play");
    expect(await tab.evaluate(() => document.querySelector("#notice button").textContent)).toBe("Undo");
    await press("Undo");
    expect(await save()).toMatchObject({ grid: "T40,10", population: 12 });
  });

  test("the warning outlasts the click that left the box, and its Undo reaches past later steps", async () => {
    const { paste, press, enter, shows, save, text, tab } = await open();
    await paste("x = 14, y = 2, rule = B3/S23:T40,10\n2o4b2o4b2o$2o4b2o4b2o!");
    await shows("population", "12");
    await press("Play");
    await enter("Width", "6", "End");
    await press("Pause");
    await shows("notice-text", "Removed 8 live cells that did not fit.");
    expect(await text("play")).toBe("Play");
    await press("Step", "Step");
    expect((await save()).population).toBe(4);
    await tab.evaluate(() => document.querySelector("#notice button").click());
    expect(await save()).toMatchObject({ grid: "T40,10", population: 12 });
  });

  test("a pattern that is too large for a field gets a short message, and stays", async () => {
    const { paste, press, shows, save, tab } = await open();
    const far = Life.parse(GLIDER)
      .run(2n ** 499n)
      .place(
        [
          [1, 1],
          [1, 1],
        ],
        0,
        0,
      );
    await paste(far.toMacrocell());
    await shows("population", "9");
    await press("Toroidal");
    await shows("notice-text", "The pattern is 4.09 × 10¹⁴⁹ cells across, and a field here is at most 8,192.");
    await eventually(() => tab.evaluate(() => document.querySelector("#boundary :checked").value)).toBe("unbounded");
    await press("Save RLE");
    expect((await save("Save as macrocell")).equals(far)).toBe(true);
  });

  test("a random field has the size and density asked for, and runs on its boundary", async () => {
    const { press, enter, save } = await open();
    await press("Pause", "Bounded");
    await enter("Alive, %", "70", "Tab");
    await press("Random fill");
    const soup = await save();
    expect(soup.population / (256 * 192)).toBeCloseTo(0.7, 1);
    await press("Step");
    expect((await save()).toArray()).toEqual(runField(soup.toArray(), "bounded", 1));
  });
}
