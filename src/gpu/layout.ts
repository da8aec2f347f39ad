// A field in the device's memory, and the part of it that each thread steps.
//
// A row is cut into strips of 96 cells, and each is kept in four words, its lanes. Cell x is in lane x mod 4, so a
// cell's neighbours are in the same bit of the lanes beside it, and only the two outer lanes need a shift.
//
// A thread holds a few rows of a strip in registers, with 16 more cells at each side. The 64 threads of a workgroup
// stand one above another, and hold 16 more rows at each end. Those margins go wrong by one cell in each generation,
// so the workgroup can sweep through 16 generations for one trip to memory.
import type { Size } from "../types.js";

/** The generations of a sweep, and so the depth of the margins. */
export const SWEEP = 16;
export const LANES = 4;
export const STRIP = 32 * LANES - 2 * SWEEP;
/** In a workgroup. Even with eight layers, what they pass each other fits the 16 kB that every device has. */
export const THREADS = 64;

/** What one thread holds. */
export interface Stack {
  /** Even, and a divisor of the margin. */
  readonly rows: number;
  readonly layers: number;
}

/** The rows that a workgroup keeps. */
export function spanOf({ rows }: Stack): number {
  return THREADS * rows - 2 * SWEEP;
}

export function workgroupsOf({ width, height }: Size, stack: Stack): number {
  return Math.ceil(width / STRIP) * Math.ceil(height / spanOf(stack));
}

/** The words that hold a field. */
export function wordsOf({ width, height }: Size, { rows, layers }: Stack): number {
  return Math.ceil(width / STRIP) * LANES * layers * rows * Math.ceil(height / rows);
}

/** The same layout for shaders, with what they are all given. */
export function layoutCode({ rows, layers }: Stack): string {
  return /* wgsl */ `
const SWEEP = ${SWEEP}u;
const STRIP = ${STRIP}u;
const THREADS = ${THREADS}u;
const ROWS = ${rows}u;
const LAYERS = ${layers}u;

struct Job {
  firstGroup: u32,
  width: u32,
  height: u32,
  details: vec4u,
}

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage, read> source: array<u32>;
@group(0) @binding(2) var<storage, read_write> result: array<u32>;

fn strips() -> u32 {
  return (job.width + STRIP - 1) / STRIP;
}

fn stacks() -> u32 {
  return (job.height + ROWS - 1) / ROWS;
}

// A cell's word is at columnAt(x) + rowAt(y) + layerAt(layer). Threads that are neighbours read words that are too.
fn columnAt(x: u32) -> u32 {
  return (x / STRIP * 4 + x % 4) * layerAt(LAYERS);
}

fn rowAt(y: u32) -> u32 {
  return y % ROWS * stacks() + y / ROWS;
}

fn layerAt(layer: u32) -> u32 {
  return layer * ROWS * stacks();
}

fn bitOf(x: u32) -> u32 {
  return x % STRIP / 4;
}
`;
}

/** The words of a `Job` after its first. The meaning of the details is up to each shader. */
export function jobOf({ width, height }: Size, details: readonly number[]): number[] {
  return [width, height, 0, ...details];
}
