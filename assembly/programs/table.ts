// Any table rule, interpreted. Cells are copied to the staging area (logic/staging.ts) eight rows at a time, and
// stepped there by a diagram. DATA holds a header, and then the diagram.

import { evaluateGenerations, evaluateTwoStates } from "../logic/decay";
import { SPARE_SQUARE, SQUARE_BYTES, STAGED_ROWS } from "../logic/sizes";
import { ALONE, replaceSquare, stageSquare } from "../logic/square-step";
import { SLOT_BYTES, STAGED, STAGED_BYTES, stage } from "../logic/staging";
import { DATA } from "../memory-map";

@unmanaged
class Header {
  layers: u32;
  states: u32;
  /** Bit 0 is the plane's background in even generations, and bit 1 in odd ones. */
  backgrounds: u32;
}

const DIAGRAM: usize = DATA + offsetof<Header>();

function header(): Header {
  return changetype<Header>(DATA);
}

/** Returns the address of the next eight rows, for each layer in turn. */
function evaluate(backgrounds: u32, parity: u32): usize {
  if (header().layers > 1) return evaluateGenerations(DIAGRAM, header().layers, header().states);
  return evaluateTwoStates(DIAGRAM, (backgrounds & (1 << parity)) !== 0, (backgrounds & (2 >> parity)) !== 0);
}

function stepColumn(from: usize, to: usize, rows: i32, pitch: usize, layerBytes: usize): void {
  const layers = header().layers;
  for (let layer: u32 = 0; layer < layers; layer++) {
    let west = from + layer * layerBytes - pitch - 1;
    for (let row = -1; row <= rows; row++, west += pitch) {
      inline.always(stage(STAGED + layer * SLOT_BYTES, row, v128.load(west), v128.load(west, 1), v128.load(west, 2)));
    }
  }
  let results = evaluate(0, 0);
  for (let layer: u32 = 0; layer < layers; layer++, to += layerBytes, results += STAGED_BYTES) {
    for (let row = 0; row < rows; row++) v128.store(to + row * pitch, v128.load(results + row * 16));
  }
}

export function stepLines(from: usize, to: usize, width: i32, lines: i32, pitch: usize, layerBytes: usize): void {
  for (; lines > 0; lines -= STAGED_ROWS, from += STAGED_ROWS * pitch, to += STAGED_ROWS * pitch) {
    for (let x = 0; x < width; x += 16) stepColumn(from + x, to + x, min(lines, STAGED_ROWS), pitch, layerBytes);
  }
}

function nextSquare(square: usize, around: usize, shift: usize, parity: u32): usize {
  for (let layer: u32 = 0; layer < header().layers; layer++) {
    stageSquare(STAGED + layer * SLOT_BYTES, square + layer * SQUARE_BYTES, around, shift + layer * SQUARE_BYTES);
  }
  return evaluate(header().backgrounds, parity);
}

export function stepSquare(square: usize, around: usize, shift: usize, to: usize, parity: u32, _follows: bool): v128 {
  const next = nextSquare(square, around, shift, parity);
  let changes = i32x4.splat(0);
  for (let offset: usize = 0; offset < header().layers * SQUARE_BYTES; offset += SQUARE_BYTES) {
    changes = v128.or(changes, replaceSquare(to + offset, next + offset));
  }
  return changes;
}

export function advanceSquare(generations: i32, parity: u32): usize {
  let square = SPARE_SQUARE;
  for (; generations > 0; generations--, parity ^= 1) square = nextSquare(square, ALONE, 0, parity);
  return square;
}
