// Life on 25 × 25 nodes of a graph database, through GraphLife and then in Cypher alone.
import { deepStrictEqual } from "node:assert";
import { parseArgs } from "node:util";
import { Life } from "wasm-life";
import { countCells, createGrid, readLive, writeLive } from "./cells.js";
import { runInCypher, runInGraphLife } from "./run.js";

const SIDE = 25;
const R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!";

const { values } = parseArgs({
  options: {
    generations: { type: "string", default: "100" },
    random: { type: "boolean", default: false },
    neo4j: { type: "boolean", default: false },
  },
});
const generations = Number(values.generations);
const size = { boundary: "bounded", width: SIDE, height: SIDE } as const;
const seed = values.random ? Life.random({ ...size, density: 1 / 5 }) : Life.parse(R_PENTOMINO, size);
const seedIds = Array.from(seed.liveCells(), ([x, y]) => y * SIDE + x);

const { withDatabase } = await (values.neo4j ? import("./neo4j/database.js") : import("./ladybug/database.js"));
await withDatabase(async (query) => {
  const runFromSeed = async (name: string, run: typeof runInCypher): Promise<number[]> => {
    await writeLive(query, seedIds);
    const began = performance.now();
    await run(query, generations);
    const time = (performance.now() - began).toFixed(1);
    const counts = `${await countCells(query, true)} live, ${await countCells(query, false)} dead`;
    console.log(`${name}: ${counts} after ${generations} generations, in ${time} ms`);
    return readLive(query);
  };

  await createGrid(query, SIDE);
  const fromGraphLife = await runFromSeed("GraphLife, with reading and writing", runInGraphLife);
  deepStrictEqual(fromGraphLife, await runFromSeed("Cypher alone", runInCypher));
  console.log("The same cells are alive in both.");
});
