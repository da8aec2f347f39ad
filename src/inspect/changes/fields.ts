// The changes between two fields of one size, from their own bytes. assembly/field/layout.ts says where a cell is.
import type { BasicBoard } from "../../board/board.js";
import type { BasicField } from "../../engines/field/basic.js";
import type { FieldLayout } from "../../engines/field/layout.js";
import { lengthened } from "../../lengthened.js";
import { bitCount, lowestBit, MOST_LAYERS } from "../../quadtree/bitmap.js";
import type { Change } from "../types.js";
import { checkChangeCount } from "./limit.js";

/** Undefined unless both boards are fields with the same layout. */
export function fieldChanges(one: BasicBoard, other: BasicBoard): IterableIterator<Change> | undefined {
  const [from, to] = [one.settings.grid, other.settings.grid];
  if (!from?.isFinite || from.width !== to?.width || from.height !== to.height) return undefined;
  const [before, after] = [one.engine as BasicField, other.engine as BasicField];
  // Reading an empty field for the first time can take the other's workspace.
  wordsOf(after);
  const [old, now] = [wordsOf(before), wordsOf(after)];
  if (old.length !== now.length) return undefined;
  const { layout } = after;
  return new ChangeIterator(
    differingWords(old, now, layout),
    Math.ceil((4 * now.length) / layout.layerBytes),
    layout.lines,
  );
}

function wordsOf(field: BasicField): Int32Array {
  const { buffer, byteOffset, length } = field.bytes();
  return new Int32Array(buffer, byteOffset, length / 4);
}

/** For each word that differs: its x, its line, the bits that differ, and its new value in each layer. */
function differingWords(old: Int32Array, now: Int32Array, layout: FieldLayout): Int32Array {
  const { width, height, lines, pitch, layerBytes } = layout;
  const layerWords = layerBytes >> 2;
  const { length } = now;
  let records = new Int32Array(1024);
  let end = 0;
  let count = 0;
  for (let line = 0; line < lines; line++) {
    // The bands past the last row hold junk, as do the bytes past the last column.
    const bands = Math.imul((1 << Math.ceil((height - line) / lines)) - 1, 0x01010101);
    const first = (line * pitch) >> 2;
    const last = first + ((width - 1) >> 2);
    for (let at = first; at <= last; at++) {
      // With one layer, a loop of its own passes equal words sooner.
      if (length < layerWords) while (at < last && old[at] === now[at]) at++;
      let bits = 0;
      for (let above = at; above < length; above += layerWords) bits |= old[above] ^ now[above];
      bits &= at < last ? bands : bands >>> (8 * (-width & 3));
      if (!bits) continue;
      count += bitCount(bits);
      if (end + 3 + MOST_LAYERS > records.length) records = lengthened(records, 4 * end);
      records[end++] = 4 * (at - first);
      records[end++] = line;
      records[end++] = bits;
      for (let above = at; above < length; above += layerWords) records[end++] = now[above];
    }
    checkChangeCount(count);
  }
  return records.subarray(0, end);
}

/** A generator is slower, as V8 cannot inline one into the caller's loop. */
class ChangeIterator implements IterableIterator<Change> {
  readonly #records: Int32Array;
  readonly #layers: number;
  readonly #lines: number;
  #at = 0;

  constructor(records: Int32Array, layers: number, lines: number) {
    this.#records = records;
    this.#layers = layers;
    this.#lines = lines;
  }

  next(): IteratorResult<Change> {
    const records = this.#records;
    const at = this.#at;
    let value: Change | undefined;
    if (at < records.length) {
      const bit = lowestBit(records[at + 2]);
      let state = 0;
      for (let layer = 0; layer < this.#layers; layer++) state |= ((records[at + 3 + layer] >> bit) & 1) << layer;
      records[at + 2] ^= 1 << bit;
      this.#at += records[at + 2] ? 0 : 3 + this.#layers;
      value = [records[at] + (bit >> 3), records[at + 1] + (bit & 7) * this.#lines, state];
    }
    return { value, done: !value } as IteratorResult<Change>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}
