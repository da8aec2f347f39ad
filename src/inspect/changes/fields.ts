// The changes between two fields of one size, from their own bytes. assembly/field/layout.ts says where a cell is.
import type { BasicBoard } from "../../board/board.js";
import type { BasicField } from "../../engines/field/basic.js";
import type { FieldLayout } from "../../engines/field/layout.js";
import { lengthened } from "../../lengthened.js";
import { bitCount, lowestBit } from "../../quadtree/bitmap.js";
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
  return listChanges(differingWords(old, now, layout), Math.ceil((4 * now.length) / layout.layerBytes), layout.lines);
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
    for (let x = 0, at = (line * pitch) >> 2; x < width; x += 4, at++) {
      let bits = old[at] ^ now[at];
      for (let above = at + layerWords; above < length; above += layerWords) bits |= old[above] ^ now[above];
      if (!bits) continue;
      bits &= bands >>> (8 * Math.max(x + 4 - width, 0));
      count += bitCount(bits);
      if (end + 11 > records.length) records = lengthened(records, 2 * end);
      records[end++] = x;
      records[end++] = line;
      records[end++] = bits;
      for (let above = at; above < length; above += layerWords) records[end++] = now[above];
    }
    checkChangeCount(count);
  }
  return records.subarray(0, end);
}

function* listChanges(records: Int32Array, layers: number, lines: number): Generator<Change> {
  for (let at = 0; at < records.length; at += 3 + layers) {
    for (let bits = records[at + 2]; bits; bits &= bits - 1) {
      const bit = lowestBit(bits);
      let state = 0;
      for (let layer = 0; layer < layers; layer++) state |= ((records[at + 3 + layer] >> bit) & 1) << layer;
      yield [records[at] + (bit >> 3), records[at + 1] + (bit & 7) * lines, state];
    }
  }
}
