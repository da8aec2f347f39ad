// Shaders that move an area (assembly/field/areas.ts) between the processor's bytes and the device's layout.
// Each thread gathers one word, a cell at a time. That is slow beside stepping, but quick beside the bus.
import { BANDS } from "../engines/field/layout.js";

/** About what a thread of either does. */
export const PACKING_OPERATIONS = 500;

/** The details of their jobs are the area's x, line, width and lines. */
export const PACKING_CODE = /* wgsl */ `
const BANDS = ${BANDS}u;

fn lines() -> u32 {
  return (job.height + BANDS - 1) / BANDS;
}

// For a position that is less than one lap too far.
fn wrapped(position: u32, size: u32) -> u32 {
  return select(position, position - size, position >= size);
}

@compute @workgroup_size(THREADS)
fn pack(@builtin(global_invocation_id) id: vec3u) {
  let area = job.details;
  let index = job.firstGroup * THREADS + id.x;
  if (4 * index >= area.z * area.w * LAYERS) { return; }
  var word = 0u;
  for (var byte = 0u; byte < 4; byte++) {
    let row = (4 * index + byte) / area.z;
    let x = wrapped(area.x + (4 * index + byte) % area.z, job.width);
    let column = columnAt(x) + layerAt(row % LAYERS);
    var bit = 8 * byte;
    for (var y = wrapped(area.y + row / LAYERS, lines()); y < job.height; y += lines()) {
      word |= ((source[column + rowAt(y)] >> bitOf(x)) & 1) << bit;
      bit++;
    }
  }
  result[index] = word;
}

@compute @workgroup_size(THREADS)
fn unpack(@builtin(global_invocation_id) id: vec3u) {
  let area = job.details;
  let index = job.firstGroup * THREADS + id.x;
  let lanes = 4 * strips();
  let left = index % lanes / 4 * STRIP + index % 4;
  let layer = index / lanes % LAYERS;
  let y = index / lanes / LAYERS;
  let line = wrapped(y % lines() + lines() - area.y, lines());
  let first = wrapped(left + job.width - area.x, job.width);
  let isBeside = first >= area.z && first + STRIP <= job.width;
  if (y >= job.height || line >= area.w || isBeside) { return; }
  let at = columnAt(left) + rowAt(y) + layerAt(layer);
  let band = y / lines();
  var word = result[at];
  for (var x = left; x < min(left + STRIP, job.width); x += 4) {
    let along = wrapped(x + job.width - area.x, job.width);
    if (along >= area.z) { continue; }
    let byte = (line * LAYERS + layer) * area.z + along;
    word = insertBits(word, source[byte / 4] >> (byte % 4 * 8 + band), bitOf(x), 1);
  }
  result[at] = word;
}
`;
