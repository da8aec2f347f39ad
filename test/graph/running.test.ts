import fc from "fast-check";
import { expect, test } from "vitest";
import { GraphLife, Life } from "../../src/index.js";
import { picture, runField, soup } from "../support/naive.js";
import { kingsGraph, NaiveGraph, range } from "./support.js";

const statesOf = (graph) => graph.nodes().map((id) => graph.get(id));

function expectSame(graph, naive) {
  expect(graph.liveNodes()).toEqual(naive.liveNodes());
  expect(graph.population).toBe(naive.live.size);
  expect(graph.nodes().map((id) => graph.neighborCount(id))).toEqual(
    naive.nodes().map((id) => naive.neighborCount(id)),
  );
}

test("a 25 × 25 king's-move graph agrees with the bounded field at every generation", () => {
  const rows = soup(25, 25, 1);
  const graph = new GraphLife(kingsGraph(rows));
  const life = new Life(rows, { boundary: "bounded" });
  for (let generation = 1; generation <= 200; generation++) {
    expect(statesOf(graph.step())).toEqual(life.step().toArray().flat());
    expect([graph.generation, graph.population]).toEqual([generation, life.population]);
  }
  expect(statesOf(graph)).toEqual(runField(rows, "bounded", 200).flat());
});

test("random graphs, rules, runs and edits agree with the naive stepper", () => {
  const scenarios = fc.integer({ min: 1, max: 140 }).chain((size) => {
    const id = fc.nat(size - 1);
    const counts = fc.array(fc.oneof(fc.nat(4), fc.nat(24)), { maxLength: 12 });
    return fc.record({
      size: fc.constant(size),
      pairs: fc.array(fc.tuple(id, id), { maxLength: 600, size: "max" }),
      live: fc.array(id, { maxLength: size, size: "max" }),
      rule: fc.record({ birth: counts, survival: counts }),
      calls: fc.array(fc.tuple(fc.oneof(fc.nat(3), fc.nat(260)), id, fc.boolean()), { minLength: 1, maxLength: 3 }),
    });
  });
  const agrees = ({ size, pairs, live, rule, calls }) => {
    const input = { nodes: range(size), edges: pairs.filter(([one, other]) => one !== other), live };
    const graph = new GraphLife(input, { rule });
    const naive = new NaiveGraph(input, rule);
    for (const [generations, id, alive] of calls) {
      expectSame(graph.run(generations), naive.run(generations));
      naive.set(id, alive);
      expectSame(graph.set(id, alive), naive);
    }
  };
  fc.assert(fc.property(scenarios, agrees), { seed: 4, numRuns: 120 });
});

test.each([15, 16, 127, 128, 255, 256, 5000, 32_768, 70_000])("a hub counts all its %i neighbours", (degree) => {
  const leaves = range(degree);
  const star = { edges: leaves.map((leaf) => ["hub", leaf]), live: leaves };
  const graph = new GraphLife(star, { rule: { birth: [degree], survival: [0, 1, degree] } });
  expect([graph.get("hub"), graph.neighborCount("hub")]).toEqual([0, degree]);
  expect([graph.run(2).get("hub"), graph.population]).toEqual([1, degree + 1]);
  expect(graph.set(0, false).step().get("hub")).toBe(0);
});

test("a soup that is joined to hubs agrees with the naive stepper", () => {
  const input = kingsGraph(soup(30, 30, 2));
  for (const hub of [0, 450, 899]) input.edges.push(...range(900).flatMap((id) => (id === hub ? [] : [[hub, id]])));
  const rule = { birth: [3, ...range(450).map((half) => 2 * half + 21)], survival: [2, 3, 4] };
  const graph = new GraphLife(input, { rule });
  const naive = new NaiveGraph(input, rule);
  for (let generation = 0; generation < 20; generation++) expectSame(graph.step(), naive.run(1));
});

test("a graph in which most nodes are hubs agrees with the naive stepper", () => {
  const joined = soup(270, 270, 4, 0.5);
  const edges = joined.flatMap((row, one) => range(one).flatMap((other) => (row[other] ? [[one, other]] : [])));
  const input = { edges, live: range(100) };
  const rule = { birth: range(90).map((third) => 3 * third), survival: range(135).map((half) => 2 * half) };
  const graph = new GraphLife(input, { rule });
  const naive = new NaiveGraph(input, rule);
  for (let generation = 0; generation < 10; generation++) expectSame(graph.step(), naive.run(1));
});

test("an isolated node follows the rule for a count of 0", () => {
  const after = (rule) => new GraphLife({ nodes: ["a", "b"], edges: [], live: ["a"] }, { rule }).step().liveNodes();
  expect(["B3/S23", "B/S0", "B0/S", "B0/S0"].map(after)).toEqual([[], ["a"], ["b"], ["a", "b"]]);
});

test("a graph with no nodes runs, even under birth on 0", () => {
  const graph = new GraphLife({ edges: [] }, { rule: "B0/S" }).run(1000);
  expect([graph.nodes(), graph.population, graph.generation]).toEqual([[], 0, 1000]);
});

test("a rule string may count to 9, and a count that no node reaches is harmless", () => {
  const star = { edges: range(9).map((leaf) => ["hub", leaf]), live: range(9) };
  expect(new GraphLife(star, { rule: "B9/S" }).step().liveNodes()).toEqual(["hub"]);
  const rule = { birth: [32, 41, 2 ** 31 + 9, 2 ** 32 + 9, 1e308], survival: [2 ** 31, 2 ** 53] };
  expect(new GraphLife(star, { rule }).step().liveNodes()).toEqual([]);
});

test("a vast run ends in the right phase of a cycle", () => {
  // On a 7 × 7 torus a glider has period 28.
  const rows = picture("0100000/0010000/1110000/0000000/0000000/0000000/0000000");
  for (const generations of [10n ** 30n, 10n ** 30n + 13n, Number.MAX_SAFE_INTEGER, 121, 900, 901]) {
    const graph = new GraphLife(kingsGraph(rows, { wraps: true })).run(generations);
    expect(statesOf(graph)).toEqual(runField(rows, "toroidal", Number(BigInt(generations) % 28n)).flat());
    expect([graph.generation, graph.population]).toEqual([Number(generations), 5]);
  }
});

test("20,000 graphs are alive at once, and take turns with boards", () => {
  const soups = range(20).map((seed) => soup(4, 4, seed + 1));
  const inputs = soups.map((rows) => kingsGraph(rows));
  const graphs = range(20_000).map((index) => new GraphLife(inputs[index % 20]));
  const boards = soups.map((rows) => new Life(rows, { boundary: "bounded" }));
  for (let round = 0; round < 2; round++) {
    graphs.forEach((graph, index) => {
      graph.step();
      if (index % 1000 === 0) boards[index / 1000].step();
    });
  }
  const expected = soups.map((rows) => runField(rows, "bounded", 2).flat().join());
  expect(graphs.filter((graph, index) => statesOf(graph).join() !== expected[index % 20])).toEqual([]);
  expect(boards.map((board) => board.toArray().flat().join())).toEqual(expected);
});

test("a graph too large for the shared pool agrees with the torus", () => {
  const rows = soup(360, 360, 3);
  const graph = new GraphLife(kingsGraph(rows, { wraps: true })).run(10);
  for (const seed of range(40)) new Life(soup(8, 8, seed)).step();
  expect(statesOf(graph.run(140)).join("")).toBe(new Life(rows).run(150).toUint8Array().join(""));
});
