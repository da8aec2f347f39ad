// Isotropic non-totalistic rules: a letter after a count picks one arrangement of that many neighbours,
// in all its rotations and reflections. The letters are Hensel's on the square grid, and Callahan's on the hexagonal one.

import { bitOf, CENTRE, TABLE_SIZE, tableRule } from "../counting.js";
import { reflected, rotations, upTo } from "../lists.js";
import { renamed } from "../map/read.js";
import { MOORE, type NeighborhoodKind } from "../neighborhoods.js";
import { Mistake } from "../refusals.js";
import type { TableRule } from "../rule.js";
import { hasAllSymmetries } from "../symmetry.js";
import type { Conditions } from "./conditions.js";

/** For each count up to half of the neighbours, a table index of each arrangement. A lone one has no letter. */
type Letters = readonly Readonly<Record<string, number>>[];

const HENSEL: Letters = [
  { "": 0 },
  { c: 256, e: 128 },
  { a: 384, c: 320, e: 160, i: 130, k: 264, n: 257 },
  { a: 416, c: 324, e: 168, i: 448, j: 392, k: 266, n: 388, q: 385, r: 386, y: 322 },
  { a: 480, c: 325, e: 170, i: 390, j: 394, k: 396, n: 452, q: 417, r: 424, t: 450, w: 393, y: 389, z: 387 },
];

const CALLAHAN: Letters = [{ "": 0 }, { "": 128 }, { m: 129, o: 136, p: 130 }, { m: 138, o: 137, p: 161 }];

export function isotropicRule({ birth, survival, neighborhood }: Conditions): TableRule {
  const born = readHalf(birth, neighborhood);
  const kept = readHalf(survival, neighborhood);
  const seen = neighborhood.ring.reduce((bits, cell) => bits | bitOf(cell), 0);
  const table = new Uint8Array(TABLE_SIZE).map((_, index) =>
    Number((index & CENTRE ? kept : born).indices.has(index & seen)),
  );
  const rule = tableRule(`B${born.spelling}/S${kept.spelling}`, neighborhood.weights, table);
  // Golly does not read Callahan's letters.
  return neighborhood === MOORE ? rule : renamed(rule);
}

/** The same rule under its name in Hensel's notation, if it has the symmetries of the square. */
export function asIsotropic(rule: TableRule): TableRule | undefined {
  if (!hasAllSymmetries(rule)) return undefined;
  const [birth, survival] = [0, CENTRE].map((centre) =>
    upTo(9)
      .map((count) => {
        const dead = count > 4 ? TABLE_SIZE - 1 - CENTRE : 0;
        const shapes = Object.entries(HENSEL[Math.min(count, 8 - count)]);
        const chosen = shapes.filter(([, index]) => rule.table[(index ^ dead) | centre]);
        return chosen.map(([letter]) => count + letter).join("");
      })
      .join(""),
  );
  return isotropicRule({ birth, survival, neighborhood: MOORE, hasLetters: true });
}

/** The arrangements that conditions such as "2-a3" pick, as table indices, and their canonical spelling. */
function readHalf(conditions: string, neighborhood: NeighborhoodKind): { indices: Set<number>; spelling: string } {
  const { ring } = neighborhood;
  const [arrangements, turns] = neighborhood === MOORE ? [HENSEL, 4] : [CALLAHAN, 6];
  const images = [...rotations(ring, turns), ...rotations(reflected(ring), turns)];
  const indices = new Set<number>();
  let spelling = "";
  for (let count = 0; count <= ring.length; count++) {
    // As Golly spells them, the terms of a repeated count pool their letters, and one minus form negates them all.
    const terms = conditions.match(new RegExp(`${count}\\D*`, "g"));
    if (!terms) continue;
    // Past half, a letter names the arrangement of the dead neighbours.
    const namesDead = 2 * count > ring.length;
    const shapes = arrangements[namesDead ? ring.length - count : count];
    const letters = Object.keys(shapes);
    const chosen = chooseLetters(count, letters, terms.join(""));
    for (const letter of chosen) {
      const isLive = ring.map((cell) => Boolean(shapes[letter] & bitOf(cell)) !== namesDead);
      for (const image of images)
        indices.add(image.reduce((index, cell, at) => index | (isLive[at] ? bitOf(cell) : 0), 0));
    }
    if (chosen.length > 0) spelling += count + shortestSpelling(chosen, letters);
  }
  return { indices, spelling };
}

function chooseLetters(count: number, letters: string[], terms: string): string[] {
  const given = new Set(terms.replace(/[-\d]/g, ""));
  for (const letter of given) {
    if (letters.includes(letter)) continue;
    const expected = letters.length > 1 ? `letters from "${letters.join("")}"` : "no letter";
    throw new Mistake(`${expected} after ${count}, not "${letter}"`);
  }
  const negated = given.size === 0 || /-[a-z]/.test(terms);
  return letters.filter((letter) => given.has(letter) !== negated);
}

function shortestSpelling(chosen: string[], letters: string[]): string {
  const others = letters.filter((letter) => !chosen.includes(letter));
  if (others.length === 0) return "";
  return others.length + 1 < chosen.length ? `-${others.join("")}` : chosen.join("");
}
