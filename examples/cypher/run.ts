// Two ways to advance the cells in the database.
import { GraphLife } from "wasm-life";
import { readLive, writeLive } from "./cells.js";
import type { Query } from "./query.js";

/** Reads the graph out, runs it, and writes the states back. */
export async function runInGraphLife(query: Query, generations: number): Promise<void> {
  const nodes = await query<{ id: number }>("MATCH (cell:Cell) RETURN cell.id AS id");
  const edges = await query<{ a: number; b: number }>(
    "MATCH (one:Cell)-[:NEIGHBOUR_OF]->(other:Cell) RETURN one.id AS a, other.id AS b",
  );
  const life = new GraphLife({
    nodes: nodes.map(({ id }) => id),
    edges: edges.map(({ a, b }) => [a, b]),
    live: await readLive(query),
  });
  await writeLive(query, life.run(generations).liveNodes());
}

/** Each generation takes two statements, so that no cell sees a neighbour's new state. */
export async function runInCypher(query: Query, generations: number): Promise<void> {
  for (let generation = 0; generation < generations; generation++) {
    await query(`
      MATCH (cell:Cell)
      OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(other:Cell) WHERE other.alive
      WITH cell, count(other) AS neighbours
      SET cell.next = (neighbours = 3 OR (cell.alive AND neighbours = 2))`);
    await query("MATCH (cell:Cell) SET cell.alive = cell.next");
  }
}
