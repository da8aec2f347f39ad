import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Life } from "../../src/index.js";
import { Aging, draw, toImageData, toPNG, toSVG } from "../../src/render/index.js";
import { picture } from "../support/naive.js";
import { CLEAR, paperContext, pixelsOfImage, pixelsOfPNG, pixelsOfSVG, scenes } from "./support.js";

const GLIDER = picture("010/001/111");
const inBlackAndWhite = (rows) => rows.map((row) => row.map((cell) => (cell ? "#000000ff" : "#ffffffff")));

function drawn(life, options, [width, height]) {
  const paper = paperContext(width, height);
  draw(life, paper, options);
  return paper.pixels;
}

afterEach(() => vi.unstubAllGlobals());

describe.each([
  ["toImageData", (life, options) => pixelsOfImage(toImageData(life, options))],
  ["toPNG", async (life, options) => pixelsOfPNG(await toPNG(life, options))],
  ["toSVG", (life, options) => pixelsOfSVG(toSVG(life, options))],
  ["draw, on a host without OffscreenCanvas,", drawn],
])("%s", (_, pixelsOf) => {
  const check = async (life, options, pixels) =>
    expect(await pixelsOf(life, options, [pixels[0].length, pixels.length])).toEqual(pixels);

  test("gives each pixel its cell's colour, for any boundary, region, shrink, size, gap and alpha", async () => {
    const property = fc.asyncProperty(
      scenes,
      async ({ life, options, pixels }) => void (await check(life, options, pixels)),
    );
    await fc.assert(property, { seed: 6, numRuns: 160 });
  });

  test("puts the edges of fractional cells on the nearest pixel, with grid lines of one width", async () => {
    const [black, white, red] = ["#000000ff", "#ffffffff", "#ff0000ff"];
    const life = new Life([[1, 0, 1, 0]]);
    await check(life, { cellSize: 1.25 }, [[black, white, white, black, white]]);
    const lined = [black, red, white, red, black, black, red, white];
    await check(life, { cellSize: 1, gap: 1.2, gridColor: red }, [lined]);
  });

  test("shows a whole field by default, black on white, and its live cells' box when cropped", async () => {
    const rows = picture("00000/00100/00010/01110");
    await check(new Life(rows), undefined, inBlackAndWhite(rows));
    await check(new Life(rows), { crop: true }, inBlackAndWhite(GLIDER));
  });

  test("finds a glider that has flown 10^30 cells", async () => {
    const life = new Life(GLIDER, { boundary: "unbounded" }).run(4n * 10n ** 30n);
    await check(life, undefined, inBlackAndWhite(GLIDER));
  });

  test("shrinks cells that are 2^70 apart into one picture", async () => {
    const life = Life.empty()
      .set(-1, 0, 1)
      .set(2n ** 70n, 0, 1);
    await check(life, { shrink: 2 ** 69 }, inBlackAndWhite([[1, 0, 0, 1]]));
  });

  test("reads short and upper-case colours", async () => {
    await check(new Life([[1, 0]]), { liveColor: "#F0a", deadColor: "#12AB56" }, [["#ff00aaff", "#12ab56ff"]]);
  });

  test("takes a palette, whose state 0 gives way to deadColor", async () => {
    const palette = ["navy", "gold", "red"];
    await check(new Life([[1, 0]]), { palette, liveColor: "red" }, [["#ffd700ff", "#000080ff"]]);
    await check(new Life([[1, 0]]), { palette, deadColor: "transparent" }, [["#ffd700ff", CLEAR]]);
  });

  test("fades a birth and a death over the frames of an Aging", async () => {
    const aging = new Aging({ newColor: "#c80000", trailColor: "#0000c8", frames: 2 });
    const options = { aging, liveColor: "#006400", deadColor: "transparent" };
    const [live, after] = ["#006400ff", new Life([[1, 0, 1, 0]])];
    await check(new Life([[1, 1, 0, 0]]), options, [[live, live, CLEAR, CLEAR]]);
    await check(after, options, [[live, "#0000c8ff", "#c80000ff", CLEAR]]);
    await check(after, options, [[live, "#0000c880", "#643200ff", CLEAR]]);
    await check(after, options, [[live, CLEAR, live, CLEAR]]);
  });

  test("takes a Life from another copy of the package", async () => {
    vi.resetModules();
    const other = await import("../../src/index.js");
    expect(other.Life).not.toBe(Life);
    await check(new other.Life(GLIDER), undefined, inBlackAndWhite(GLIDER));
  });
});

// The values are from CSS Color Module Level 4.
test.each([
  ["rebeccapurple", "#663399ff"],
  ["Red", "#ff0000ff"],
  ["transparent", CLEAR],
  ["#0008", "#00000088"],
  ["rgb(1, 2, 3)", "#010203ff"],
  ["rgb(100% 0% 20% / 0.2)", "#ff003333"],
  ["rgba(1,2,3,.6)", "#01020399"],
  ["hsl(120, 100%, 25%)", "#008000ff"],
  ["hsl(0.5turn 100% 50% / 20%)", "#00ffff33"],
])("the colour %s is %s", (liveColor, pixel) => {
  expect(pixelsOfImage(toImageData(new Life([[1]]), { liveColor }))).toEqual([[pixel]]);
});

