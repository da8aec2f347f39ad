// Runs a program's three loops on bare memory, and checks each against a cell-at-a-time reading of the rule.
import { expect } from "vitest";
import { SPARE_SQUARE } from "../../assembly/logic/sizes.js";
import { installProgram } from "../../src/programs/program.js";
import { parseRule } from "../../src/rules/parse.js";
import { Workspace } from "../../src/wasm/workspace.js";

export function randomBelow(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 22695477) + 12345) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export const tableRule = (text, states = 2) => ({ ...parseRule(text).rule, states });

export function randomTableRule(seed, states, birthOnZero = false) {
  const below = randomBelow(seed);
  const table = Uint8Array.from({ length: 512 }, (_, index) => (index ? below(2) : Number(birthOnZero)));
  return { kind: "table", table, states, birthOnZero, period: birthOnZero && !table[511] ? 2 : 1, lattice: "square" };
}

/** A tree of `width` nodes a level, each of which sorts the states into `groups`. Empty space stays empty. */
export function randomTreeRule(seed, states, cells, width = 3, groups = states) {
  const below = randomBelow(seed);
  const nodes = [];
  for (let level = cells.length - 1, children = -1; level >= 0; level--) {
    const first = nodes.length;
    const groupOf = Array.from({ length: states }, (_, state) => (state < groups ? state : below(groups)));
    for (let node = 0; node < (level ? width : 1); node++) {
      const picks = groupOf.map((_, group) => (node || group ? below(children < 0 ? states : width) : 0));
      nodes.push(...groupOf.map((group) => (children < 0 ? picks[group] : children + picks[group] * states)));
    }
    children = first;
  }
  const tree = { cells, nodes: Int32Array.from(nodes), root: nodes.length - states };
  return { kind: "tree", tree, states, birthOnZero: false, period: 1, lattice: "square" };
}

function nextState(rule, at) {
  const cells = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((cell) => at((cell % 3) - 1, Math.floor(cell / 3) - 1));
  if (rule.kind === "tree")
    return rule.tree.cells.reduce((node, cell) => rule.tree.nodes[node + cells[cell]], rule.tree.root);
  const isOn = rule.table[cells.reduce((index, state) => 2 * index + Number(state === 1), 0)];
  if (cells[4] <= 1 && isOn) return 1;
  return cells[4] && (cells[4] + 1) % rule.states;
}

/** Without the outermost ring. */
function stepRows(rule, rows, before = 0, after = 0) {
  const next = (x, y) => nextState(rule, (dx, dy) => rows[y + dy][x + dx] ^ before) ^ after;
  return rows.slice(2).map((row, y) => row.slice(2).map((_, x) => next(x + 1, y + 1)));
}

/** Dense at the left, and nearly empty at the right. */
function randomRows(rule, width, height, below) {
  const cell = (x) => (below(width) < x + 4 ? 0 : below(2) ? 1 : below(rule.states));
  return Array.from({ length: height }, () => Array.from({ length: width }, (_, x) => cell(below(2) ? x : x >> 1)));
}

const background = (rule, generation) => Number(rule.birthOnZero && (rule.table[511] === 1 || generation % 2 === 1));

const stepAt = (rule, rows, generation) =>
  stepRows(rule, rows, background(rule, generation), background(rule, generation + 1));

const workspace = new Workspace();

function open(program) {
  installProgram(workspace, program);
  workspace.reserve(workspace.boardStart + 2 ** 18);
  return workspace.boardStart + 1024;
}

function eachBit(layers, width, height, visit) {
  for (let layer = 0; layer < layers; layer++) {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) visit(layer, x, y);
  }
}

/** `place` gives the address of a cell's bit, counted in bits. */
function write(layers, rows, place) {
  const { bytes } = workspace;
  eachBit(layers, rows[0].length, rows.length, (layer, x, y) => {
    const at = place(layer, x, y);
    bytes[at >> 3] = (bytes[at >> 3] & ~(1 << (at & 7))) | (((rows[y][x] >> layer) & 1) << (at & 7));
  });
}

