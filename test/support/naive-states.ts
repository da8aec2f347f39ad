// The reference for rules with any number of states: a cell at a time, from Golly's descriptions, sharing no code
// with the library. A rule is `{ radius, states, next(at, isOdd) }`, where `at(dx, dy)` is the state of a nearby cell
// and `isOdd` says whether x + y is odd. Those of naive.ts are two-state rules of the same form.
import { modulo, sorted } from "./naive.js";

const [N, NE, E, SE, S, SW, W, NW] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** The neighbours, in the order of a rule table. */
export const RINGS = {
  Moore: [N, NE, E, SE, S, SW, W, NW],
  vonNeumann: [N, E, S, W],
  hexagonal: [N, E, SE, S, W, NW],
  oneDimensional: [W, E],
};

const isOdd = (number) => number % 2 !== 0;

function decay(states, state, isOn) {
  if (state <= 1 && isOn) return 1;
  return state === 0 ? 0 : (state + 1) % states;
}

/** Generations on a two-state rule. */
export function generationsRule(base, states) {
  const next = (at) =>
    decay(
      states,
      at(0, 0),
      base.next((dx, dy) => Number(at(dx, dy) === 1)),
    );
  return { radius: base.radius, states, next };
}

/**
 * Larger than Life and HROT. `birth` and `survival` are lists of `[least, most]`, and `weight(dx, dy)` covers the
 * centre too. `flips` turns the weights upside down for odd cells.
 */
export function weightedRule({ radius, weight, birth, survival, states = 2, stateWeights = [0, 1], flips = false }) {
  const next = (at, isOddCell) => {
    let sum = 0;
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        sum += weight(dx, flips && isOddCell ? -dy : dy) * (stateWeights[at(dx, dy)] ?? 0);
      }
    }
    const isOn = (at(0, 0) ? survival : birth).some(([least, most]) => sum >= least && sum <= most);
    return decay(states, at(0, 0), isOn);
  };
  return { radius, states, next };
}

/** `decide` gets the cell, the set of its neighbours' states, and the base rule's verdict for a test of life. */
function extension(states, decide) {
  return (base, ring = RINGS.Moore) => {
    const next = (at) => {
      const verdict = (isAlive) => base.next((dx, dy) => Number(isAlive(at(dx, dy))));
      return decide(at(0, 0), new Set(ring.map((offset) => at(...offset))), verdict);
    };
    return { radius: 1, states, next };
  };
}

export const historyRule = extension(7, (cell, around, verdict) => {
  if (isOdd(cell)) return verdict(isOdd) && !around.has(6) ? cell : cell === 1 ? 2 : 4;
  if (cell === 6 || !verdict(isOdd)) return cell;
  return cell === 4 ? 3 : 1;
});

export const superRule = extension(26, (cell, around, verdict) => {
  const live = [...around].filter(isOdd).sort((a, b) => a - b);
  if (around.has(6) && (cell === 7 || cell === 8 || cell >= 13)) return 0;
  if (isOdd(cell))
    return verdict(isOdd) && !around.has(6) ? cell : ({ 1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12 }[cell] ?? 0);
  if (verdict(isOdd)) {
    if (cell === 4 || cell === 6 || cell === 8) return { 4: 3, 6: 6, 8: 7 }[cell];
    const [low, high] = live;
    if (live.length === 1 && low >= 9) return low;
    if (live.length === 2 && low === 3 && high >= 13) return high;
    if (live.length === 2 && low === 7 && (high === 9 || high === 11)) return high;
    return live.length > 0 && live.every((state) => state === 7 || state >= 13) ? 13 : 1;
  }
  if (cell === 14) return 0;
  if (cell === 16 && (live.length > 0 || around.has(14))) return 14;
  if (cell === 24 && (live.length > 0 || around.has(14) || around.has(18))) return 18;
  const successor = { 18: 22, 20: 18, 22: 20 }[cell];
  return around.has(successor) ? successor : cell;
});

export const investigatorRule = extension(21, (cell, around, verdict) => {
  const hasAny = (...states) => states.some((state) => around.has(state));
  if (cell > 1) return { 6: 7, 7: 6, 10: 11, 11: 10, 12: 13, 13: 12, 19: 20, 20: 19 }[cell] ?? cell;
  if (cell === 1 && hasAny(2, 3, 6, 7, 14, 16)) return 0;
  if (cell === 0 && hasAny(8, 9, 12, 13, 14)) return 1;
  if (cell === 0 && hasAny(15, 16) && !hasAny(1)) return 0;
  return verdict((state) => [1, 2, 4, 6, 8, 10, 12, 15, 16, ...(cell ? [18, 20] : [17, 19])].includes(state));
});

/** 1 is an electron's head, 2 its tail and 3 wire. */
export const WIREWORLD = {
  radius: 1,
  states: 4,
  next(at) {
    const heads = RINGS.Moore.filter((offset) => at(...offset) === 1).length;
    return [0, 2, 3, heads === 1 || heads === 2 ? 1 : 3][at(0, 0)];
  },
};

