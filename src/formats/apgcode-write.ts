import { boundsOf, populationOf } from "../tree/measure.js";
import type { Shape } from "../tree/shape.js";
import { translate } from "../tree/translate.js";
import { cellsOf } from "../tree/walk.js";
import { LEAST_LONG_GAP, STRIP_HEIGHT } from "./apgcode-read.js";

/** An object with a wider, taller or fuller phase gets no code. */
const SIDE_BITS = 15;
const MAX_SIDE = 2 ** SIDE_BITS;
const MAX_POPULATION = 2 ** 18;

const MAX_GAP = 39;
const ROW_BITS = 3;

/** The canonical code: of all phases in all eight orientations, the shortest, and of those the first in ASCII order. */
export function apgcodeOf(
  kind: "stillLife" | "oscillator" | "spaceship",
  period: number,
  phases: Iterable<Shape>,
): string | undefined {
  let best: string | undefined;
  let population = 0;
  for (const phase of phases) {
    const box = boundsOf(phase);
    if (!box) return "xs0_0";
    population = Number(populationOf(phase));
    if (box.width > MAX_SIDE || box.height > MAX_SIDE || population > MAX_POPULATION) return undefined;
    const cells = [...cellsOf(translate(phase, -box.x, -box.y))];
    for (let orientation = 0; orientation < 8; orientation++) {
      const code = encode(sortedKeys(cells, Number(box.width), Number(box.height), orientation));
      if (!best || code.length < best.length || (code.length === best.length && code < best)) best = code;
    }
  }
  const prefix = kind === "stillLife" ? `xs${population}` : `x${kind === "oscillator" ? "p" : "q"}${period}`;
  return best && `${prefix}_${best}`;
}

/** Each cell as its strip, column and row within the strip, packed so that they sort in the code's order. */
function sortedKeys(cells: [number, number][], width: number, height: number, orientation: number): Int32Array {
  const keys = new Int32Array(cells.length);
  cells.forEach(([x, y], index) => {
    const across = orientation & 1 ? width - 1 - x : x;
    const down = orientation & 2 ? height - 1 - y : y;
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