function read(layers, width, height, place) {
  const rows = Array.from({ length: height }, () => new Array(width).fill(0));
  eachBit(layers, width, height, (layer, x, y) => {
    const at = place(layer, x, y);
    rows[y][x] |= ((workspace.bytes[at >> 3] >> (at & 7)) & 1) << layer;
  });
  return rows;
}

const expectRows = (rows, expected) => expect(rows.join("\n")).toBe(expected.join("\n"));

export const LAYOUT = { lines: 13, pitch: 48, layerBytes: 48 * 70 };

/** Two bands hold cells, and the rest junk. */
export function checkLines(rule, program, lines, seed = 1) {
  const below = randomBelow(seed);
  const { pitch, layerBytes } = LAYOUT;
  const from = open(program);
  const to = from + 8 * layerBytes;
  for (let at = from - 64; at < to; at++) workspace.bytes[at] = below(256);
  workspace.bytes.fill(7, to, to + 8 * layerBytes);
  const inBand = (start, band) => (layer, x, y) => 8 * (start + layer * layerBytes + y * pitch + x) + band;
  const bands = [below(4), 4 + below(4)].map((band) => [band, randomRows(rule, 22, lines + 2, below)]);
  for (const [band, rows] of bands) write(program.layers, rows, inBand(from - pitch - 1, band));
  workspace.table.get(1)(from, to, 20, lines, pitch, layerBytes);
  for (const [band, rows] of bands) expectRows(read(program.layers, 20, lines, inBand(to, band)), stepRows(rule, rows));
  expect([workspace.bytes[to + 32], workspace.bytes[to + lines * pitch]]).toEqual([7, 7]);
}

/** JavaScript cannot take a vector, so this module calls `stepSquare` and stores its result at `around`. */
// biome-ignore format: a section a line
const PROBE = new WebAssembly.Module(Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 20, 2, 96, 6, 127, 127, 127, 127, 127, 127, 0, 96, 6, 127, 127, 127, 127, 127, 127, 1, 123,
  2, 29, 2, ...Buffer.from("\x03env\x06memory"), 2, 0, 0, ...Buffer.from("\x03env\x05table"), 1, 112, 0, 0,
  3, 2, 1, 0,
  7, 9, 1, ...Buffer.from("\x05probe"), 0, 0,
  10, 27, 1, 25, 0, 32, 1, 32, 0, 32, 1, 32, 2, 32, 3, 32, 4, 32, 5, 65, 2, 17, 1, 0, 253, 11, 0, 0, 11,
]));

const inSquare = (square) => (layer, x, y) => 8 * (square + layer * 128 + (y % 8) * 16 + (y >> 3) * 4) + x;

/** Steps the middle one of nine squares, of which `rows` has 34 × 34 cells, over `old`. Returns the changes. */
function checkStep(rule, program, rows, old, parity, follows) {
  const around = open(program);
  const shift = 64;
  const squares = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((index) => around + shift + 1024 * index);
  const neighbors = [0, 1, 2, 3, 5, 6, 7, 8].map((index) => squares[index] - shift);
  workspace.words.set(neighbors, around / 4);
  const squareAt = (x, y) => squares[((y + 31) >> 5) * 3 + ((x + 31) >> 5)];
  write(program.layers, rows, (layer, x, y) => inSquare(squareAt(x, y))(layer, (x + 31) % 32, (y + 31) % 32));
  write(program.layers, old, inSquare(squares[9]));
  workspace.instanceOf(PROBE).probe(squares[4], around, shift, squares[9], parity, follows);
  expectRows(read(program.layers, 32, 32, inSquare(squares[9])), stepAt(rule, rows, parity));
  return [...workspace.words.subarray(around / 4, around / 4 + 4)];
}

/** Overwrites a near copy of the result, so that the changes are few and known. */
export function checkSquare(rule, program, parity) {
  const rows = randomRows(rule, 34, 34, randomBelow(1));
  const old = stepAt(rule, rows, parity);
  old[3][5] ^= 1;
  old[31][30] ^= 1 << (program.layers - 1);
  expect(checkStep(rule, program, rows, old, parity, false)).toEqual([1 << 5, 0, 0, 1 << 30]);
}

