// `npm start`: one glider on each boundary, then a timed run.
import { Life } from "wasm-life";

const GLIDER = [
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 1],
];
const SIDE = 8;
const SHOWN_GENERATIONS = [0, 8, 16, 24, 32];

/** @param {string[]} cells */
const printRow = (cells) =>
  console.log(
    cells
      .map((cell) => cell.padEnd(2 * SIDE + 2))
      .join("")
      .trimEnd(),
  );

const start = Life.empty({ width: SIDE, height: SIDE }).place(GLIDER, 1, 1);

for (const boundary of /** @type {const} */ (["toroidal", "bounded", "unbounded"])) {
  const boards = SHOWN_GENERATIONS.map((generations) => start.clone({ boundary }).run(generations));
  const pictures = boards.map((life) => life.toArray());
  console.log(`\n${boundary}`);
  printRow(boards.map(({ generation, bounds }) => `${generation}: at (${bounds?.x}, ${bounds?.y})`));
  for (let y = 0; y < pictures[0].length; y++) {
    printRow(pictures.map((rows) => rows[y].map((cell) => (cell ? "O" : ".")).join(" ")));
  }
}

const soup = Life.random({ width: 500, height: 500, seed: 1 });
const began = performance.now();
soup.run(500);
const elapsed = (performance.now() - began).toFixed(1);
console.log(`\n500 × 500 torus, 500 generations: ${elapsed} ms, ${soup.population} cells alive`);