function matchesInAnyOrder([first, ...rest], cells) {
  if (!first) return true;
  const fits = (cell, at) =>
    first.includes(cell) && cells.indexOf(cell) === at && matchesInAnyOrder(rest, cells.toSpliced(at, 1));
  return cells.some(fits);
}

function matches(symmetry, sets, cells) {
  if (symmetry === "permute") return matchesInAnyOrder(sets, cells);
  const lists = [sets];
  if (symmetry === "reflect") lists.push(sets.toReversed());
  else if (symmetry.includes("reflect")) lists.push([sets[0], ...sets.slice(1).reverse()]);
  const stride = sets.length / Number(/rotate(\d)/.exec(symmetry)?.[1] ?? 1);
  for (let shift = 0; shift < sets.length; shift += stride) {
    if (lists.some((list) => cells.every((cell, at) => list[(at + shift) % list.length].includes(cell)))) return true;
  }
  return false;
}

/** A @TABLE. `variables` maps names to lists of states, and each of `transitions` is a list of states and names. */
export function transitionRule({ states, neighborhood, symmetry, variables, transitions }) {
  const lines = transitions.flatMap((line) => {
    const bound = Object.keys(variables).filter((name) => line.indexOf(name) !== line.lastIndexOf(name));
    let versions = [line];
    for (const name of bound.sort()) {
      versions = variables[name].flatMap((value) =>
        versions.map((version) => version.map((entry) => (entry === name ? value : entry))),
      );
    }
    return versions.map((version) => version.map((entry) => variables[entry] ?? [entry]));
  });
  const next = (at) => {
    const cells = RINGS[neighborhood].map((offset) => at(...offset));
    const line = lines.find((sets) => sets[0].includes(at(0, 0)) && matches(symmetry, sets.slice(1, -1), cells));
    return line ? line.at(-1)[0] : at(0, 0);
  };
  return { radius: 1, states, next };
}

/** The rule file of what `transitionRule` takes. */
export function tableText({ states, neighborhood, symmetry, variables, transitions }, name = "Test") {
  const settings = [`n_states:${states}`, `neighborhood:${neighborhood}`, `symmetries:${symmetry}`];
  const sets = Object.entries(variables).map(([variable, values]) => `var ${variable}={${values}}`);
  return `${[`@RULE ${name}`, "@TABLE", ...settings, ...sets, ...transitions].join("\n")}\n`;
}

/** Runs rows of states on a "toroidal", "bounded" or "walled" field. */
export function runStates(rows, boundary, generations, rule) {
  const [width, height] = [rows[0].length, rows.length];
  const { radius, next } = rule;
  const withMargins = (length, at) => Array.from({ length: length + 2 * radius }, (_, index) => at(index - radius));
  for (let generation = 0; generation < generations; generation++) {
    const before = rows;
    const cell = (x, y) =>
      boundary === "toroidal"
        ? before[modulo(y, height)][modulo(x, width)]
        : (before[y]?.[x] ?? Number(boundary === "walled"));
    const seen = withMargins(height, (y) => withMargins(width, (x) => cell(x, y)));
    rows = before.map((row, y) =>
      row.map((_, x) => next((dx, dy) => seen[radius + y + dy][radius + x + dx], isOdd(x + y))),
    );
  }
  return rows;
}

/** Runs a list of `[x, y, state]` on the plane, where empty space must stay empty. The result is in reading order. */
export function runStatesOnPlane(cells, generations, rule) {
  for (let generation = 0; generation < generations; generation++) {
    const rows = new Map();
    for (const [x, y] of cells) {
      for (let row = y - rule.radius; row <= y + rule.radius; row++) {
        if (!rows.has(row)) rows.set(row, new Map());
        for (let column = x - rule.radius; column <= x + rule.radius; column++) rows.get(row).set(column, 0);
      }
    }
    for (const [x, y, state] of cells) rows.get(y).set(x, state);
    const next = (x, y) => rule.next((dx, dy) => rows.get(y + dy)?.get(x + dx) ?? 0, isOdd(x + y));
    cells = [...rows].flatMap(([y, row]) => [...row.keys()].map((x) => [x, y, next(x, y)])).filter((cell) => cell[2]);
  }
  return sorted(cells);
}

export const statesOf = (rows) => rows.flatMap((row, y) => row.flatMap((state, x) => (state ? [[x, y, state]] : [])));

/** A seeded source of integers from 0 to just below a limit. */
export function randomIntegers(seed) {
  let state = (Math.imul(seed + 1, 0x9e3779b1) >>> 1) % 2147483646 || 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * limit);
  };
}

/** Seeded random rows. Half of the cells are dead, a quarter have state 1, and the rest have any state. */
export function stateSoup(width, height, states, seed) {
  const random = randomIntegers(seed);
  return Array.from({ length: height }, () =>
    Array.from({ length: width }, () => [0, 0, 1, random(states)][random(4)]),
  );
}
