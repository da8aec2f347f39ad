// The hot loop of RLE parsing. It makes no calls and keeps to 32-bit integers, so that it compiles to tight code,
// and it returns at the end of every row, so that a cold engine can swap that code in early.
import { blankArray } from "../../slab.js";
import { type Cursor, NO_COUNT } from "./runs.js";

// What a character is. A dead cell is 0, so the kind of a cell is also its bit.
const ALIVE = 1;
const DIGIT = 2;
const SPACE = 3;
const OTHER = 4;
const CHARACTERS = ["b.", "oA", "0123456789", " \t\r\n"];

const ZERO = 48;
/** Larger counts are left to the caller, before they can overflow. */
const MAX_COUNT = 1 << 24;
const MAX_COLUMN = 4096;

/** Exact for ASCII; any other character gives bytes past it. Jest's jsdom environment has no TextEncoder. */
function encode(text: string): Uint8Array {
  if (globalThis.TextEncoder) return new TextEncoder().encode(text);
  return new Uint8Array(text.length).map((_, index) => Math.min(text.charCodeAt(index), 255));
}

export class RunScanner {
  /** The cells of the last scan, 32 to a word. */
  readonly words: Int32Array = blankArray(Int32Array, MAX_COLUMN / 32 + 1);
  /** Where in `words` the last scan stopped. */
  column = 0;
  /** A byte for each character of the text, since bytes are read twice as fast. */
  readonly #codes: Uint8Array;
  readonly #kinds = blankArray(Uint8Array, 256).fill(OTHER);

  constructor(text: string) {
    const codes = encode(text);
    this.#codes = codes.length === text.length ? codes : encode(text.replace(/[\x80-\uffff]/g, "?"));
    CHARACTERS.forEach((characters, kind) => {
      for (const character of characters) this.#kinds[character.charCodeAt(0)] = kind;
    });
  }

  /** Reads runs of under 32 cells into `words`, from `column` on. Moves the cursor to the first character left. */
  scan(cursor: Cursor, column: number): void {
    const codes = this.#codes;
    const kinds = this.#kinds;
    const { words } = this;
    this.column = column;
    words[0] = 0;
    if (cursor.count > MAX_COUNT) return;
    let index = cursor.index | 0;
    let count = cursor.count | 0;
    let bits = 0;
    for (const end = codes.length; index < end; index++) {
      const kind = kinds[codes[index]];
      if (kind <= ALIVE) {
        // The kind serves as a mask, because no processor could predict a branch on the cells of a soup.
        const length = count < 0 ? 1 : count;
        if (length === 0 || length > 31 || column >= MAX_COLUMN) break;
        const run = ~(-1 << length) & (0 - kind);
        const offset = column & 31;
        bits |= run << offset;
        if (offset + length > 31) {
          words[column >> 5] = bits;
          bits = run >> (32 - offset);
        }
        column += length;
        count = NO_COUNT;
      } else if (kind === DIGIT && count <= MAX_COUNT) count = (count < 0 ? 0 : count * 10) + codes[index] - ZERO;
      else if (kind !== SPACE) break;
    }
    words[column >> 5] = bits;
    this.column = column;
    cursor.index = index;
    cursor.count = count;
  }
}
