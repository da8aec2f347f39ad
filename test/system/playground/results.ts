import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { Life } from "../../../src/index.js";
import { runField } from "../../support/naive.js";
import { CELL, eventually, GLIDER } from "./site.js";

const TRAIL = "#2f5fa8";

export function results({ open }) {
  test("trails show where cells have died, until they are turned off", async () => {
    const { press, paste, shows, pixels } = await open();
    await paste(GLIDER);
    await shows("population", "5");
    await press("Trails");
    expect((await pixels()).colors).not.toContain(TRAIL);
    await press("Step");
    await eventually(async () => (await pixels()).colors).toContain(TRAIL);
    await press("Trails");
    expect((await pixels()).colors).not.toContain(TRAIL);
  });

  test("the census names what the R-pentomino leaves, and says why it cannot count another rule", async () => {
    const { tab, press, shows } = await open();
    await press("Pause", "R-pentomino", "Census");
    await shows("census-summary", "The board settles after 1,103 generations into 25 objects of 7 kinds.");
    const items = await tab.evaluate(() => [...document.querySelectorAll("li")].map((item) => item.textContent));
    expect(items.slice(0, 3)).toEqual(["8 blockxs4_33", "6 gliderxq4_153", "4 blinkerxp2_7"]);
    await press("Close", "Wire clock", "Census");
    await shows("census-summary", /WireWorld/);
  });

  test("the census says when a board has too many cells to count", async () => {
    const { paste, press, shows } = await open();
    await paste("x = 0, y = 0\n1000001o!");
    await shows("population", "1,000,001");
    await press("Census");
    await shows("census-summary", "The board has more than 1,000,000 cells, which is too many to count.");
  });

  test("a GIF shows the board in motion, and leaves it as it was", async () => {
    const { paste, shows, download, save } = await open();
    await paste("#N Blinker\nx = 3, y = 1, rule = B3/S23:P5,5\n3o!");
    await shows("population", "3");
    const { name, bytes } = await download("Save GIF");
    const gif = new GifReader(bytes);
    expect([name, gif.numFrames(), gif.width, gif.height]).toEqual(["blinker.gif", 60, 80, 80]);
    const pixels = new Uint8Array(80 * 80 * 4);
    const isLive = (x, y) => pixels[4 * 16 * (80 * y + x) + 1] > 200;
    gif.decodeAndBlitFrameRGBA(0, pixels);
    expect([isLive(1, 2), isLive(2, 1)]).toEqual([true, false]);
    gif.decodeAndBlitFrameRGBA(1, pixels);
    expect([isLive(1, 2), isLive(2, 1)]).toEqual([false, true]);
    expect((await save()).generation).toBe(0);
  });

  /** The colour at the middle of each cell of a frame, for a field of 16-pixel cells. */
  function frameOf(bytes, index) {
    const gif = new GifReader(bytes);
    const pixels = Buffer.alloc(gif.width * gif.height * 4);
    gif.decodeAndBlitFrameRGBA(index, pixels);
    const colorAt = (x, y) => `#${pixels.toString("hex", 4 * (gif.width * y + x)).slice(0, 6)}`;
    const middles = (side) => Array.from({ length: side / CELL }, (_, cell) => CELL * cell + CELL / 2);
    return middles(gif.height).map((y) => middles(gif.width).map((x) => colorAt(x, y)));
  }

  test("a GIF with trails keeps the colour of each state, as the screen does", async () => {
    const { paste, press, shows, download, pixels } = await open();
    const text = "x = 2, y = 2, rule = /2/3:T12,12\n2A$2A!";
    await paste(text);
    await shows("scale", /^12 by 12/);
    await press("Trails");
    const frame = frameOf((await download("Save GIF")).bytes, 2).flat();
    const later = Life.parse(text).run(2);
    const colorsOf = (state) => [...new Set(frame.filter((_, cell) => later.toUint8Array()[cell] === state))];
    expect([colorsOf(1), colorsOf(2)]).toEqual([[later.colors[1]], [later.colors[2]]]);
    expect(colorsOf(0)).toContain(TRAIL);
    await press("Step", "Step");
    await eventually(async () => (await pixels()).colors).toEqual(expect.arrayContaining([...new Set(frame)].slice(1)));
  });

  test("a GIF at doubling speed doubles its stride with each frame", async () => {
    const { paste, focus, keys, shows, download, save } = await open();
    await paste("x = 3, y = 3, rule = B3/S23:T11,11\nbo$2bo$3o!");
    await shows("scale", /^11 by 11/);
    await focus("speed");
    await keys("End");
    const rows = (await save()).toArray();
    const { bytes } = await download("Save GIF");
    for (const index of [1, 3, 6]) {
      const cells = frameOf(bytes, index).map((row) => row.map((color) => Number(color.slice(3, 5) > "c8")));
      expect(cells).toEqual(runField(rows, "toroidal", 2 ** index - 1));
    }
  });

  test("it ends early, with a word, if the pattern cannot keep that up", async () => {
    const { pauseOn, focus, keys, shows, download } = await open();
    await pauseOn("Sparks");
    await focus("speed");
    await keys("End");
    const { bytes } = await download("Save GIF");
    await shows("notice-text", /^The GIF ends after \d+ frames/);
    expect(frameOf(bytes, 3)).not.toEqual(frameOf(bytes, 0));
  });
}
