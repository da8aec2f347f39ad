// Writes docs/picture.svg: one period of Gosper's glider gun, a frame per generation, each frame made by toSVG.
import { writeFileSync } from "node:fs";
import { Life } from "wasm-life";
import { toSVG } from "wasm-life/render";

const FILE = "docs/picture.svg";
const GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const PERIOD = 30;
const SECONDS = 2.4;
const CELL_SIZE = 10;
/** It has a contrast of at least 3:1 with white, and with near-black. */
const LIVE_COLOR = "#0f9d84";

const life = Life.empty().place(Life.parse(GUN), 0, 0);
life.info.name = "Gosper's glider gun";
// Once the first gliders have left the picture, it loops without a jump.
life.run(10 * PERIOD);
const region = { x: -14, y: -2, width: 64, height: 24 };
const width = region.width * CELL_SIZE;
const height = region.height * CELL_SIZE;

// The frames lie in a row, which slides past by one frame at a time.
const frames = Array.from({ length: PERIOD }, (_, index) => {
  const frame = toSVG(life, { region, cellSize: CELL_SIZE, liveColor: LIVE_COLOR, deadColor: "#00000000" });
  life.step();
  return `<g transform="translate(${index * width})">${frame.replaceAll("\n", "")}</g>`;
});

const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>${life.info.name}</title>
<style>
@keyframes play { to { transform: translateX(-${PERIOD * width}px) } }
@media (prefers-reduced-motion: no-preference) { #film { animation: play ${SECONDS}s steps(${PERIOD}) infinite } }
</style>
<pattern id="grid" width="${CELL_SIZE}" height="${CELL_SIZE}" patternUnits="userSpaceOnUse">
<path d="M0 ${CELL_SIZE}V0H${CELL_SIZE}" fill="none" stroke="#888" stroke-opacity="0.2" stroke-width="2"/>
</pattern>
<g id="film">
${frames.join("\n")}
</g>
<rect width="${width}" height="${height}" fill="url(#grid)" stroke="#888" stroke-opacity="0.3" stroke-width="2"/>
</svg>
`;
writeFileSync(FILE, svg);
console.log(`Wrote ${FILE}, ${Buffer.byteLength(svg)} bytes.`);
