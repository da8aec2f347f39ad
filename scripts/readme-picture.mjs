// Writes docs/animation.gif: one period of Gosper's glider gun.
import { writeFileSync } from "node:fs";
import { Life } from "wasm-life";
import { Aging, toGIF, toImageData } from "wasm-life/render";

const FILE = "docs/animation.gif";
const GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const PERIOD = 30;

const style = {
  region: { x: -14, y: -2, width: 64, height: 24 },
  cellSize: 8,
  gap: 1,
  liveColor: "#2dd4b0",
  deadColor: "#10161d",
  // Lines of another colour would make the file, and so the package, much larger.
  gridColor: "#10161d",
  aging: new Aging({ newColor: "#d6fff5", trailColor: "#1d4668", frames: 3 }),
};

// It loops without a jump once the first gliders have left the picture, and the first frame has its trails.
const life = Life.empty().place(Life.parse(GUN), 0, 0);
for (let generation = 0; generation < 4 * PERIOD; generation++, life.step()) toImageData(life, style);

const gif = await toGIF(life, { ...style, frames: PERIOD, delay: 80 });
writeFileSync(FILE, gif);
console.log(`Wrote ${FILE}, ${gif.length} bytes.`);
