// Pictures as rows of "#rrggbbaa", worked out a pixel at a time and read back from each kind of output.
import fc from "fast-check";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { Life } from "../../src/index.js";
import { cellOf, soup } from "../support/naive.js";

export const CLEAR = "#00000000";

const hex = (bytes) => `#${Buffer.from(bytes).toString("hex")}`;
const grid = (width, height, at) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(x, y)));

const color = fc
  .tuple(fc.uint8Array({ minLength: 3, maxLength: 3 }), fc.constantFrom(255, 128, 1))
  .map(([rgb, alpha]) => hex([...rgb, alpha]));
const side = fc.integer({ min: 1, max: 12 });
const position = fc.integer({ min: -9, max: 9 });

/** A board, options for a picture of it, and the pixels that the picture should have. */
export const scenes = fc
  .record({
    rows: fc.tuple(side, side, fc.nat()).map(([width, height, seed]) => soup(width, height, seed, 0.2)),
    boundary: fc.constantFrom("toroidal", "bounded", "unbounded"),
    options: fc.record({
      region: fc.record({ x: position, y: position, width: side, height: side }),
      shrink: fc.constantFrom(1, 2, 4),
      cellSize: fc.constantFrom(1, 2, 3, 4, 0.8, 1.25, 2.5, 3.3),
      gap: fc.constantFrom(0, 0, 0, 1, 3, 0.8, 1.25, 2.5),
      gridColor: fc.oneof(color, fc.constant(CLEAR)),
      liveColor: fc.oneof(color, fc.constant(CLEAR)),
      deadColor: fc.oneof(color, fc.constant(CLEAR)),
    }),
  })
  .map(({ rows, boundary, options }) => ({
    life: new Life(rows, { boundary }),
    options,
    pixels: expectedPixels(rows, boundary, options),
  }))
  .filter(({ pixels }) => pixels.length > 0);

const LINE = -1;

/** For each pixel along a row of cells, the cell that it shows, or LINE. */
function cellsAlong(count: number, cellSize: number, gap: number): number[] {
  const line = gap >= 1 ? Math.floor(gap) : Number(gap > 0 && cellSize + gap >= 2);
  const pixels: number[] = [];
  for (let cell = 0; cell < count; cell++) {
    if (cell) pixels.push(...Array(line).fill(LINE));
    while (pixels.length + line < Math.round((cell + 1) * (cellSize + gap))) pixels.push(cell);
  }
  return pixels;
}

function expectedPixels(rows, boundary, { region, shrink, cellSize, gap, gridColor, liveColor, deadColor }) {
  const left = Math.floor(region.x / shrink);
  const top = Math.floor(region.y / shrink);
  const width = Math.ceil((region.x + region.width) / shrink) - left;
  const height = Math.ceil((region.y + region.height) / shrink) - top;
  const [columns, lines] = [width, height].map((count) => cellsAlong(count, cellSize, gap));
  return grid(columns.length, lines.length, (x, y) => {
    if (columns[x] === LINE || lines[y] === LINE) return gridColor;
    const blockX = (left + columns[x]) * shrink;
    const blockY = (top + lines[y]) * shrink;
    const block = grid(shrink, shrink, (dx, dy) => cellOf(rows, boundary, blockX + dx, blockY + dy));
    return block.flat().includes(1) ? liveColor : deadColor;
  });
}

export const pixelsOfImage = ({ data, width, height }) =>
  grid(width, height, (x, y) => hex(data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))));

export const pixelsOfPNG = (bytes) => pixelsOfImage(PNG.sync.read(Buffer.from(bytes)));

/** Each frame as a viewer would show it, with what the one before left behind. */
export function framesOfGIF(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const data = new Uint8Array(4 * width * height);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, data);
    const pixels = pixelsOfImage({ data, width, height });
    if (reader.frameInfo(frame).disposal === 2) data.fill(0);
    return pixels;
  });
}

/** A 2D context that can only fill rectangles. A translucent colour over another shows as both, joined by "+". */
export function paperContext(width, height) {
  const saved = [];
  return {
    pixels: grid(width, height, () => CLEAR),
    fillStyle: "as it was",
    imageSmoothingEnabled: true,
    save() {
      saved.push({ fillStyle: this.fillStyle, imageSmoothingEnabled: this.imageSmoothingEnabled });
    },
    restore() {
      Object.assign(this, saved.pop());
    },
    fillRect(left, top, columns, rows) {
      grid(columns, rows, (x, y) => {
        const under = this.pixels[top + y][left + x];
        const covers = under === CLEAR || this.fillStyle.endsWith("ff");
        this.pixels[top + y][left + x] = covers ? this.fillStyle : `${under}+${this.fillStyle}`;
      });
    },
  };
}

export function pixelsOfSVG(svg) {
  const [width, height, columns] = svg
    .match(/width="(\d+)" height="(\d+)" viewBox="0 0 (\d+)/)
    .slice(1)
    .map(Number);
  const paper = paperContext(width, height);
  for (const [tag, name] of svg.matchAll(/<(rect|path) [^>]*>/g)) {
    const attribute = (key) => tag.match(` ${key}="([^"]*)"`)?.[1];
    paper.fillStyle = attribute("fill") + hex([Math.round(255 * (attribute("fill-opacity") ?? 1))]).slice(1);
    const boxes =
      name === "rect"
        ? [[0, 0, attribute("width"), attribute("height")]]
        : [...attribute("d").matchAll(/M(\d+) (\d+)h(\d+)v(\d+)h-\3z/g)].map((match) => match.slice(1));
    // A path is filled once, even where its boxes overlap.
    const covered = new Set();
    for (const box of boxes) {
      const [left, top, across, down] = box.map((value) => (value * width) / columns);
      grid(across, down, (x, y) => covered.add((top + y) * width + left + x));
    }
    for (const at of covered) paper.fillRect(at % width, Math.floor(at / width), 1, 1);
  }
  return paper.pixels;
}
