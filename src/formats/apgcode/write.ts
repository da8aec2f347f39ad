import { boundsOf, populationOf } from "../../tree/measure.js";
import type { Shape } from "../../tree/shape.js";
import { translate } from "../../tree/translate.js";
import { cellsOf } from "../../tree/walk.js";
import type { Int, Rect } from "../../types.js";
import { LEAST_LONG_GAP, STRIP_HEIGHT } from "./read.js";

/** An object with a wider, taller or fuller phase gets no code. */
const SIDE_BITS = 15;
const MAX_SIDE = 2 ** SIDE_BITS;
const MAX_POPULATION = 2 ** 18;

const MAX_GAP = 39;
const ROW_BITS = 3;

type Kind = "stillLife" | "oscillator" | "spaceship";
type Cells = readonly (readonly [x: number, y: number])[];

/** The canonical code: of all phases in all eight orientations, the shortest, and of those the first in ASCII order. */
export function apgcodeOf(kind: Kind, period: number, phases: Iterable<Shape>): string | undefined {
  let code: string | undefined;
  for (const phase of phases) {
    const box = boundsOf(phase);
    if (!box) return "xs0_0";
    if (isOversized(box, populationOf(phase))) return undefined;
    code = bestCode(kind, period, [...cellsOf(translate(phase, -box.x, -box.y))], code);
  }
  return code;
}

/** The same from lists of cells. An object that is too large gets only its prefix, after "ov_", as on Catagolue. */
export function apgcodeOfCells(kind: Kind, period: number, phases: readonly Cells[]): string {
  if (phases.some((cells) => isOversized(boxOfCells(cells), cells.length))) {
    return `ov_${prefixOf(kind, period, phases[0])}`;
  }
  return phases.reduce((code: string, cells) => bestCode(kind, period, cells, code), "");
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

/** The best of one phase's eight codes and the best so far. */
function bestCode(kind: Kind, period: number, cells: Cells, soFar = ""): string {
  const box = boxOfCells(cells);
  let best = soFar;
  for (let orientation = 0; orientation < 8; orientation++) {
    const code = `x${prefixOf(kind, period, cells)}_${encode(sortedKeys(cells, box, orientation))}`;
    if (!best || code.length < best.length || (code.length === best.length && code < best)) best = code;
  }
  return best;
}

/** Each cell as its strip, column and row within the strip, packed so that they sort in the code's order. */
function sortedKeys(cells: Cells, box: Rect, orientation: number): Int32Array {
  const keys = new Int32Array(cells.length);
  cells.forEach(([x, y], index) => {
    const across = orientation & 1 ? box.x + box.width - 1 - x : x - box.x;
    const down = orientation & 2 ? box.y + box.height - 1 - y : y - box.y;
    const column = orientation & 4 ? down : across;
    const row = orientation & 4 ? across : down;
    keys[index] = ((Math.floor(row / STRIP_HEIGHT) * MAX_SIDE + column) << ROW_BITS) | (row % STRIP_HEIGHT);
  });
  return keys.sort();
}

function encode(keys: Int32Array): string {
  let code = "";
  for (let index = 0, strip = 0, nextColumn = 0; index < keys.length; ) {
    const place = keys[index] >> ROW_BITS;
    let bits = 0;
    while (index < keys.length && keys[index] >> ROW_BITS === place) bits |= 1 << (keys[index++] % 2 ** ROW_BITS);
    for (; strip < place >> SIDE_BITS; strip++, nextColumn = 0) code += "z";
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
