// A rule's shader. It serves fields of every size and boundary, so that it is compiled and checked only once.
import type { RowPair } from "../compiler/circuit.js";
import { upTo } from "../rules/lists.js";
import { GenerationCode, rowName } from "./generation-code.js";
import { LANES, layoutCode, type Stack, SWEEP, spanOf } from "./layout.js";
import { PACKING_CODE } from "./packing-code.js";

export interface Shader extends Stack {
  /** With the entry points `sweep`, `pack` and `unpack`. */
  readonly code: string;
  /** What one thread does in a whole sweep, on single words. */
  readonly operations: number;
}

/** More rows share more of their sums, but a thread that holds too many words runs out of registers. */
const MOST_WORDS = 48;
/** For a generation. More would crowd the instruction cache, and be slow to compile. */
const MOST_OPERATIONS = 4000;
/** A word is gathered from its own strip and the two beside it. */
export const PIECES = 3;
/** Each piece takes an address, a load and four gates. Storing the word takes a shift, an address and the store. */
const MOVING_OPERATIONS = 6 * PIECES + 3;
/** About what a thread spends on finding its place. */
const PLACING_OPERATIONS = 400;

export function shaderOf(circuits: RowPair): Shader {
  const layers = circuits[0].length;
  const fits = (rows: number): boolean =>
    rows * layers * LANES <= MOST_WORDS && new GenerationCode(circuits, rows).operations <= MOST_OPERATIONS;
  const stack = { rows: [8, 4].find(fits) ?? 2, layers };
  const generation = new GenerationCode(circuits, stack.rows);
  // Two rows go to the neighbours, and two come from them.
  const exchange = 4 * layers * LANES;
  const moving = stack.rows * layers * LANES * MOVING_OPERATIONS;
  return {
    ...stack,
    code: layoutCode(stack) + PACKING_CODE + sweepCode(stack, generation.lines),
    operations: SWEEP * (generation.operations + exchange) + moving + PLACING_OPERATIONS,
  };
}

/** The details of its job are the generations, whether the field wraps, and the state of its wall. */
function sweepCode(stack: Stack, generation: readonly string[]): string {
  const { rows, layers } = stack;
  const each = (count: number, line: (index: number) => string): string => upTo(count).map(line).join("\n");
  const eachRow = (line: (name: string, row: number, layer: number) => string): string =>
    each(rows, (row) => each(layers, (layer) => line(rowName(row, layer), row, layer)));

  return /* wgsl */ `
const LANES = vec4u(0, 1, 2, 3);
const MARGIN_BITS = vec4(SWEEP / 4);

var<workgroup> firstRows: array<array<vec4u, THREADS>, LAYERS>;
var<workgroup> lastRows: array<array<vec4u, THREADS>, LAYERS>;

fn lowBits(count: vec4u) -> vec4u {
  return select((vec4(1u) << count) - 1, ~vec4u(), count >= vec4(32));
}

// Where a margin starts, on a torus.
fn before(position: u32, size: u32) -> u32 {
  return (position + size - SWEEP % size) % size;
}

// Division is slow, and seldom needed.
fn wrappedLanes(x: vec4u) -> vec4u {
  if (all(x < vec4(job.width))) { return x; }
  return x % job.width;
}

fn load(at: vec4u) -> vec4u {
  return vec4(source[at.x], source[at.y], source[at.z], source[at.w]);
}

fn store(at: vec4u, cells: vec4u) {
  result[at.x] = cells.x;
  result[at.y] = cells.y;
  result[at.z] = cells.z;
  result[at.w] = cells.w;
}

fn columnsAt(x: vec4u) -> vec4u {
  return vec4(columnAt(x.x), columnAt(x.y), columnAt(x.z), columnAt(x.w));
}

fn walled(cells: vec4u, y: u32, inside: vec4u, wall: u32) -> vec4u {
  let kept = select(vec4u(), inside, y < job.height);
  return (cells & kept) | (~kept * wall);
}

@compute @workgroup_size(THREADS)
fn sweep(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
  let group = job.firstGroup + id.x;
  let left = group % strips() * STRIP;
  let start = group / strips() * ${spanOf(stack)} + thread * ROWS;
  // Above the field, this goes round to a number that is past it too.
  let top = start - SWEEP;

  // Every field is read as a torus. Each lane comes in pieces, which end where a strip or the field does.
  var y = before(start, job.height);
${each(rows, (row) => `let at${row} = rowAt(y); y = wrapped(y + 1, job.height);`)}
${eachRow((name) => `var ${name}: vec4u;`)}
  var x = wrappedLanes(before(left, job.width) + LANES);
  for (var filled = vec4u(); any(filled < vec4(32)); ) {
    let bit = vec4(bitOf(x.x), bitOf(x.y), bitOf(x.z), bitOf(x.w));
    let count = min(min(STRIP / 4 - bit, (job.width - x + 3) / 4), 32 - filled);
    let piece = lowBits(count) << filled;
    let columns = columnsAt(x);
${eachRow((name, row, layer) => `${name} |= ((load(columns + (at${row} + layerAt(${layer}))) >> bit) << filled) & piece;`)}
    filled += count;
    x = wrappedLanes(x + 4 * count);
  }

  let inside = lowBits(MARGIN_BITS + (job.width - left + 3 - LANES) / 4) & ~select(vec4u(), lowBits(MARGIN_BITS), left == 0);
  let isAtWall = job.details.y == 0 && (any(~inside != vec4u()) || top >= job.height || top + ROWS > job.height);
  for (var generation = 0u; generation < job.details.x; generation++) {
    if (isAtWall) {
${eachRow((name, row, layer) => `${name} = walled(${name}, top + ${row}, inside, ${layer ? 0 : "job.details.z"});`)}
    }
${each(layers, (layer) => `firstRows[${layer}][thread] = ${rowName(0, layer)};`)}
${each(layers, (layer) => `lastRows[${layer}][thread] = ${rowName(rows - 1, layer)};`)}
    workgroupBarrier();
${each(layers, (layer) => `let ${rowName(-1, layer)} = lastRows[${layer}][(thread - 1) % THREADS];`)}
${each(layers, (layer) => `let ${rowName(rows, layer)} = firstRows[${layer}][(thread + 1) % THREADS];`)}
    workgroupBarrier();
${generation.join("\n")}
  }

  if (thread < SWEEP / ROWS || thread >= THREADS - SWEEP / ROWS || top >= job.height) { return; }
  let columns = columnsAt(left + LANES) + rowAt(top);
${eachRow((name, row, layer) => `store(columns + (rowAt(${row}) + layerAt(${layer})), ${name} >> MARGIN_BITS);`)}
}
`;
}
