// Seeded tables that are so full of wildcards that their trees would be vast. Each is what `transitionRule` takes.
import { RINGS, randomIntegers } from "../support/naive-states.js";
import { range } from "./arbitraries.js";

/**
 * Each line fixes `fixed` neighbours, with entries from `entry`, and leaves the others free. Sets are named s0 to s11,
 * and overlap. One that comes twice in a line is bound.
 */
function wildTable(seed, { states, neighborhood = "Moore", symmetry, lines, fixed = 2, centre, entry, result }) {
  const random = randomIntegers(seed);
  const size = RINGS[neighborhood].length;
  const state = () => random(states);
  const set = () => `s${random(12)}`;
  const variables = Object.fromEntries([
    ...range(0, size).map((at) => [`any${at}`, range(0, states - 1)]),
    ...range(0, 11).map((at) => [`s${at}`, [...new Set([at + 1, ...range(1, 2 + random(4)).map(state)])]]),
  ]);
  const line = (index) => {
    const tools = { random, state, set, index };
    const free = range(1, size);
    const inputs = [(centre ?? state)(tools), ...free.map((at) => `any${at}`)];
    for (let nth = 0; nth < fixed; nth++) {
      inputs[free.splice(random(free.length), 1)[0]] = (entry ?? state)({ ...tools, nth });
    }
    return [...inputs, (result ?? state)({ ...tools, inputs })];
  };
  const transitions = [Array(size + 2).fill(0), ...range(1, lines).map(line)];
  return { states, neighborhood, symmetry, variables, transitions };
}

const stateOrSet = ({ random, state, set }) => (random(2) ? state() : set());

const FORMS = {
  "400 lines that each fix a cell and two neighbours": { states: 35, symmetry: "rotate4reflect", lines: 400 },
  "permuted sets that overlap": { states: 35, symmetry: "permute", lines: 300, fixed: 4, entry: ({ set }) => set() },
  "bound variables": {
    states: 24,
    symmetry: "rotate4",
    lines: 120,
    fixed: 3,
    entry: ({ nth, index, state }) => (nth ? `s${index % 12}` : state()),
    result: ({ index, state }) => (index % 3 ? `s${index % 12}` : state()),
  },
  "wildcard centres between fixed ones": {
    states: 20,
    symmetry: "reflect_horizontal",
    lines: 300,
    centre: ({ index, state, set }) => [() => "any0", set][index % 9]?.() ?? state(),
  },
  "a hexagonal neighbourhood": {
    states: 40,
    neighborhood: "hexagonal",
    symmetry: "rotate6",
    lines: 400,
    entry: stateOrSet,
  },
  "a von Neumann neighbourhood": {
    states: 60,
    neighborhood: "vonNeumann",
    symmetry: "rotate4",
    lines: 900,
    centre: ({ random }) => random(20),
    entry: stateOrSet,
  },
  "500 lines for one centre": {
    states: 32,
    symmetry: "none",
    lines: 520,
    centre: ({ index, state }) => (index > 500 ? state() : 1),
  },
  "256 states": { states: 256, symmetry: "rotate8", lines: 200, centre: () => "any0", entry: stateOrSet },
};

/** By form, a function from a seed to a table. */
export const LISTS = Object.fromEntries(
  Object.entries(FORMS).map(([name, form]) => [name, (seed) => wildTable(seed, form)]),
);

/**
 * Rows of 3 × 3 squares, since few cells of a soup would match anything. Each square is made for one line, and then
 * for part of another, so that lines compete. Half of them are turned or mirrored, whatever the symmetry allows.
 */
export function matchingRows({ states, neighborhood, variables, transitions }, across, down, seed) {
  const random = randomIntegers(seed);
  const pick = (list) => list[random(list.length)];
  const ring = RINGS[neighborhood];
  const rows = range(1, 3 * down).map(() => range(1, 3 * across).map(() => random(states)));
  const statesIn = (entry) => variables[entry] ?? [entry];
  for (let square = 0; square < across * down; square++) {
    const line = pick(transitions);
    const centre = pick(statesIn(line[0]));
    const rival = pick(transitions.filter(([entry]) => statesIn(entry).includes(centre)));
    const values = Object.fromEntries(Object.entries(variables).map(([name, members]) => [name, pick(members)]));
    const [turn, direction] = random(2) ? [0, 1] : [random(ring.length), pick([1, -1])];
    const [x, y] = [1 + 3 * (square % across), 1 + 3 * Math.floor(square / across)];
    rows[y][x] = centre;
    for (const at of ring.keys()) {
      const entry = (String(line[at + 1]).startsWith("any") ? rival : line)[at + 1];
      const [dx, dy] = ring.at((turn + direction * at) % ring.length);
      rows[y + dy][x + dx] = values[entry] ?? entry;
    }
  }
  return rows;
}
