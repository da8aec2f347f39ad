// The cells of an RLE file. The scanner takes the common items; rows, long runs, states and faults are handled here.
import { LEAF_SIZE } from "../../quadtree/bitmap.js";
import { RunBuilder } from "../../quadtree/runs.js";
import type { Shape } from "../../quadtree/shape.js";
import { type FileRule, takeRule } from "../file-rule.js";
import type { Lines } from "../lines.js";
import { MAX_SPAN, spanError } from "../numbers.js";
import { isStateLetter, LETTER_COUNT, stateOfLetters } from "../state-letters.js";
import { ALIVE, DEAD, NO_COUNT, RunScanner } from "./scanner.js";

interface RunOptions {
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
export function readRuns(lines: Lines, start: number, options: RunOptions): { shape: Shape; end: number } {
  const { text } = lines;
  const { left, top, height, rule, comments } = options;
  const builder = new RunBuilder(options.maxLeaves);
  const scanner = new RunScanner(text);
  // The place of the next cell within the box, and of the next character in the text.
  let [x, y, index] = [0, 0, start];

  const takeCount = (): number => {
    const { count } = scanner;
    if (count === 0) throw lines.seek(index).unexpected("a count of 1 or more", "0");
    scanner.count = NO_COUNT;
    const length = count === NO_COUNT ? 1 : count;
    if ((text[index] === "$" ? y : x) + length > MAX_SPAN) throw spanError(lines.seek(index));
    return length;
  };

  const addRun = (state: number): void => {
    const fault = rule.stateFault(state);
    if (fault) throw lines.seek(index).error(fault);
    const length = takeCount();
    builder.addRun(left + x, top + y, length, state);
    x += length;
  };

  for (; ; index++) {
    const offset = (left + x) & 31;
    index = scanner.scan(index, offset);
    for (let column = 0; column < scanner.column; column += LEAF_SIZE) {
      builder.addBits(left + x - offset + column, top + y, scanner.words[column >> 5]);
    }
    x += scanner.column - offset;
    if (x > MAX_SPAN) throw spanError(lines.seek(index));

    const character = text[index];
    if (character === "!") return { shape: builder.build(), end: index + 1 };
    if (index === text.length) break;
    if (character === "$") [x, y] = [0, y + takeCount()];
    else if (character === "b" || character === ".") addRun(DEAD);
    else if (character === "o") addRun(ALIVE);
    else if (character >= "0" && character <= "9") scanner.count = Math.max(scanner.count, 0) * 10 + Number(character);
    else if (isStateLetter(character)) addRun(stateOfLetters(character));
    else if (character >= "p" && character <= "z") {
      // These are prefixes of the high states. Alone, they are live cells that a synthesis marks as special.
      if (isStateLetter(text[index + 1])) addRun(stateOfLetters(character + text[++index]));
      else if (!/^\s+[A-X]/.test(text.slice(index + 1)) || rule.stateFault(LETTER_COUNT + 1)) addRun(ALIVE);
      else throw lines.seek(index).unexpected("a letter A to X straight after it", character);
    } else if (character === "#" && /\s/.test(text[index - 1])) {
      const comment = lines.seek(index).raw.slice(index - lines.start);
      if (takeRule([comment.trim()], {})) throw lines.error("A rule is among the cells. Move it above them.");
      comments.push(comment.trimEnd());
      index += comment.length - 1;
    } else if (!/[\s\u200b\xad]/.test(character))
      throw lines.seek(index).unexpected("a count, b, o, $ or !", character);
  }

  // Many whole files lack the "!".
  const rows = y + Math.sign(x);
  if (rows < height) throw lines.cutShort(`it has no "!", and ${rows} of the ${height} rows in its header`);
  if (scanner.count !== NO_COUNT) throw lines.cutShort("it ends after a count");
  return { shape: builder.build(), end: index };
}
