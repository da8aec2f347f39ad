// HROT notation with weights, the string of a rule with a kernel: R1,C2,S2-3,B3,NW111101111.
// The weights are sign and magnitude in hexadecimal, all of one digit or all of two.
import { MAX_RADIUS, trimmedKernel } from "./kernels.js";
import { malformed, unsupported } from "./refusals.js";
import type { Counts, Kernel } from "./rule.js";

const HROT = /^r(\d+),c(\d+),s([-\d,]*),b([-\d,]*)(?:,n(.)(.*))?$/i;

function signBit(digits: number): number {
  return digits === 1 ? 0x8 : 0x80;
}

export function readHrot(text: string): { kernel: Kernel; counts: Counts } | undefined {
  const match = HROT.exec(text);
  if (!match) return undefined;
  const [, radius, states, survival, birth, letter = "M", hex] = match;
  if (Number(states) > 2) throw unsupported("HROT rules with more than 2 states", text);
  if (letter.toUpperCase() !== "W")
    throw unsupported(`HROT rules with neighbourhood N${letter}, rather than NW,`, text);
  const weights = readWeights(text, Number(radius), hex);
  const most = weights.reduce((sum, weight) => sum + Math.max(weight, 0), 0);
  return {
    kernel: trimmedKernel(weights),
    counts: { birth: readRanges(text, birth, most), survival: readRanges(text, survival, most) },
  };
}

function readWeights(text: string, radius: number, hex: string): number[] {
  if (radius < 1 || radius > MAX_RADIUS) throw malformed(text, `an HROT range from R1 to R${MAX_RADIUS}`);
  if (hex.includes(",")) throw unsupported("HROT rules with state weights", text);
  const length = (2 * radius + 1) ** 2;
  const digits = hex.length / length;
  if ((digits !== 1 && digits !== 2) || /[^\da-f]/i.test(hex)) {
    throw malformed(text, `${length} or ${2 * length} hexadecimal digits after NW`);
  }
  return Array.from({ length }, (_, at) => {
    const code = Number.parseInt(hex.slice(at * digits, (at + 1) * digits), 16);
    return code < signBit(digits) ? code : signBit(digits) - code;
  });
}

function readRanges(text: string, list: string, most: number): number[] {
  const listed = new Uint8Array(most + 1);
  for (const range of list ? list.split(",") : []) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
    if (!(Number(first) <= Number(last) && Number(last) <= most)) {
      throw malformed(text, `counts and ascending ranges from 0 to ${most}`);
    }
    listed.fill(1, Number(first), Number(last) + 1);
  }
  return [...listed.keys()].filter((count) => listed[count]);
}

/** The counts must be ascending. */
export function formatHrot({ radius, weights }: Kernel, { birth, survival }: Counts): string {
  const digits = weights.every((weight) => Math.abs(weight) < signBit(1)) ? 1 : 2;
  const codes = Array.from(weights, (weight) => (weight < 0 ? signBit(digits) - weight : weight));
  const hex = codes.map((code) => code.toString(16).padStart(digits, "0")).join("");
  return `R${radius},C2,S${formatRanges(survival)},B${formatRanges(birth)},NW${hex}`;
}

function formatRanges(counts: readonly number[]): string {
  const firsts = counts.filter((count, at) => counts[at - 1] !== count - 1);
  const lasts = counts.filter((count, at) => counts[at + 1] !== count + 1);
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join();
}
