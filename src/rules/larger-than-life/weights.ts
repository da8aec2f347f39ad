// The neighbourhoods of Larger than Life and HROT: what follows the N.
import { Mistake } from "../refusals.js";
import type { Lattice, Weights } from "../rule.js";

const MAX_RANGE = 500;

interface Outline {
  /** The weight at (x, y) from a cell, at a range of r. */
  weight(x: number, y: number, r: number): number | boolean;
  readonly maxRange?: number;
  readonly countsCentre?: true;
  /** A grid of triangles is drawn with two cells to each unit of width. */
  readonly lattice?: Lattice;
}

const OUTLINES: Readonly<Record<string, Outline>> = {
  M: { weight: () => true },
  N: { weight: (x, y, r) => Math.abs(x) + Math.abs(y) <= r },
  C: { weight: (x, y, r) => x * x + y * y <= r * r + r },
  2: { weight: (x, y, r) => x * x + y * y <= r * r },
  B: { weight: (x, y) => (x + y) % 2 !== 0 },
  D: { weight: (x, y) => (x + y) % 2 === 0 },
  "+": { weight: (x, y) => x === 0 || y === 0 },
  X: { weight: (x, y) => x === y || x === -y },
  "*": { weight: (x, y) => x === 0 || y === 0 || x === y || x === -y },
  "#": { weight: (x, y) => Math.abs(x) === 1 || Math.abs(y) === 1 },
  H: { weight: (x, y, r) => Math.abs(x - y) <= r },
  A: { weight: (x, y) => x === 0 || y === 0 || x === y },
  3: { weight: (x, y) => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0) },
  L: {
    weight: (x, y, r) => Math.abs(y) <= r && Math.abs(x) <= (y < 0 ? 2 * r + 1 + y : 2 * r - y),
    maxRange: 250,
    lattice: "triangular",
  },
  G: { weight: (x, y, r) => (r + 1 - Math.abs(x)) * (r + 1 - Math.abs(y)), maxRange: 50, countsCentre: true },
};

interface WideNeighborhood {
  /** The canonical text after the N. */
  readonly spelling: string;
  readonly weights: Weights;
  readonly lattice: Lattice;
  /** What each state counts as, if the rule says. */
  readonly counted?: Uint8Array;
}

/** Reads the part of a rule after its N. */
export function readNeighborhood(spelling: string, range: number): WideNeighborhood {
  const letter = spelling[0].toUpperCase();
  const outline = spelling.length === 1 ? OUTLINES[letter] : undefined;
  const { maxRange = MAX_RANGE } = outline ?? {};
  if (range < 1 || range > maxRange) throw new Mistake(`a range from R1 to R${maxRange}`);
  if (outline) return { spelling: letter, weights: drawOutline(outline, range), lattice: outline.lattice ?? "square" };
  if (letter !== "@" && letter !== "W") {
    throw new Mistake(`one of ${Object.keys(OUTLINES).join(" ")} after N, or @ or W and hexadecimal digits`);
  }
  const [, digits = "", stateDigits, grid = ""] = /^.([\da-f]*)(?:,([\da-f]+))?([hl])?$/i.exec(spelling) ?? [];
  if (stateDigits && letter === "@") throw new Mistake("state weights only after NW");
  return {
    spelling: letter + spelling.slice(1, spelling.length - grid.length) + grid.toUpperCase(),
    weights: { radius: range, values: (letter === "@" ? readBits : readWeights)(digits, (2 * range + 1) ** 2) },
    lattice: grid.toUpperCase() === "L" ? "triangular" : "square",
    counted: stateDigits ? Uint8Array.from(stateDigits, (digit) => Number.parseInt(digit, 16)) : undefined,
  };
}

function drawOutline({ weight, countsCentre, lattice }: Outline, range: number): Weights {
  const radius = lattice === "triangular" ? 2 * range : range;
  const values = new Int16Array((2 * radius + 1) ** 2);
  for (let y = -radius, at = 0; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) values[at++] = Number(weight(x, y, range));
  }
  if (!countsCentre) values[values.length >> 1] = 0;
  return { radius, values };
}

/** One bit a cell, highest first, with none for the centre. */
function readBits(digits: string, length: number): Int16Array {
  if (digits.length !== (length - 1) / 4) throw new Mistake(`${(length - 1) / 4} hexadecimal digits after N@`);
  const values = new Int16Array(length);
  for (let bit = 0; bit < length - 1; bit++) {
    values[bit < length >> 1 ? bit : bit + 1] = (Number.parseInt(digits[bit >> 2], 16) >> (3 - (bit & 3))) & 1;
  }
  return values;
}

function signBit(width: number): number {
  return width === 1 ? 0x8 : 0x80;
}

/** Sign and magnitude in hexadecimal, all of one digit or all of two. */
function readWeights(digits: string, length: number): Int16Array {
  const width = digits.length / length;
  if (width !== 1 && width !== 2) throw new Mistake(`${length} or ${2 * length} hexadecimal digits after NW`);
  return new Int16Array(length).map((_, at) => {
    const code = Number.parseInt(digits.slice(at * width, (at + 1) * width), 16);
    return code < signBit(width) ? code : signBit(width) - code;
  });
}

export function formatWeights({ values }: Weights): string {
  const width = values.every((weight) => Math.abs(weight) < signBit(1)) ? 1 : 2;
  const codes = Array.from(values, (weight) => (weight < 0 ? signBit(width) - weight : weight));
  return codes.map((code) => code.toString(16).padStart(width, "0")).join("");
}

/** An odd-sized square of weights, cropped or padded with zeros about its centre. */
export function resized(square: ArrayLike<number>, radius: number): Weights {
  const oldSide = Math.sqrt(square.length);
  const side = 2 * radius + 1;
  const shift = (oldSide - side) / 2;
  const values = new Int16Array(side * side).map((_, at) => {
    const x = (at % side) + shift;
    return x >= 0 && x < oldSide ? (square[(Math.floor(at / side) + shift) * oldSide + x] ?? 0) : 0;
  });
  return { radius, values };
}

/** The greatest sum, and the sum of all the weights. */
export function totalsOf({ values }: Weights): { positive: number; all: number } {
  let positive = 0;
  let all = 0;
  for (let at = 0; at < values.length; at++) {
    all += values[at];
    if (values[at] > 0) positive += values[at];
  }
  return { positive, all };
}
