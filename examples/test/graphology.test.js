import assert from "node:assert/strict";
import { test } from "node:test";
import { MultiGraph } from "graphology";
import { runLife } from "../graphology/run-life.ts";
import { outputOf } from "./support.js";

test("the ring draws Pascal's triangle modulo 2", () => {
  // By Lucas's theorem, n choose k is odd when k has no bit that n lacks.
  const isOdd = (n, k) => Number.isInteger(k) && (n & k) === k;
  const row = (n) => Array.from({ length: 31 }, (_, x) => (isOdd(n, (x - 15 + n) / 2) ? "O" : ".")).join("");
  assert.deepEqual(outputOf("graphology"), [...Array(16).keys()].map(row));
});

test("parallel and directed edges count once, and other attributes are kept", () => {
  const graph = new MultiGraph();
  graph.addNode("a", { alive: true, label: "first" });
  graph.addNode("b", { alive: false });
  graph.addNode("alone", { alive: true });
  graph.addDirectedEdge("b", "a");
  graph.addUndirectedEdge("a", "b");
  runLife(graph, 3, { rule: "B1/S" });
  assert.deepEqual(
    graph.mapNodes((_, attributes) => attributes),
    [{ alive: false, label: "first" }, { alive: true }, { alive: false }],
  );
});
