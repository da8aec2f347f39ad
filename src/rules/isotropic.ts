// Isotropic non-totalistic rules, in Hensel's notation: a letter after a count picks one shape of that many neighbours.
import { CENTRE, TABLE_SIZE } from "./counting.js";
import { MOORE } from "./kernels.js";
import { malformed } from "./refusals.js";
import type { TableRule } from "./rule.js";
import { orientations } from "./symmetry.js";

type Shapes = Readonly<Record<string, number>>;

const ALL_NEIGHBORS = 0b111_101_111;

/** For each count up to 4, a table index of each shape. Counts 0 and 8 have one shape, which has no letter. */
const SHAPES: readonly Shapes[] = [
  { "": 0 },
  { c: 256, e: 128 },
  { a: 384, c: 320, e: 160, i: 130, k: 264, n: 257 },
  { a: 416, c: 324, e: 168, i: 448, j: 392, k: 266, n: 388, q: 385, r: 386, y: 322 },
  { a: 480, c: 325, e: 170, i: 390, j: 394, k: 396, n: 452, q: 417, r: 424, t: 450, w: 393, y: 389, z: 387 },
];

/** The rule of two lists of conditions, such as "2-a" and "12". */
export function isotropicRule(text: string, birth: string, survival: string): TableRule {
  const table = new Uint8Array(TABLE_SIZE);
  const name = `B${fillHalf(table, 0, text, birth)}/S${fillHalf(table, CENTRE, text, survival)}`;
  return { name, kernel: MOORE.kernel, birthOnZero: table[0] === 1, table };
}

/** Enters the conditions for dead or for live cells, and returns their canonical spelling. */
function fillHalf(table: Uint8Array, centre: number, text: string, conditions: string): string {
  let spelling = "";
  for (let count = 0; count <= MOORE.size; count++) {
    // As Golly spells them, the terms of a repeated count pool their letters, and one minus form negates them all.
    const terms = conditions.match(new RegExp(`${count}\\D*`, "g"));
    if (!terms) continue;
    const shapes = SHAPES[Math.min(count, MOORE.size - count)];
    const letters = Object.keys(shapes);
    const chosen = chooseLetters(text, count, letters, terms.join(""));
    for (const letter of chosen) {
      // Past 4, a letter names the shape of the dead neighbours.
      const shape = count > 4 ? shapes[letter] ^ ALL_NEIGHBORS : shapes[letter];
      for (const index of orientations(shape)) table[index | centre] = 1;
    }
    if (chosen.length > 0) spelling += count + shortestSpelling(chosen, letters);
  }
  return spelling;
}

function chooseLetters(text: string, count: number, letters: string[], terms: string): string[] {
  const given = new Set(terms.replace(/[-\d]/g, ""));
  for (const letter of given) {
    if (letters.includes(letter)) continue;
    const expected = letters.length > 1 ? `letters from "${letters.join("")}"` : "no letter";
    throw malformed(text, `${expected} after ${count}, not "${letter}"`);
  }
  const negated = given.size === 0 || /-[a-z]/.test(terms);
  return letters.filter((letter) => given.has(letter) !== negated);
}

function shortestSpelling(chosen: string[], letters: string[]): string {
  const others = letters.filter((letter) => !chosen.includes(letter));
  if (others.length === 0) return "";
  return others.length + 1 < chosen.length ? `-${others.join("")}` : chosen.join("");
}
