import { type Fallbacks, wordsFor } from "./refusals.js";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LEAST_SCIENTIFIC = 1e10;
const LEAST_RAISED = 1024n;
const LONGEST_MESSAGE = 240;

/** "1,234,567", or "1.23 × 10⁴⁵" where the digits would not fit. */
export function formatCount(count: number | bigint): string {
  if (count < LEAST_SCIENTIFIC) return count.toLocaleString("en", { maximumFractionDigits: count < 10 ? 1 : 0 });
  const [mantissa, exponent] = Number(count).toExponential(2).split("e+");
  return `${mantissa} × 10${raised(exponent)}`;
}

/** "1 cell", or "1,200 cells". */
export function counted(count: number | bigint, noun: string): string {
  return `${formatCount(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** What is wrong, in a visitor's words, and with no number too long to read. */
export function formatError(error: unknown, fallbacks?: Fallbacks): string {
  const short = wordsFor(error, fallbacks).replace(/\b\d{16,300}\b/g, (digits) => formatCount(Number(digits)));
  return short.length > LONGEST_MESSAGE ? `${short.slice(0, LONGEST_MESSAGE)}…` : short;
}

/** "512", or "2⁴⁰". */
export function formatPowerOfTwo(power: bigint): string {
  return power < LEAST_RAISED ? `${power}` : `2${raised(`${power.toString(2).length - 1}`)}`;
}

function raised(digits: string): string {
  return digits.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
}
