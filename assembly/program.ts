// What an engine knows of the rule. A program is a module of its own, which shares the engine's memory and exports
// whole loops. JavaScript (src/programs/program.ts) puts them in the function table, and fills in this header.
import { RULE } from "./memory-map";

@unmanaged
class Rule {
  layers: u32;
  radius: i32;
  boardStart: usize;
  /** Whether the program has `stepPatch`, in place of the other loops. */
  isWide: u32;
  /** Whether the rule is B3/S23, for which tiles have a shortcut. */
  isConway: u32;
}

export function rule(): Rule {
  return changetype<Rule>(RULE);
}

/** The first address past the program's data, a multiple of 64. It is the same for all the programs of one rule. */
export function boardStart(): usize {
  return rule().boardStart;
}

/**
 * One generation for `lines` lines of a field (field/layout.ts), each `width` bytes rounded up to 16. It reads a
 * byte past each side and a line past each end. Layer p is p × `layerBytes` further on, in both buffers.
 */
export function stepLines(from: usize, to: usize, width: i32, lines: i32, pitch: usize, layerBytes: usize): void {
  call_indirect<void>(1, from, to, width, lines, pitch, layerBytes);
}

/**
 * One generation for a square (logic/square.ts), whose layers are side by side. `around` lists eight addresses, and
 * the neighbouring squares lie `shift` bytes past them. Returns the union of the changes to `to`, over its vectors
 * and layers. `parity` is that of the generation being read, which matters under birth on 0.
 * `follows` may be set if the square came from stepping what `to` holds, which lets a program skip settled cells.
 */
export function stepSquare(
  square: usize,
  around: usize,
  shift: usize,
  to: usize,
  parity: u32,
  follows: bool = false,
): v128 {
  return call_indirect<v128>(2, square, around, shift, to, parity, follows);
}

/** Steps SPARE_SQUARE with nothing around it, so each generation spoils one more ring. Returns the result's address. */
export function advanceSquare(generations: i32, parity: u32): usize {
  return call_indirect<usize>(3, generations, parity);
}

/** One generation for a sector in the patch (patch.ts), under a wide rule. */
export function stepPatch(width: i32, height: i32): void {
  call_indirect<void>(4, width, height);
}
