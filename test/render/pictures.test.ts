import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Life } from "../../src/index.js";
import { draw, toImageData, toSVG } from "../../src/render/index.js";
import { picture } from "../support/naive.js";
import { CLEAR, paperContext, pixelsOfImage, pixelsOfSVG, scenes } from "./support.js";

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
  ["toSVG", (life, options) => pixelsOfSVG(toSVG(life, options))],
  ["draw, on a host without OffscreenCanvas,", drawn],
])("%s", (_, pixelsOf) => {
  const check = (life, options, pixels) =>
    expect(pixelsOf(life, options, [pixels[0].length, pixels.length])).toEqual(pixels);

  test("gives each pixel its cell's colour, for any boundary, region, shrink, size and alpha", () => {
    const property = fc.property(scenes, ({ life, options, pixels }) => void check(life, options, pixels));
    fc.assert(property, { seed: 6, numRuns: 150 });
  });

  test("shows a whole field by default, black on white, and its live cells' box when cropped", () => {
    const rows = picture("00000/00100/00010/01110");
    check(new Life(rows), undefined, inBlackAndWhite(rows));
    check(new Life(rows), { crop: true }, inBlackAndWhite(GLIDER));
  });

  test("finds a glider that has flown 10^30 cells", () => {
    const life = new Life(GLIDER, { boundary: "unbounded" }).run(4n * 10n ** 30n);
    check(life, undefined, inBlackAndWhite(GLIDER));
  });

  test("shrinks cells that are 2^70 apart into one picture", () => {
    const life = Life.empty()
      .set(-1, 0, 1)
      .set(2n ** 70n, 0, 1);
    check(life, { shrink: 2 ** 69 }, inBlackAndWhite([[1, 0, 0, 1]]));
  });

  test("reads short and upper-case colours", () => {
    check(new Life([[1, 0]]), { liveColor: "#F0a", deadColor: "#12AB56" }, [["#ff00aaff", "#12ab56ff"]]);
  });

  test("takes a Life from another copy of the package", async () => {
    vi.resetModules();
    const other = await import("../../src/index.js");
    expect(other.Life).not.toBe(Life);
    check(new other.Life(GLIDER), undefined, inBlackAndWhite(GLIDER));
  });
});

test("a view of no cells paints nothing", () => {
  expect(pixelsOfImage(toImageData(Life.empty(), { cellSize: 4 }))).toEqual([[CLEAR]]);
  expect(pixelsOfSVG(toSVG(Life.empty()))).toEqual([]);
  expect(drawn(new Life(GLIDER), { region: { x: 0, y: 0, width: 0, height: 2 } }, [1, 1])).toEqual([[CLEAR]]);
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
  const life = Life.random({ width: 4200, height: 2, seed: 1 });
  expect(drawn(life, undefined, [4200, 2])).toEqual(inBlackAndWhite(life.toArray()));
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