/** A square that has long been full of one state, when cells of state 1 appear around it. */
export function checkDisturbed(rule, program, state) {
  const filled = (side) => Array.from({ length: side }, () => new Array(side).fill(state));
  const rows = filled(34);
  rows[0][9] = rows[12][0] = rows[20][33] = rows[33][25] = rows[33][33] = 1;
  expect(checkStep(rule, program, rows, filled(32), 0, true)).not.toEqual([0, 0, 0, 0]);
}

export function checkBricks(rule, program, generations, parity, seed = 1) {
  open(program);
  let rows = randomRows(rule, 32, 32, randomBelow(seed));
  write(program.layers, rows, inSquare(SPARE_SQUARE));
  const result = inSquare(workspace.table.get(3)(generations, parity));
  for (let step = parity; step < parity + generations; step++) {
    rows = stepAt(rule, rows, step);
  }
  const side = 32 - 2 * generations;
  expectRows(
    read(program.layers, side, side, (layer, x, y) => result(layer, x + generations, y + generations)),
    rows,
  );
}

/**
 * Puts one cell of `state` at each place in turn, on an area of `background` and in the ring around it.
 * Lists the places at which the nine nearest cells are then stepped wrongly.
 */
function missedPlaces(rule, { layers }, [width, height], [background, state], { from, to, step }) {
  const filled = (across, down) => Array.from({ length: down }, () => new Array(across).fill(background));
  write(layers, filled(width + 2, height + 2), (layer, x, y) => from(layer, x - 1, y - 1));
  step();
  expectRows(read(layers, width, height, to), stepRows(rule, filled(width + 2, height + 2)));

  const lone = filled(5, 5);
  lone[2][2] = state;
  const expected = stepRows(rule, lone);
  const missed = [];
  eachBit(1, width + 2, height + 2, (_, column, row) => {
    const [x, y] = [column - 1, row - 1];
    const put = (cell) => write(layers, [[cell]], (layer) => from(layer, x, y));
    put(state);
    step();
    put(background);
    eachBit(1, 3, 3, (_, dx, dy) => {
      const [u, v] = [x + dx - 1, y + dy - 1];
      const isInside = u >= 0 && v >= 0 && u < width && v < height;
      if (isInside && read(layers, 1, 1, (layer) => to(layer, u, v))[0][0] !== expected[dy][dx]) missed.push([x, y]);
    });
  });
  return missed;
}

/** Two vectors wide. There is no junk in what is read, and only junk in what is overwritten. */
export function missedInLines(rule, program, lines, states, band) {
  const { pitch, layerBytes } = LAYOUT;
  const from = open(program);
  const to = from + 8 * layerBytes;
  workspace.bytes.fill(0, from - 64, to).fill(255, to, to + 8 * layerBytes);
  const inBand = (start) => (layer, x, y) => 8 * (start + layer * layerBytes + y * pitch + x) + band;
  const step = () => workspace.table.get(1)(from, to, 32, lines, pitch, layerBytes);
  return missedPlaces(rule, program, [32, lines], states, { from: inBand(from), to: inBand(to), step });
}

export function missedInSquare(rule, program, states) {
  const around = open(program);
  const squares = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((index) => around + 64 + 1024 * index);
  workspace.bytes.fill(0, around, squares[9]).fill(255, squares[9], squares[9] + 1024);
  const from = (layer, x, y) => inSquare(squares[4 + 3 * (y >> 5) + (x >> 5)])(layer, x & 31, y & 31);
  const neighbors = squares.slice(0, 9).toSpliced(4, 1);
  const step = () => {
    workspace.words.set(neighbors, around / 4);
    workspace.instanceOf(PROBE).probe(squares[4], around, 0, squares[9], 0, false);
  };
  return missedPlaces(rule, program, [32, 32], states, { from, to: inSquare(squares[9]), step });
}
