import { boundsOf, populationOf } from "../../quadtree/measure.js";
import type { Shape } from "../../quadtree/shape.js";
import { translate } from "../../quadtree/translate.js";
import { cellsOf } from "../../quadtree/walk.js";
import type { Int, Rect } from "../../types.js";
import { BAND_HEIGHT, LEAST_LONG_GAP } from "./read.js";

/** An object with a wider, taller or fuller phase gets no code. */
const SIDE_BITS = 15;
const MAX_SIDE = 2 ** SIDE_BITS;
const MAX_POPULATION = 2 ** 18;

export const EMPTY_CODE = "xs0_0";
const OVERSIZED = "ov_";

const MAX_GAP = 39;
const ROW_BITS = 3;

export type Kind = "stillLife" | "oscillator" | "spaceship";
type Cells = readonly (readonly [x: number, y: number])[];

/**
 * The canonical code is, of all phases in all eight orientations, the shortest, and of those the first in ASCII order.
 * This takes one phase, and the best code of those before it. It gives none if the phase is too large.
 */
export function apgcodeOf(kind: Kind, period: number, phase: Shape, soFar: string): string | undefined {
  const box = boundsOf(phase);
  if (!box) return EMPTY_CODE;
  if (isOversized(box, populationOf(phase))) return undefined;
  return apgcodeOfCells(kind, period, [...cellsOf(translate(phase, -box.x, -box.y))], soFar);
}

/** The same from a list of cells. An object that is too large gets only its prefix, after "ov_". */
export function apgcodeOfCells(kind: Kind, period: number, cells: Cells, soFar: string): string {
  const box = boxOfCells(cells);
  const prefix = prefixOf(kind, period, cells);
  if (soFar.startsWith(OVERSIZED) || isOversized(box, cells.length)) return OVERSIZED + prefix;
  let best = soFar;
  for (let orientation = 0; orientation < 8; orientation++) {
    const code = `x${prefix}_${encode(sortedKeys(cells, box, orientation))}`;
    if (!best || code.length < best.length || (code.length === best.length && code < best)) best = code;
  }
  return best;
}

export function boxOfCells(cells: Cells): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function isOversized({ width, height }: Rect<Int>, population: Int): boolean {
  return width > MAX_SIDE || height > MAX_SIDE || population > MAX_POPULATION;
}

function prefixOf(kind: Kind, period: number, cells: Cells): string {
  return kind === "stillLife" ? `s${cells.length}` : `${kind === "oscillator" ? "p" : "q"}${period}`;
}

/** Each cell as its band, column and row within the band, packed so that they sort in the code's order. */
function sortedKeys(cells: Cells, box: Rect, orientation: number): Int32Array {
  const keys = new Int32Array(cells.length);
  cells.forEach(([x, y], index) => {
    const across = orientation & 1 ? box.x + box.width - 1 - x : x - box.x;
    const down = orientation & 2 ? box.y + box.height - 1 - y : y - box.y;
    const column = orientation & 4 ? down : across;
    const row = orientation & 4 ? across : down;
    keys[index] = ((Math.floor(row / BAND_HEIGHT) * MAX_SIDE + column) << ROW_BITS) | (row % BAND_HEIGHT);
  });
  return keys.sort();
}

function encode(keys: Int32Array): string {
  let code = "";
  for (let index = 0, band = 0, nextColumn = 0; index < keys.length; ) {
    const place = keys[index] >> ROW_BITS;
    let bits = 0;
    while (index < keys.length && keys[index] >> ROW_BITS === place) bits |= 1 << (keys[index++] % 2 ** ROW_BITS);
    for (; band < place >> SIDE_BITS; band++, nextColumn = 0) code += "z";
    const column = place % MAX_SIDE;
    code += gapOf(column - nextColumn) + bits.toString(32);
    nextColumn = column + 1;
  }
  return code;
}

function gapOf(columns: number): string {
  const rest = columns % MAX_GAP;
  const last = ["", "0", "w", "x"][rest] ?? `y${(rest - LEAST_LONG_GAP).toString(36)}`;
  return "yz".repeat((columns - rest) / MAX_GAP) + last;
}
