// Any function of nine cells, as a binary decision diagram evaluated from the bottom up on the staged rows.
//
// A diagram is nine levels, one per cell of the neighbourhood:
//   the cell's row (−1 to 1), its column (−1 to 1), a count of nodes, then for each node (ifDead, ifAlive),
// and at last the node that is the answer. Nodes are numbered in order, after 0 (dead) and 1 (alive).
// Each is evaluated for eight vectors at once, which hides the cost of interpreting it.
import { SIDE_BYTES } from "./sizes";
import { AFTER_RESULTS, STAGED_BYTES } from "./staging";

const LEVELS = 9;
const VALUES: usize = AFTER_RESULTS;

function valuesOf(node: usize): usize {
  return VALUES + node * STAGED_BYTES;
}

function choose(value: usize, ifDead: usize, ifAlive: usize, offset: usize, cells: v128): void {
  v128.store(value + offset, v128.bitselect(v128.load(ifAlive + offset), v128.load(ifDead + offset), cells));
}

/** Returns the address of the eight next rows. */
export function evaluateDiagram(diagram: usize, slot: usize): usize {
  for (let offset: usize = 0; offset < STAGED_BYTES; offset += 16) {
    v128.store(valuesOf(0) + offset, i32x4.splat(0));
    v128.store(valuesOf(1) + offset, i32x4.splat(-1));
  }
  let word = diagram;
  let value = valuesOf(2);
  for (let level = 0; level < LEVELS; level++) {
    const cells = slot + load<i32>(word) * 16 + load<i32>(word, 4) * SIDE_BYTES;
    const end = word + 12 + load<u32>(word, 8) * 8;
    const row0 = v128.load(cells);
    const row1 = v128.load(cells, 16);
    const row2 = v128.load(cells, 32);
    const row3 = v128.load(cells, 48);
    const row4 = v128.load(cells, 64);
    const row5 = v128.load(cells, 80);
    const row6 = v128.load(cells, 96);
    const row7 = v128.load(cells, 112);
    for (word += 12; word < end; word += 8, value += STAGED_BYTES) {
      const ifDead = valuesOf(load<u32>(word));
      const ifAlive = valuesOf(load<u32>(word, 4));
      choose(value, ifDead, ifAlive, 0, row0);
      choose(value, ifDead, ifAlive, 16, row1);
      choose(value, ifDead, ifAlive, 32, row2);
      choose(value, ifDead, ifAlive, 48, row3);
      choose(value, ifDead, ifAlive, 64, row4);
      choose(value, ifDead, ifAlive, 80, row5);
      choose(value, ifDead, ifAlive, 96, row6);
      choose(value, ifDead, ifAlive, 112, row7);
    }
  }
  return valuesOf(load<u32>(word));
}
