// The cells of an RLE file. The scanner takes the common items; rows, long runs, states and faults are handled here.
import { checkLeafCount, ShapeBuilder } from "../tree/builder.js";
import type { Shape } from "../tree/shape.js";
import { LEAF_SIZE } from "../tree/tree.js";
import { MAX_SPAN, spanError, stateFault } from "./fields.js";
import type { Lines } from "./lines.js";
import { ALIVE, DEAD, NO_COUNT, RunScanner } from "./rle-scanner.js";

const CAPITAL_A = 65;
const SMALL_P = 112;
const STATE_LETTERS = 24;

/** Runs this long are set aside, so that a few bytes cannot claim much memory before the total is checked. */
const LONG_RUN = 128;

interface Run {
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

/** Reads from index `start` to `!` or the end, with the top-left of the box at (left, top). */
export function readRuns(lines: Lines, start: number, left: number, top: number, states: number): Shape {
  const reader = new RunReader(lines, left, top, states);
  for (let index = start; index < lines.text.length; ) index = reader.readOther(reader.readPlain(index));
  return reader.finish();
}

class RunReader {
  readonly #builder = new ShapeBuilder();
  readonly #longRuns: Run[] = [];
  readonly #scanner: RunScanner;
  readonly #lines: Lines;
  readonly #left: number;
  readonly #top: number;
  readonly #states: number;
  /** The place of the next cell within the box. */
  #x = 0;
  #y = 0;

  constructor(lines: Lines, left: number, top: number, states: number) {
    this.#scanner = new RunScanner(lines.text);
    this.#lines = lines;
    this.#left = left;
    this.#top = top;
    this.#states = states;
  }

  /** Stores what the scanner can take, and returns the index of the first character that needs more care. */
  readPlain(start: number): number {
    const scanner = this.#scanner;
    const x = this.#left + this.#x;
    const offset = x & 31;
    const index = scanner.scan(start, offset);
    this.#moveTo(this.#x + scanner.column - offset, this.#y, index);
    for (let column = 0; column < scanner.column; column += LEAF_SIZE) {
      this.#builder.addBits(x - offset + column, this.#top + this.#y, scanner.words[column >> 5]);
    }
    return index;
  }

  /** Reads the one item at this index, and returns the index after it. */
  readOther(index: number): number {
    const lines = this.#lines;
    const { text } = lines;
    const character = text[index];
    if (index === text.length) return index;
    if (character === "!") {
      this.#scanner.count = NO_COUNT;
      return text.length;
    }
    const code = text.charCodeAt(index);
    if (character === "$") this.#moveTo(0, this.#y + this.#takeCount(index), index);
    else if (character === "b" || character === ".") this.#addRun(DEAD, index);
    else if (character === "o") this.#addRun(ALIVE, index);
    else if (character >= "0" && character <= "9") this.#addDigit(Number(character));
    else if (isStateLetter(code)) this.#addState(code - CAPITAL_A + 1, index);
    else if (character >= "p" && character <= "z") {
      // These are prefixes of the high states. Alone, they are live cells that a synthesis marks as special.
      const next = text.charCodeAt(index + 1);
      if (isStateLetter(next)) this.#addState((code - SMALL_P + 1) * STATE_LETTERS + next - CAPITAL_A + 1, ++index);
      else if (this.#states > STATE_LETTERS) throw lines.seek(index).unexpected("a letter A to X after it", character);
      else this.#addRun(ALIVE, index);
    } else if (character === "#" && /\s/.test(text[index - 1])) return lines.seek(index).end;
    else if (!/[\s\u200b\xad]/.test(character)) throw lines.seek(index).unexpected("a count, b, o, $ or !", character);
    return index + 1;
  }

  finish(): Shape {
    const lines = this.#lines;
    if (this.#scanner.count !== NO_COUNT) throw lines.seek(lines.text.length - 1).error("The file ends after a count.");
    checkLeafCount(leavesUnder(this.#longRuns));
    for (const { x, y, length } of this.#longRuns) this.#builder.addRun(x, y, length);
    return this.#builder.build();
  }

  #addState(state: number, index: number): void {
    const fault = stateFault(state, this.#states);
    if (fault) throw this.#lines.seek(index).error(fault);
    this.#addRun(state & 1, index);
  }

  #addRun(kind: number, index: number): void {
    const x = this.#left + this.#x;
    const y = this.#top + this.#y;
    const length = this.#takeCount(index);
    this.#moveTo(this.#x + length, this.#y, index);
    if (kind === DEAD) return;
    if (length < LONG_RUN) this.#builder.addRun(x, y, length);
    else this.#longRuns.push({ x, y, length });
  }

  #addDigit(digit: number): void {
    this.#scanner.count = Math.max(this.#scanner.count, 0) * 10 + digit;
  }

  #takeCount(index: number): number {
    const count = this.#scanner.count;
    if (count === 0) throw this.#lines.seek(index).unexpected("a count of 1 or more", "0");
    this.#scanner.count = NO_COUNT;
    return count === NO_COUNT ? 1 : count;
  }

  #moveTo(x: number, y: number, index: number): void {
    if (x > MAX_SPAN || y > MAX_SPAN) throw spanError(this.#lines.seek(index));
    this.#x = x;
    this.#y = y;
  }
}

function isStateLetter(code: number): boolean {
  return code >= CAPITAL_A && code < CAPITAL_A + STATE_LETTERS;
}

/** How many leaves the runs touch. Sorts them by their row of leaves, and from left to right within it. */
function leavesUnder(runs: Run[]): number {
  const leafOf = (coordinate: number): number => Math.floor(coordinate / LEAF_SIZE);
  runs.sort((one, other) => leafOf(one.y) - leafOf(other.y) || one.x - other.x);
  let leaves = 0;
  let row = Number.NaN;
  let covered = 0;
  for (const { x, y, length } of runs) {
    const first = leafOf(y) === row ? Math.max(covered, leafOf(x)) : leafOf(x);
    row = leafOf(y);
    covered = Math.max(first, leafOf(x + length - 1) + 1);
    leaves += covered - first;
  }
  return leaves;
}
