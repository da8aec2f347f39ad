// Writes docs/families/*.png: a picture of one rule of each family, for docs/rules.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { Life } from "wasm-life";
import { toPNG } from "wasm-life/render";

const FOLDER = "docs/families";
const [WIDTH, HEIGHT] = [192, 128];

/**
 * A soup on a torus that fills the picture at `cellSize` pixels a cell.
 * @param {string} rule
 * @param {number} generations
 */
function soup(rule, generations, { cellSize = 2, density = 0.4, seed = 1 } = {}) {
  const size = { width: WIDTH / cellSize, height: HEIGHT / cellSize };
  return { life: Life.random({ rule, ...size, density, seed }).run(generations), cellSize };
}

/**
 * A pattern on the plane, seen from (x, y).
 * @param {string} rule
 * @param {string} rle
 * @param {{ generations: number, x: number, y: number, cellSize?: number }} view
 */
function pattern(rule, rle, { generations, x, y, cellSize = 2 }) {
  const life = Life.parse(`x = 0, y = 0\n${rle}`, { rule }).run(generations);
  return { life, cellSize, region: { x, y, width: WIDTH / cellSize, height: HEIGHT / cellSize } };
}

/** Two loops of wire, each with an electron, that send pulses to the right. */
const CLOCKS = "2.BA3C$.C5.15C$2.5C4$2.BA7C$.C9.11C$2.9C!";

const PICTURES = {
  "birth-survival": soup("Day & Night", 60, { density: 0.5 }),
  isotropic: soup("B2-a/S12", 40, { density: 0.2 }),
  hexagonal: pattern("B1/S123456H", "o!", { generations: 29, x: -48, y: -32 }),
  wolfram: pattern("W30", "o!", { generations: 63, x: -48, y: 0 }),
  generations: soup("Star Wars", 25),
  "larger-than-life": soup("Bosco", 40, { cellSize: 1, density: 0.5 }),
  history: pattern("LifeHistory", ".2A$2A$.A!", { generations: 280, x: -52, y: -32 }),
  "rule-file": pattern("WireWorld", CLOCKS, { generations: 38, x: 0, y: -3, cellSize: 8 }),
};

mkdirSync(FOLDER, { recursive: true });
for (const [name, { life, ...view }] of Object.entries(PICTURES)) {
  const colors = life.colors ? {} : { liveColor: "white", deadColor: "#303030" };
  writeFileSync(`${FOLDER}/${name}.png`, await toPNG(life, { ...view, ...colors }));
}
console.log(`Wrote ${Object.keys(PICTURES).length} pictures to ${FOLDER}.`);
