// States 1 to 24 are the letters A to X. A small letter before one adds 24 for each step from "o": pA is 25.
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWX";
export const LETTER_COUNT = 24;

export function isStateLetter(character = ""): boolean {
  return character >= "A" && character <= "X";
}

/** MCell's prefixes start at "a", where RLE's start at "p". */
export function stateOfLetters(letters: string, firstPrefix = "p"): number {
  const prefix = letters.length > 1 ? letters.charCodeAt(0) - firstPrefix.charCodeAt(0) + 1 : 0;
  return prefix * LETTER_COUNT + letters.charCodeAt(letters.length - 1) - LETTERS.charCodeAt(0) + 1;
}

/** How RLE writes each state of a rule. */
export function stateTags(states: number): string[] {
  if (states === 2) return ["b", "o"];
  return [".", ...["", ..."pqrstuvwxy"].flatMap((prefix) => [...LETTERS].map((letter) => prefix + letter))];
}
