// Rows of text in a caller's symbols or in the letters of states, which only the full `Life` reads and draws.
import { badValue, mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import { checkSymbols, statesOfRow } from "../formats/drawing/symbols.js";
import { adviseSymbols, ROW_FORM, UNKNOWN_CHARACTER } from "../formats/row-characters.js";
import { checkOutputSize, PIECE } from "../formats/text.js";
import { conwayRule } from "../rules/index.js";
import type { Rule } from "../rules/rule.js";
import type { Board } from "./board.js";
import { readBytes, STATE_LETTERS } from "./view.js";

/** Turns rows that are drawn in symbols or letters into states. Any other cells are left for input.ts. */
export function decodeRows<Cells>(cells: Cells, symbols: unknown, rule: Rule = conwayRule()): Cells | Uint8Array[] {
  if (symbols !== undefined) {
    const list = checkSymbols(symbols, rule);
    if (!isDrawing(cells))
      throw errorOf(TypeError, mismatch("The input", cells, "rows of strings, as symbols is given"));
    return cells.map((row, y) => statesOfRow(row, y, list, rule, RangeError));
  }
  if (!isDrawing(cells)) return cells;
  const refusal = (problem: string): Error => errorOf(RangeError, adviseSymbols(problem));
  const letters = [...STATE_LETTERS.slice(0, rule.states)];
  // So O and X mean state 1 only under a rule that has no state of that letter.
  if (rule.states > 2 && letters.slice(1).some((letter) => cells.some((row) => row.includes(letter)))) {
    return cells.map((row, y) => statesOfRow(row, y, letters, rule, refusal));
  }
  // input.ts would refuse these too, but it also serves the calls that have no symbols to advise.
  cells.forEach((row, y) => {
    const found = UNKNOWN_CHARACTER.exec(row);
    if (found) throw refusal(mismatch(`Cell ${found.index} of row ${y}`, found[0], ROW_FORM).message);
  });
  return cells;
}

function isDrawing(cells: unknown): cells is string[] {
  return Array.isArray(cells) && cells.every((row) => typeof row === "string");
}

/** The default read, with a line break between rows. */
export function drawBoard(board: Board, symbols: unknown): string {
  const list = checkSymbols(symbols, board.settings.rule);
  const { width, height } = board.frame;
  const columns = Number(width);
  // A symbol past U+FFFF takes twice the room.
  checkOutputSize("plaintext", (width * (list.some((symbol) => symbol[1]) ? 2n : 1n) + 1n) * height);
  const cells = readBytes(board, undefined);
  let text = "";
  for (let at = 0; at < cells.length; ) {
    const piece: string[] = [];
    for (; at < cells.length && piece.length < PIECE; at++) {
      if (at && at % columns === 0) piece.push("\n");
      const symbol = list[cells[at]];
      if (!symbol) throw badValue("symbols", symbols, "string", `a character for state ${cells[at]}`);
      piece.push(symbol);
    }
    text += piece.join("");
  }
  return text;
}
