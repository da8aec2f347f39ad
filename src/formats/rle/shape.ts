// The cells of an RLE file as a Shape, in any number of states. The scanner takes the common items.
import { LEAF_SIZE } from "../../quadtree/bitmap.js";
import { RunBuilder } from "../../quadtree/runs.js";
import type { Shape } from "../../quadtree/shape.js";
import { type FileRule, takeRule } from "../file-rule.js";
import type { Lines } from "../lines.js";
import { MAX_SPAN, spanError } from "../numbers.js";
import { isStateLetter, LETTER_COUNT, stateOfLetters } from "../state-letters.js";
import { type Cursor, readRuns } from "./runs.js";
import { RunScanner } from "./scanner.js";

interface ShapeOptions {
  /** Where the top-left of the box goes. */
  readonly left: number;
  readonly top: number;
  /** The rows that the header promises. */
  readonly height: number;
  readonly rule: FileRule;
  readonly maxLeaves?: number;
  /** Gains the comments among the cells. */
  readonly comments: string[];
}

/** Reads from index `start` to the `!`, or to the end of the text. `end` is the index after that. */
export function readShape(lines: Lines, start: number, options: ShapeOptions): { shape: Shape; end: number } {
  const { left, top, height, rule, comments } = options;
  const builder = new RunBuilder(options.maxLeaves);
  const scanner = new RunScanner(lines.text);
  const end = readRuns(lines, start, height, {
    addRun(x, y, length, state) {
      // Most runs of a file with many states are one cell, which has a quicker way in.
      if (length === 1) builder.addCell(left + x, top + y, state);
      else builder.addRun(left + x, top + y, length, state);
    },
    addComment(comment) {
      if (takeRule([comment], {})) throw lines.error("A rule is among the cells. Move it above them.");
      comments.push(comment);
    },
    readState(cursor) {
      const state = readLetters(lines, cursor, rule);
      const fault = state && rule.stateFault(state);
      if (fault) throw lines.seek(cursor.index).error(fault);
      return state;
    },
    scan(cursor) {
      const { x, y } = cursor;
      const offset = (left + x) & 31;
      scanner.scan(cursor, offset);
      for (let column = 0; column < scanner.column; column += LEAF_SIZE) {
        builder.addBits(left + x - offset + column, top + y, scanner.words[column >> 5]);
      }
      cursor.x += scanner.column - offset;
      if (cursor.x > MAX_SPAN) throw spanError(lines.seek(cursor.index));
    },
  });
  return { shape: builder.build(), end };
}

function readLetters(lines: Lines, cursor: Cursor, rule: FileRule): number | undefined {
  const { text } = lines;
  const { index } = cursor;
  const character = text[index];
  if (isStateLetter(character)) return stateOfLetters(character);
  if (character < "p" || character > "z") return undefined;
  // These are prefixes of the high states. Alone, they are live cells that a synthesis marks as special.
  if (isStateLetter(text[index + 1])) return stateOfLetters(character + text[++cursor.index]);
  if (!/^\s+[A-X]/.test(text.slice(index + 1)) || rule.stateFault(LETTER_COUNT + 1)) return 1;
  throw lines.seek(index).unexpected("a letter A to X straight after it", character);
}
