import { GifReader } from "omggif";
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { Aging, toGIF, toImageData } from "../../src/render/index.js";
import { CLEAR, framesOfGIF, pixelsOfImage } from "./support.js";

const glider = () =>
  Life.fromCells([
    [1, 0],
    [2, 1],
    [0, 2],
    [1, 2],
    [2, 2],
  ]);

function imagesOf(life, frames, stride, options) {
  return Array.from({ length: frames }, (_, frame) =>
    pixelsOfImage(toImageData(life.clone().run(frame * stride), options)),
  );
}

/** The most that a channel of any pixel differs by. */
function worstError(shown: string[][][], exact: string[][][]): number {
  const [one, other] = [shown, exact].map((images) => Buffer.from(images.flat(2).join("").replaceAll("#", ""), "hex"));
  expect(one.length).toBe(other.length);
  return one.reduce((worst, value, at) => Math.max(worst, Math.abs(value - other[at])), 0);
}

describe("toGIF", () => {
  test("shows each stride of a copy, with its delay, for ever", async () => {
    const life = Life.random({ width: 70, height: 50, seed: 2 });
    const style = { cellSize: 2, gap: 1, liveColor: "#123456", deadColor: "#fedcba" };
    const expected = imagesOf(life, 3, 5, style);
    const pending = toGIF(life, { frames: 3, stride: 5, delay: 70, ...style });
    expect(life.generation).toBe(0);
    life.clear();
    const bytes = await pending;
    expect(framesOfGIF(bytes)).toEqual(expected);
    const reader = new GifReader(bytes);
    expect([reader.loopCount(), reader.frameInfo(2).delay]).toEqual([0, 7]);
  });

  test.each([
    ["on the plane", glider(), {}],
    ["when cropped", Life.empty({ width: 20, height: 20 }).place(glider(), 4, 4), { crop: true }],
  ])("holds every frame in its default view %s, and leaves no trace of one in the next", async (_, life, view) => {
    const frames = framesOfGIF(await toGIF(life, { frames: 3, stride: 4, deadColor: "transparent", ...view }));
    const region = { ...life.bounds, width: 5, height: 5 };
    expect(frames).toEqual(imagesOf(life, 3, 4, { region, deadColor: "transparent" }));
  });

  test("keeps its view when the pattern dies, and is one clear pixel if there never was one", async () => {
    const frames = framesOfGIF(await toGIF(Life.fromCells([[7, 7]]), { frames: 2 }));
    expect(frames).toEqual([[["#000000ff"]], [["#ffffffff"]]]);
    expect(framesOfGIF(await toGIF(Life.empty(), { frames: 2 }))).toEqual([[[CLEAR]], [[CLEAR]]]);
  });

  test("makes a translucent colour solid or clear", async () => {
    const bytes = await toGIF(new Life([[1, 0]]), { frames: 1, liveColor: "#ff000080", deadColor: "#0000ff7f" });
    expect(framesOfGIF(bytes)).toEqual([[["#ff0000ff", CLEAR]]]);
  });

  test.each([
    [8, 0],
    [255, 2],
  ])("shows a fade of %i frames within %i of each channel", async (frames, tolerance) => {
    const life = Life.random({ width: 12, height: 12, seed: 4 });
    const shown = framesOfGIF(await toGIF(life, { frames: 12, aging: new Aging({ frames }) }));
    expect(worstError(shown, imagesOf(life, 12, 1, { aging: new Aging({ frames }) }))).toBeLessThanOrEqual(tolerance);
  });
});