test("every alpha of a hexadecimal colour is kept exactly", () => {
  const life = new Life([[1]]);
  for (let alpha = 0; alpha < 256; alpha++) {
    expect(toImageData(life, { liveColor: `#123456${alpha.toString(16).padStart(2, "0")}` }).data[3]).toBe(alpha);
  }
});

test("an SVG passes currentColor on to the page", () => {
  expect(toSVG(new Life([[1]]), { liveColor: "currentColor" })).toContain(
    '<path fill="currentColor" d="M0 0h1v1h-1z"/>',
  );
});

test("a PNG of more than 256 colours keeps them all", async () => {
  const [one, other] = [0, 1].map(() => ({ aging: new Aging({ frames: 300 }), cellSize: 2, gap: 1 }));
  const life = Life.random({ width: 9, height: 7, seed: 3 });
  for (let frame = 0; frame < 4; frame++, life.step()) {
    expect(pixelsOfPNG(await toPNG(life, one))).toEqual(pixelsOfImage(toImageData(life, other)));
  }
});

test("a view of no cells paints nothing", async () => {
  expect(pixelsOfPNG(await toPNG(Life.empty(), { gap: 2 }))).toEqual([[CLEAR]]);
  expect(pixelsOfImage(toImageData(Life.empty(), { cellSize: 4 }))).toEqual([[CLEAR]]);
  expect(pixelsOfSVG(toSVG(Life.empty()))).toEqual([]);
  expect(drawn(new Life(GLIDER), { region: { x: 0, y: 0, width: 0, height: 2 } }, [1, 1])).toEqual([[CLEAR]]);
});

test("cells that round to no pixels paint nothing", async () => {
  const row = new Life([[1, 1, 1, 1, 1, 1]]);
  expect(pixelsOfPNG(await toPNG(row, { cellSize: 0.4 }))).toEqual([[CLEAR]]);
  expect(pixelsOfImage(toImageData(row, { cellSize: 0.4 }))).toEqual([[CLEAR]]);
  expect(drawn(row, { cellSize: 0.4 }, [1, 1])).toEqual([[CLEAR]]);
});

test("toImageData uses the host's ImageData class where there is one", () => {
  expect(Object.keys(toImageData(new Life(GLIDER)))).toEqual(["data", "width", "height"]);
  vi.stubGlobal("ImageData", function ImageData(data, width, height) {
    Object.assign(this, { data, width, height });
  });
  expect(toImageData(new Life(GLIDER))).toBeInstanceOf(ImageData);
});

test("draw leaves the context's state as it was, even if the context throws", () => {
  const paper = paperContext(1, 1);
  expect(() => draw(new Life(GLIDER), paper)).toThrow();
  expect(paper).toMatchObject({ fillStyle: "as it was", imageSmoothingEnabled: true });
});

test("draw joins the tiles of a large picture without a gap", () => {
  const life = Life.random({ width: 8300, height: 2, seed: 1 });
  expect(drawn(life, undefined, [8300, 2])).toEqual(inBlackAndWhite(life.toArray()));
});

test("draw carries grid lines and ages across its tiles", () => {
  const life = Life.random({ width: 4200, height: 3, seed: 1 });
  const [one, other] = [0, 1].map(() => ({ aging: new Aging(), gap: 1, gridColor: "#f008" }));
  for (let frame = 0; frame < 3; frame++, life.step()) {
    expect(drawn(life, one, [8399, 5])).toEqual(pixelsOfImage(toImageData(life, other)));
  }
});

describe("an SVG's text", () => {
  const svgWith = (info) => {
    const life = new Life(GLIDER);
    Object.assign(life.info, info);
    return toSVG(life);
  };

  test("is the pattern's name, author and comments", () => {
    const svg = toSVG(Life.parse("#N Glider\n#O Richard Guy\n#C Small\n#C and quick 🚀\nx = 3, y = 3\nbo$2bo$3o!"));
    expect(svg).toContain("<title>Glider</title>\n<desc>Richard Guy\nSmall\nand quick 🚀</desc>");
    expect(svgWith({})).not.toMatch(/title|desc/);
  });

  test("never becomes markup", () => {
    const svg = svgWith({ name: "</title><script>", comments: ["a & b ]]>"] });
    expect(svg).toContain("<title>&lt;/title&gt;&lt;script&gt;</title>\n<desc>a &amp; b ]]&gt;</desc>");
  });

  test("has a replacement character for each that XML cannot hold", () => {
    expect(svgWith({ name: "a\0\x1b\ud800\uffff\tb" })).toContain("<title>a\ufffd\ufffd\ufffd\ufffd\tb</title>");
  });
});
