// On a ring, B1/S1 is Wolfram's rule 90, so one live node draws Sierpiński's triangle.
import { UndirectedGraph } from "graphology";
import { type Cell, runLife } from "./run-life.js";

const SIZE = 31;
const GENERATIONS = 16;

const ring = new UndirectedGraph<Cell>();
for (let node = 0; node < SIZE; node++) ring.addNode(node, { alive: node === SIZE >> 1 });
for (let node = 0; node < SIZE; node++) ring.addEdge(node, (node + 1) % SIZE);

for (let generation = 0; generation < GENERATIONS; generation++) {
  console.log(ring.mapNodes((_node, { alive }) => (alive ? "O" : ".")).join(""));
  runLife(ring, 1, { rule: "B1/S1" });
}