describe("toGIF with more colours than a GIF holds", () => {
  const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
  const everyState = (states: number): Life => new Life([range(states)], { rule: `/2/${states}`, boundary: "bounded" });
  const greys = range(256).map((level) => `rgb(${level} ${level} ${level})`);

  test.each([
    ["solid", "#000"],
    ["clear", "transparent"],
  ])("gives up only one of 257, and neither the %s dead colour nor the grid's", async (_, deadColor) => {
    const life = everyState(256);
    const style = { palette: greys, deadColor, gap: 1, gridColor: "#808081" };
    const shown = framesOfGIF(await toGIF(life, { frames: 1, ...style }));
    const exact = imagesOf(life, 1, 1, style);
    const [row] = shown[0];
    expect(new Set(row).size).toBe(256);
    expect(row.slice(0, 2)).toEqual(exact[0][0].slice(0, 2));
    expect(worstError(shown, exact)).toBe(1);
  });

  test("keeps the states' own colours and the full tints, however alike, before the shades between", async () => {
    const life = new Life([range(150), range(150).fill(0), range(150).fill(0)], { rule: "/1/150" });
    const style = () => ({ palette: greys, aging: new Aging({ newColor: "#000001", frames: 255 }) });
    const shown = framesOfGIF(await toGIF(life, { frames: 2, ...style() }));
    const exact = imagesOf(life, 2, 1, style());
    expect(exact[1].flat()).toContain("#000001ff");
    expect(shown).toEqual(exact);
  });

  test("fills the table from the longest fade of the most states, and stays near every shade", async () => {
    const life = everyState(256);
    const palette = range(256).map((state) => `rgb(255 ${state} 0)`);
    const style = () => ({ palette, aging: new Aging({ frames: 10_000 }) });
    const bytes = await toGIF(life, { frames: 1, ...style() });
    const { palette_offset: start, palette_size: size } = new GifReader(bytes).frameInfo(0);
    expect(new Set(range(size).map((at) => bytes.slice(start + 3 * at, start + 3 * at + 3).join())).size).toBe(256);

    // Cells that are born together pass through each shade of their states' fades.
    const fading = () => {
      const aging = new Aging({ frames: 255 });
      toImageData(life.clone().clear(), { palette, aging });
      return { palette, aging };
    };
    const shown = framesOfGIF(await toGIF(life, { frames: 255, ...fading() }));
    expect(worstError(shown, imagesOf(life, 255, 1, fading()))).toBeLessThanOrEqual(24);
  });
});

describe("an Aging", () => {
  const LETTERS = { "#ff0000ff": "n", "#0000ffff": "t", "#000000ff": "O", "#ffffffff": "." };
  function viewer(frames = 1) {
    const aging = new Aging({ newColor: "red", trailColor: "blue", frames });
    return (life, view) =>
      pixelsOfImage(toImageData(life, { aging, ...view }))
        .map((row) => row.map((pixel) => LETTERS[pixel] ?? "~").join(""))
        .join("/");
  }
  const row = (x, width) => ({ region: { x, y: 0, width, height: 1 } });

  test("follows the live cells' box as it moves, and knows that all was dead outside it", () => {
    const show = viewer();
    const life = glider();
    expect(show(life)).toBe(".O./..O/OOO");
    expect(show(life.step())).toBe("n.O/tOO/.n.");
  });

  test("keeps ages in place under a moving region, and does not take cells that come into view for new", () => {
    const show = viewer(3);
    const life = Life.empty().set(1, 0, 1).set(4, 0, 1);
    show(life, row(0, 3));
    expect(show(life.set(2, 0, 1), row(0, 3))).toBe(".On");
    expect(show(life.set(1, 0, 0), row(1, 4))).toBe("t~.O");
  });

  test("starts afresh at another shrink", () => {
    const show = viewer();
    const life = Life.empty().set(1, 0, 1);
    show(life, row(0, 2));
    expect(show(life, { ...row(0, 4), shrink: 2 })).toBe("O.");
  });

  test("is not aged by a picture that is refused", () => {
    const show = viewer();
    show(new Life([[0, 1]]));
    expect(() => show(new Life([[1, 0]]), { cellSize: 1e6 })).toThrow();
    expect(show(new Life([[1, 0]]))).toBe("nt");
  });

  test("takes all of a long fade's frames", () => {
    const show = viewer(600);
    const dead = new Life([[0]]);
    show(new Life([[1]]));
    const shown = Array.from({ length: 601 }, () => show(dead));
    expect([shown[0], shown[300], shown[599], shown[600]]).toEqual(["t", "~", "~", "."]);
  });
});
