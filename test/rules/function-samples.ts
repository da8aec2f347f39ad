// Rules that are functions, and the reference for them: the function itself, called for every cell.
import { RINGS, randomIntegers } from "../support/naive-states.js";
import { range } from "./arbitraries.js";

export const NEIGHBORHOODS = { moore: RINGS.Moore, vonNeumann: RINGS.vonNeumann, hexagonal: RINGS.hexagonal };

/** The `near` of real cells. */
export function nearOf(at, neighborhood = "moore") {
  const ring = NEIGHBORHOODS[neighborhood].map((offset) => at(...offset));
  return { at, count: (state) => ring.filter((cell) => (state === undefined ? cell : cell === state)).length };
}

/** A rule function as a rule for the naive steppers. */
export const calling = ({ next, states = 2, neighborhood }) => ({
  radius: 1,
  states,
  next: (at) => Number(next(at(0, 0), nearOf(at, neighborhood))),
});

/** What a function asks first. `at` may look outside the neighbourhood that is counted. */
const STYLES = ["counts", "a count that the cell picks", "counts and places", "a count that a neighbour picks"];
const STATES = [3, 4, 2, 5, 7, 3, 9, 16, 6, 23, 17];

/** Seeds from 0 to 11 give each style in each neighbourhood. */
export function randomFunction(seed, { isBornFromNothing = false } = {}) {
  const states = STATES[seed % STATES.length];
  const random = randomIntegers(seed);
  const neighborhood = Object.keys(NEIGHBORHOODS)[seed % 3];
  const style = seed % STYLES.length;
  const place = () => {
    const [dx, dy] = RINGS.Moore[random(8)];
    return (_, near) => near.at(dx, dy);
  };
  const shifted = (by) => (cell) => (cell + by) % states;
  const fixed = (state) => () => state;
  const countOf = (stateOf) => (cell, near) => near.count(stateOf(cell, near));
  const anyCount = () => countOf(fixed(random(4) ? random(states) : undefined));
  const firstQuestion = [anyCount, () => countOf(shifted(1)), place, () => countOf(place())][style];
  const laterQuestion = () => (style === 2 && random(3) === 0 ? place() : anyCount());
  const outcome = () => [fixed(random(states)), fixed(random(2)), shifted(random(3))][random(3)];

  /** Neighbouring answers mostly lead different ways, so a count that is wrong by one shows. */
  function asking(question, branch) {
    const branches = [branch(), branch()];
    const ways = range(0, Math.max(states, 8)).map((answer) => (answer < 3 ? answer % 2 : random(2)));
    return (cell, near) => branches[ways[question(cell, near)]](cell, near);
  }
  const body = asking(
    (cell) => cell,
    () => asking(firstQuestion(), () => asking(laterQuestion(), outcome)),
  );

  // Two outcomes change places for dead cells, so that empty space does as it was asked to.
  const given = body(0, nearOf(fixed(0), neighborhood));
  const wanted = isBornFromNothing ? given || states - 1 : 0;
  const next = (cell, near) => {
    const state = body(cell, near);
    if (cell) return state;
    return state === given ? wanted : state === wanted ? given : state;
  };
  return { states, neighborhood, next };
}

export const titleOf = (seed) => {
  const { states, neighborhood } = randomFunction(seed);
  return `${STYLES[seed % STYLES.length]}, ${states} states, ${neighborhood}`;
};

/** Seeded rows in patches of a few states each, so that high counts occur even among many states. */
export function patchySoup(width, height, states, seed) {
  const random = randomIntegers(seed);
  const palettes = range(0, width * height).map(() => range(0, 1 + random(4)).map(() => random(states)));
  return range(0, height - 1).map((y) =>
    range(0, width - 1).map((x) => {
      const palette = palettes[(y >> 2) * width + (x >> 2)];
      return random(6) ? palette[random(palette.length)] : 0;
    }),
  );
}

/** David Griffeath's cyclic automaton: a cell takes the next state if enough neighbours have it. */
export const cyclic = (states, threshold, neighborhood = "moore") => ({
  states,
  neighborhood,
  next: (cell, near) => (near.count((cell + 1) % states) >= threshold ? (cell + 1) % states : cell),
});

/** North, east, south and west. */
const HEADINGS = RINGS.vonNeumann;

/** Langton's ant. Bit 0 is black, and the rest is 0 or 1 plus the ant's heading. It turns right on white, and left on black. */
export const ANT = {
  states: 10,
  neighborhood: "vonNeumann",
  next(cell, near) {
    const colour = (cell & 1) ^ Number(cell > 1);
    const arrival = HEADINGS.findIndex(([dx, dy], heading) => {
      const from = near.at(-dx, -dy);
      return from > 1 && ((from >> 1) - 1 + (from & 1 ? 3 : 1)) % 4 === heading;
    });
    return colour + 2 * (arrival + 1);
  },
};

/** Grass, trees and fire, where bare ground always greens. */
export const FOREST = {
  states: 3,
  next: (cell, near) => (cell === 1 ? (near.count(2) ? 2 : 1) : Number(cell === 0)),
};

/** Life in colours, as published. A newborn takes the colour of most of its parents, or else the one that none has. */
export function colouredLife(colours) {
  const next = (at) => {
    const parents = RINGS.Moore.map((offset) => at(...offset)).filter(Boolean);
    if (at(0, 0)) return parents.length === 2 || parents.length === 3 ? at(0, 0) : 0;
    if (parents.length !== 3) return 0;
    const [a, b, c] = parents;
    if (a === b || a === c) return a;
    return b === c ? b : 1 + 2 + 3 + 4 - a - b - c;
  };
  return { radius: 1, states: colours + 1, next };
}

/** For each form in which a function is saved, some that take it. */
export const WRITTEN_FORMS = {
  "@TREE": [randomFunction(0), randomFunction(5), randomFunction(14), randomFunction(23)],
  "symmetries:permute": [cyclic(8, 2), cyclic(12, 1, "vonNeumann"), cyclic(9, 2, "hexagonal")],
  "symmetries:none": [
    // Each state watches one place of its own.
    {
      states: 12,
      next: (cell, near) => (near.at(...RINGS.Moore[cell % 8]) === (cell + 1) % 12 ? (cell + 1) % 12 : cell),
    },
    { states: 30, neighborhood: "hexagonal", next: (cell, near) => near.at(...RINGS.hexagonal[cell % 6]) },
  ],
};
