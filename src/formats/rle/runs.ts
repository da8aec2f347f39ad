// The items of an RLE file: counts, cells, row ends and comments. Where the cells go is up to the caller.
import type { Advise, Lines } from "../lines.js";
import { MAX_SPAN, spanError } from "../numbers.js";

export const NO_COUNT = -1;

/** How far reading has come. */
export interface Cursor {
  /** The place of the next cell within the box. */
  x: number;
  y: number;
  /** The place of the next character in the text. */
  index: number;
  /** A count that is still waiting for its letter. */
  count: number;
}

interface RunHandler {
  /** Takes each run that is not dead. */
  addRun(x: number, y: number, length: number, state: number): void;
  addComment(comment: string): void;
  /** The state that any further letter stands for, if it is one. A state of two letters moves the cursor to its second. */
  readState?(cursor: Cursor): number | undefined;
  /** For a character that is not known. */
  readonly advise?: Advise;
  /** A faster way through the common items, which moves the cursor past those that it takes. */
  scan?(cursor: Cursor): void;
}

/**
 * Reads from index `start` to the `!`, or to the end of the text, and returns the index after that.
 * @param height The rows that the header promises.
 */
export function readRuns(lines: Lines, start: number, height: number, handler: RunHandler): number {
  const { text } = lines;
  const cursor: Cursor = { x: 0, y: 0, index: start, count: NO_COUNT };
  const here = (): Lines => lines.seek(cursor.index);

  const takeCount = (from: number): number => {
    const length = cursor.count === NO_COUNT ? 1 : cursor.count;
    if (!length) throw here().unexpected("a count of 1 or more", "0");
    if (from + length > MAX_SPAN) throw spanError(here());
    cursor.count = NO_COUNT;
    return length;
  };

  const addRun = (state: number): void => {
    const length = takeCount(cursor.x);
    if (state) handler.addRun(cursor.x, cursor.y, length, state);
    cursor.x += length;
  };

  for (; ; cursor.index++) {
    handler.scan?.(cursor);
    const { index } = cursor;
    const character = text[index];
    if (character === "!") return index + 1;
    if (index === text.length) break;
    if (character === "$") {
      cursor.y += takeCount(cursor.y);
      cursor.x = 0;
    } else if (character === "b" || character === ".") addRun(0);
    else if (character === "o" || character === "A") addRun(1);
    else if (character === "#" && /\s/.test(text[index - 1])) {
      const comment = here().raw.slice(index - lines.start);
      handler.addComment(comment.trimEnd());
      cursor.index += comment.length - 1;
    } else {
      const state = handler.readState?.(cursor);
      if (state) addRun(state);
      else if (character >= "0" && character <= "9") cursor.count = Math.max(cursor.count, 0) * 10 + Number(character);
      else if (!/[\s\u200b\xad]/.test(character))
        throw here().unexpected("a count, b, o, $ or !", character, handler.advise);
    }
  }

  // Many whole files lack the "!".
  const rows = cursor.y + Math.sign(cursor.x);
  if (rows < height) throw lines.cutShort(`it has no "!", and ${rows} of the ${height} rows in its header`);
  if (cursor.count !== NO_COUNT) throw lines.cutShort("it ends after a count");
  return text.length;
}
