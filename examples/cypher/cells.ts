// Making, setting and counting the Cell nodes.
import type { Query } from "./query.js";

/** Cell (x, y) has the id y × side + x, and one relationship with each cell that touches it. */
export async function createGrid(query: Query, side: number): Promise<void> {
  const cells = Array.from({ length: side * side }, (_, id) => ({ id, x: id % side, y: Math.floor(id / side) }));
  await query("UNWIND $cells AS cell CREATE (:Cell {id: cell.id, x: cell.x, y: cell.y, alive: false})", { cells });
  await query(`
    MATCH (a:Cell), (b:Cell)
    WHERE a.id < b.id AND abs(a.x - b.x) <= 1 AND abs(a.y - b.y) <= 1
    CREATE (a)-[:NEIGHBOUR_OF]->(b)`);
}

/** Makes these cells live and all others dead. */
export async function writeLive(query: Query, live: number[]): Promise<void> {
  await query("MATCH (cell:Cell) SET cell.alive = cell.id IN $live", { live });
}

export async function readLive(query: Query): Promise<number[]> {
  const rows = await query<{ id: number }>("MATCH (cell:Cell) WHERE cell.alive RETURN cell.id AS id ORDER BY id");
  return rows.map(({ id }) => id);
}

export async function countCells(query: Query, alive: boolean): Promise<number> {
  const statement = "MATCH (cell:Cell) WHERE cell.alive = $alive RETURN count(cell) AS cells";
  const [{ cells }] = await query<{ cells: number }>(statement, { alive });
  return cells;
}
