import { Life } from "../../dist/index.js";
import { draw } from "../../dist/render.js";

/**
 * The least time, in seconds, that a frame takes to cover a canvas in each style. The styles take turns, so that
 * a busy moment does not fall on one of them.
 * @param {{ width: number, height: number, rounds: number, groups: { cellSize: number, gap?: number }[][] }} job
 */
export default async function drawing({ width, height, rounds, groups }) {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("The browser gave no canvas.");
  const results = [];
  for (const styles of groups) {
    const step = styles[0].cellSize + (styles[0].gap ?? 0);
    const life = Life.random({ width: Math.ceil(width / step), height: Math.ceil(height / step), seed: 1 });
    const best = styles.map(() => Infinity);
    for (let round = 0; round < rounds; round++) {
      for (const [index, style] of styles.entries()) {
        // A canvas puts its painting off until a pixel is read.
        context.clearRect(0, 0, width, height);
        context.getImageData(0, 0, 1, 1);
        const start = performance.now();
        draw(life, context, style);
        context.getImageData(0, 0, 1, 1);
        best[index] = Math.min(best[index], (performance.now() - start) / 1000);
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    results.push(best);
  }
  return results;
}
