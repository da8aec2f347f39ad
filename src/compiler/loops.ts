// The loops of assembly/program.ts, written around a rule's circuits. Rows are unrolled, so that every address is a
// register plus a constant, and the gates that neighbouring rows have in common are computed once.
import { LAST_VECTOR, SECOND_SPARE_SQUARE, SPARE_SQUARE, SQUARE_BYTES } from "../../assembly/logic/sizes.js";
import type { LineLayout } from "../programs/program.js";
import { upTo } from "../rules/lists.js";
import type { Rule } from "../rules/rule.js";
import { CELLS, MIDDLE, OR, type RowPair, type Shortcut, XOR } from "./circuit.js";
import {
  type Code,
  callFallback,
  constant,
  doWhile,
  get,
  I32,
  I32_ADD,
  I32_GE_S,
  I32_LT_U,
  I32_SUB,
  I32_XOR,
  I32X4_ADD,
  I32X4_SHL,
  I32X4_SHR_U,
  I32X4_SPLAT,
  ifElse,
  increase,
  loadVector,
  loadWord,
  SHUFFLE,
  set,
  storeVector,
  V128,
  V128_ANY_TRUE,
  V128_OR,
  vectorOp,
  type WasmFunction,
  whileLoop,
} from "./encoding.js";
import { nextRow, type Value, ZEROS } from "./gates.js";
import { Listing } from "./listing.js";

interface CompiledLoop extends WasmFunction {
  /** As for a `Program`, judged from the count of vector instructions. */
  readonly cost: number;
}

/** The numbers of lines that are stepped without a branch. A listing is left out if it would crowd the code cache. */
const HEIGHTS = [16, 8, 4, 2, 1];
const MOST_INSTRUCTIONS = 1200;
const SQUARE_ROWS = 8;
/** The instructions for a row that take as long as the built-in B3/S23 does, in each loop. */
const CONWAY_LINES = 23;
const CONWAY_SQUARES = 37;
const CONWAY_BRICKS = 25;
/** Rows of more instructions than this overflow the registers and the code cache, and run at half the speed. */
const CROWDED_ROW = 100;

function sizesOf({ size }: Listing, rows: number, conway: number): Pick<CompiledLoop, "vectors" | "cost"> {
  return { vectors: size + 1, cost: (size / rows / conway) * (size / rows > CROWDED_ROW ? 2 : 1) };
}

/** The cost lies between the two, and depends on the pattern. */
function withFallback(loop: CompiledLoop, fallback: CompiledLoop): CompiledLoop {
  return { ...loop, fallback, cost: Math.sqrt(loop.cost * fallback.cost) };
}

/** Says whether a shortcut is closed: if any of its higher layers has a 1. `loadsOf` gives the vectors of a layer. */
function isClosed({ layers, circuit }: Shortcut, loadsOf: (layer: number) => Code[]): Code {
  const loads = upTo(circuit.length).slice(layers).flatMap(loadsOf);
  return vectorOp(
    V128_ANY_TRUE,
    loads.reduce((any, load) => vectorOp(V128_OR, any, load)),
  );
}

export function linesLoop([upper, lower, shortcut]: RowPair, layout: LineLayout): CompiledLoop {
  const { pitch, layerBytes } = layout;
  const circuits: RowPair = shortcut ? [shortcut.circuit, shortcut.circuit] : [upper, lower];
  const [from, to, width, lines, , , source, target, end] = upTo(9);
  const column = (height: number): Listing => {
    const listing = new Listing();
    const input = (layer: number, x: number, y: number): Value =>
      listing.value(loadVector(source, layer * layerBytes + (y + 1) * pitch + x));
    for (const row of upTo(height)) {
      for (const [layer, value] of nextRow(listing, circuits, row, input).entries()) {
        listing.code.push(storeVector(target, layer * layerBytes + row * pitch, listing.read(value)));
      }
    }
    return listing;
  };
  const rowSize = column(2).size / 2;
  // Each run of lines starts by adding up two more, so those that end the field are one run too.
  const wanted = [...new Set([...HEIGHTS, layout.lines % HEIGHTS[0] || 1])].sort((one, other) => other - one);
  const heights = wanted.filter((height) => height <= 2 || height * rowSize <= MOST_INSTRUCTIONS);
  const listings = heights.map(column);
  const step = (height: number, { code }: Listing): Code => {
    if (!shortcut) return code;
    const loadsOf = (layer: number): Code[] =>
      upTo(height + 2).flatMap((y) => [0, 2].map((x) => loadVector(source, layer * layerBytes + y * pitch + x)));
    const start = [get(source), constant(pitch + 1), I32_ADD];
    const fallback = callFallback(start, get(target), [16, height, 0, 0].map(constant));
    return ifElse(isClosed(shortcut, loadsOf), [], fallback, code);
  };
  const code = heights.map((height, index) =>
    whileLoop(
      [get(lines), constant(height), I32_GE_S],
      set(source, [get(from), constant(pitch + 1), I32_SUB]),
      set(target, get(to)),
      set(end, [get(to), get(width), I32_ADD]),
      doWhile(
        [step(height, listings[index]), increase(source, 16), increase(target, 16)],
        [get(target), get(end), I32_LT_U],
      ),
      increase(from, height * pitch),
      increase(to, height * pitch),
      increase(lines, -height),
    ),
  );
  const loop = {
    name: "stepLines",
    parameters: 6,
    results: [],
    code,
    ...sizesOf(listings[0], heights[0], CONWAY_LINES),
  };
  return shortcut ? withFallback(loop, linesLoop([upper, lower], layout)) : loop;
}

