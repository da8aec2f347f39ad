// What the characters of a drawn row mean, in a file or in a row given as a string.
import { mismatch } from "../arguments.js";
import { advised, type Fault } from "../faults.js";

/** 0 for a dead cell, 1 for a live one, and −1 for a character that is neither. */
export function stateOfCharacter(character: string): number {
  if (".0 ".includes(character)) return 0;
  return "O1*#oXx".includes(character) ? 1 : -1;
}

/** Matches what is neither one of those nor the digit of a state. */
export const UNKNOWN_CHARACTER: RegExp = /[^\d. O*#oXx]/u;

/** The fault of a character that is not known, for the calls that take `symbols`. */
export function adviseSymbols(problem: string): Fault {
  return advised(problem, "symbols", "For a drawing in other characters, pass symbols.");
}

/** Why the rows could mean other cells than their characters do one by one, if they could. */
export function ambiguityOf(rows: readonly unknown[]): string | undefined {
  if (!rows.some((row) => typeof row === "string")) return undefined;
  const used = new Set<string>();
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y];
    if (typeof row !== "string") continue;
    // Spaces may only part the cells, and among dots a 0 may be an O.
    const isUnclear = row.includes(".") ? /\S \S|0/.test(row) : row.includes(" ") && /\d/.test(row);
    if (isUnclear) return mismatch(`Row ${y}`, row, ROW_FORM).message;
    for (const character of row) used.add(character);
  }
  // If the only marks mean the same, as X and O do, one of them was meant otherwise.
  used.delete(" ");
  const [first, second] = used;
  const areAlike = second && [...used].every((mark) => stateOfCharacter(mark) === stateOfCharacter(first));
  return areAlike && stateOfCharacter(first) >= 0
    ? `"${first}" and "${second}" mean the same, expected ${ROW_FORM}.`
    : undefined;
}

/** What a row must be, in the words of an error. */
export const ROW_FORM = 'one character for each cell, dead or live as in "010" or ".#."';
