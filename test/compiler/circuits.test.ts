import { describe, expect, it } from "vitest";
import { checkerOf } from "../../src/compiler/check.js";
import { and, evaluator, MIDDLE, not, xor } from "../../src/compiler/circuit.js";
import { circuitsOf } from "../../src/compiler/circuits.js";
import { agrees } from "../../src/compiler/proof.js";
import { solve } from "../../src/compiler/synthesis.js";
import { conwayCircuits } from "../../src/compiler/table-circuits.js";
import { Life } from "../../src/index.js";
import { randomBelow } from "../programs/support.js";
import { range } from "../rules/arbitraries.js";
import { cyclic, FOREST } from "../rules/function-samples.js";
import { ruleOf } from "../rules/support.js";
import { tableText } from "../support/naive-states.js";

/** A circuit that fails its proof is dropped without a word, and the rule is then only slow. */
const firstCircuit = (rule) => [...circuitsOf(rule)].find(Boolean)?.[0];

/** Leaves out wires and inverters, which are gates with one input. */
function gatesIn(circuit) {
  const gates = new Set();
  const visit = (signal) => {
    if (typeof signal === "number") return;
    if (signal.a !== signal.b) gates.add(signal);
    [signal.a, signal.b].forEach(visit);
  };
  circuit.forEach(visit);
  return gates.size;
}

describe("synthesis", () => {
  it("meets random tables with several outputs and with gaps", () => {
    for (let inputs = 1; inputs <= 6; inputs++) {
      const below = randomBelow(inputs);
      const entries = Array.from({ length: 2 ** inputs }, () => (below(4) ? below(8) : undefined));
      const circuit = solve({ inputs, outputs: 3, table: (index) => entries[index] });
      const results = entries.map((entry, index) => {
        const bits = circuit.map(
          evaluator(
            (input) => (index >> input) & 1,
            (op, a, b) => (op >> (a + 2 * b)) & 1,
          ),
        );
        return entry === undefined ? entry : bits[0] + 2 * bits[1] + 4 * bits[2];
      });
      expect(results).toEqual(entries);
    }
  });

  it("finds the known least circuit for a full adder", () => {
    const table = (index) => (index & 1) + ((index >> 1) & 1) + (index >> 2);
    expect(gatesIn(solve({ inputs: 3, outputs: 2, table }))).toBe(5);
  });

  it("keeps a rule near Life to about twice the gates of Life", () => {
    const [circuit] = circuitsOf(ruleOf("B3/S2-i34q")).next().value;
    expect(gatesIn(circuit)).toBeLessThan(2.2 * gatesIn(conwayCircuits()[0]));
  });
});

describe("the check", () => {
  it("refuses a circuit that is wrong in any one entry of the table", () => {
    const life = ruleOf("B3/S23");
    const [circuit] = conwayCircuits();
    const accepts = (table) => checkerOf({ ...life, table }, (_, state) => state)(circuit);
    expect(accepts(life.table)).toBe(true);
    for (const entry of [0, 31, 32, 273, 511])
      expect(accepts(life.table.with(entry, 1 - life.table[entry]))).toBe(false);
  });

  it("refuses a circuit that takes a dying neighbour for a live one", () => {
    const rule = ruleOf("/2/4");
    const isRight = checkerOf(rule, (cell, state) => (cell === MIDDLE ? state : state === 1));
    const [[low, high]] = circuitsOf(rule).next().value;
    expect(isRight([low, high])).toBe(true);
    expect(isRight([xor(low, and(2, 11)), high])).toBe(false);
  });
});