/**
 * One generation for a square (assembly/logic/square.ts). `squares` are the locals that hold the addresses of the nine
 * around it in reading order, where there are any. Each vector of the result goes to `write`, with its offset.
 */
function squareListing(
  circuits: RowPair,
  rule: Rule,
  parity: number,
  squares: readonly (number | undefined)[],
  write: (listing: Listing, offset: number, value: Value) => void,
): Listing {
  const listing = new Listing();
  const load = (square: number, offset: number): Value => {
    const base = squares[square];
    return base === undefined ? ZEROS : listing.value(loadVector(base, offset));
  };
  const apply = (opcode: number, value: Value, operand: Code, ...immediates: Code[]): Value =>
    listing.value([vectorOp(opcode, listing.read(value), operand), immediates]);

  /** A row of the left, middle or right square. The rows just outside are the far ones, moved by a lane. */
  const rowOf = (layer: number, column: number, row: number): Value => {
    const start = layer * SQUARE_BYTES;
    if (row >= 0 && row < SQUARE_ROWS) return load(column + 3, start + 16 * row);
    const [upper, offset, firstByte] = row < 0 ? [column, start + LAST_VECTOR, 12] : [column + 3, start, 4];
    return apply(
      SHUFFLE,
      load(upper, offset),
      listing.read(load(upper + 3, offset)),
      upTo(16).map((byte) => firstByte + byte),
    );
  };
  const shifted = (layer: number, column: number, row: number): Value => {
    const cells = rowOf(layer, 1, row);
    if (column === 1) return cells;
    const inside = column ? apply(I32X4_SHR_U, cells, constant(1)) : apply(I32X4_ADD, cells, listing.read(cells));
    if (squares[column + 3] === undefined) return inside;
    return listing.gate(OR, inside, apply(column ? I32X4_SHL : I32X4_SHR_U, rowOf(layer, column, row), constant(31)));
  };

  const blinks = rule.period === 2;
  const before = blinks
    ? listing.value(vectorOp(I32X4_SPLAT, constant(0), get(parity), I32_SUB))
    : ZEROS + Number(rule.birthOnZero);
  const after = before + Number(blinks);
  for (const row of upTo(SQUARE_ROWS)) {
    const layers = nextRow(listing, circuits, row, (...place) => listing.gate(XOR, shifted(...place), before));
    for (const [layer, value] of layers.entries())
      write(listing, layer * SQUARE_BYTES + 16 * row, listing.gate(XOR, value, after));
  }
  return listing;
}

export function squaresLoop([upper, lower, shortcut]: RowPair, rule: Rule): CompiledLoop {
  const circuits: RowPair = shortcut ? [shortcut.circuit, shortcut.circuit] : [upper, lower];
  const [square, around, shift, to, parity, , ...neighbors] = upTo(14);
  let changes = ZEROS;
  const squares = [...neighbors.slice(0, MIDDLE), square, ...neighbors.slice(MIDDLE)];
  const listing = squareListing(circuits, rule, parity, squares, (listing, offset, value) => {
    changes = listing.gate(OR, changes, listing.gate(XOR, value, listing.value(loadVector(to, offset))));
    listing.code.push(storeVector(to, offset, listing.read(value)));
  });
  const addresses = neighbors.map((local, index) => set(local, [loadWord(around, 4 * index), get(shift), I32_ADD]));
  const step = [listing.code, listing.read(changes)];
  const loop = { name: "stepSquare", parameters: 6, results: [V128], ...sizesOf(listing, SQUARE_ROWS, CONWAY_SQUARES) };
  if (!shortcut) return { ...loop, code: [addresses, step] };
  // The last row of the squares above, all rows of those that are level, and the first row of those below.
  const rows = [[SQUARE_ROWS - 1], upTo(SQUARE_ROWS), [0]];
  const loadsOf = (layer: number): Code[] =>
    squares.flatMap((base, at) =>
      rows[Math.floor(at / 3)].map((row) => loadVector(base, layer * SQUARE_BYTES + 16 * row)),
    );
  const code = [addresses, ifElse(isClosed(shortcut, loadsOf), [V128], callFallback(upTo(6).map(get)), step)];
  return withFallback({ ...loop, code }, squaresLoop([upper, lower], rule));
}

export function bricksLoop(circuits: RowPair, rule: Rule): CompiledLoop {
  const [generations, parity, square, to] = upTo(4);
  const squares = upTo(CELLS).map((cell) => (cell === MIDDLE ? square : undefined));
  const listing = squareListing(circuits, rule, parity, squares, (listing, offset, value) => {
    listing.code.push(storeVector(to, offset, listing.read(value)));
  });
  const code = [
    set(square, constant(SPARE_SQUARE)),
    whileLoop(
      get(generations),
      set(to, [constant(SPARE_SQUARE + SECOND_SPARE_SQUARE), get(square), I32_SUB]),
      listing.code,
      set(square, get(to)),
      set(parity, [get(parity), constant(1), I32_XOR]),
      increase(generations, -1),
    ),
    get(square),
  ];
  return {
    name: "advanceSquare",
    parameters: 2,
    results: [I32],
    code,
    ...sizesOf(listing, SQUARE_ROWS, CONWAY_BRICKS),
  };
}