describe("a rule that counts gets a circuit:", () => {
  const restored = (rule) => Life.empty({ rule }).toJSON().rule;
  const any = (states) => Object.fromEntries(range(0, 7).map((at) => [`any${at}`, range(0, states - 1)]));
  const permuted = (neighborhood, size) =>
    tableText({
      states: 6,
      neighborhood,
      symmetry: "permute",
      variables: { ...any(6), a: [1, 2, 3], b: [1, 2, 3], c: [2, 4] },
      transitions: [
        [0, "a", "b", 5, 1],
        [0, "a", "b", 2],
        ["c", 1, 1, 3],
        [3, "c", 0],
        [1, 4],
      ].map((line) => [...line.slice(0, -1), ...Object.keys(any(6)).slice(line.length - 2, size), line.at(-1)]),
    });

  /** Brian's Brain. Above the centre's level, a node is the count of firing cells so far: 0, 1, 2, or more. */
  const brainTree = () => {
    const node = (level, count) => {
      const below = (firing) => 4 * (level - 2) + Math.min(firing, 3);
      return (
        level === 1 ? [1, Number(count === 2), 2, 0] : [level, below(count), below(count + 1), below(count)]
      ).join(" ");
    };
    const nodes = [...range(1, 8).flatMap((level) => range(0, 3).map((count) => node(level, count))), node(9, 0)];
    return `@RULE Brain\n@TREE\nnum_states=3\nnum_neighbors=8\nnum_nodes=${nodes.length}\n${nodes.join("\n")}`;
  };

  it.each([
    ...["WireWorld", "Immigration", "QuadLife"].map((name) => [name, () => name]),
    ["a forest fire", () => FOREST],
    ["rock, paper, scissors", () => cyclic(3, 3)],
    ["a cyclic rule of 14 states", () => cyclic(14, 1, "vonNeumann")],
    ["a hexagonal cyclic rule", () => cyclic(9, 2, "hexagonal")],
    ["a permuted Moore table", () => permuted("Moore", 8)],
    ["a permuted hexagonal table", () => permuted("hexagonal", 6)],
    ["a permuted von Neumann table", () => permuted("vonNeumann", 4)],
    ["a @TREE", brainTree],
    ["QuadLife, restored", () => restored("QuadLife")],
    ["a cyclic rule, restored", () => restored(cyclic(8, 2))],
    // test/system/function-rules.test.ts has every base with every extension.
    ...["B2-a/S12History", "B2/S34HHistory", "B36/S23Investigator"].map((name) => [name, () => name]),
  ])("%s", (_, make) => {
    const rule = ruleOf(make());
    expect(rule.kind).toBe("tree");
    expect(firstCircuit(rule)).toBeDefined();
  });
});

describe("the proof", () => {
  function verdictOf(circuit, tree, states) {
    const proof = agrees(circuit, tree, states);
    for (;;) {
      const { done, value } = proof.next();
      if (done) return value;
    }
  }

  /** The circuit with one layer of its result flipped, where the nine cells have just these states. */
  function flippedAt(circuit, cells, layer) {
    const bits = cells.flatMap((state, cell) =>
      circuit.map((_, bit) => ((state >> bit) & 1 ? 9 * bit + cell : not(9 * bit + cell))),
    );
    const isThere = bits.reduce((all, bit) => and(all, bit));
    return circuit.with(layer, xor(circuit[layer], isThere));
  }

  it.each([
    ["WireWorld", "WireWorld"],
    ["QuadLife", "QuadLife"],
    ["a rule whose tree leaves out the corners", cyclic(6, 1, "vonNeumann")],
  ])("refuses a circuit for %s that is wrong in one neighbourhood", (_, given) => {
    const rule = ruleOf(given);
    const { tree, states } = rule;
    const circuit = firstCircuit(rule);
    const below = randomBelow(states);
    const neighborhoods = [
      Array(9).fill(0),
      Array(9).fill(states - 1),
      ...range(0, states - 1).map((centre) => range(0, 8).map((cell) => (cell === MIDDLE ? centre : below(states)))),
    ];
    expect(verdictOf(circuit, tree, states)).toBe(true);
    for (const [at, cells] of neighborhoods.entries()) {
      expect(verdictOf(flippedAt(circuit, cells, at % circuit.length), tree, states), `${cells}`).toBe(false);
    }
  });

  it("does not mind what a circuit does with states that it was not asked about", () => {
    const rule = ruleOf("WireWorld");
    for (const cell of [0, MIDDLE]) {
      const circuit = flippedAt(firstCircuit(rule), Array(9).fill(1).with(cell, 3), 0);
      expect([3, 4].map((states) => verdictOf(circuit, rule.tree, states))).toEqual([true, false]);
    }
  });

  it("stands between a rule and its circuit", () => {
    // The circuit is made from what the name says, and proved against the tree.
    expect(firstCircuit({ ...ruleOf("B2/S3VHistory"), tree: ruleOf("B2/S34VHistory").tree })).toBeUndefined();
    expect(firstCircuit(ruleOf("B2/S3VHistory"))).toBeDefined();
  });
});
