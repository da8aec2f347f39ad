// Compiles assembly/ to build/kernel.wasm, and writes the same bytes as a module that src/ can import.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

// The bytes become printable ASCII, which survives every bundler and character set. Base64 spells a byte differently
// at each position, which hides repeats from gzip and costs 3 kB. Here a byte always has one spelling:
// a digit in base 88 ("'" to "~"), after "$" to add 88 or "%" to add 176. src/wasm/compile.ts reads it back.
const SPELLING = { BASE: 88, DIGIT_ZERO: "'".charCodeAt(0), PREFIX_ZERO: "#".charCodeAt(0) };

/** @param {number} byte */
function spell(byte) {
  const { BASE, DIGIT_ZERO, PREFIX_ZERO } = SPELLING;
  const prefix = byte < BASE ? [] : [PREFIX_ZERO + Math.floor(byte / BASE)];
  return String.fromCharCode(...prefix, DIGIT_ZERO + (byte % BASE));
}

const { error } = await asc.main(process.argv.slice(2), { stdout: process.stdout, stderr: process.stderr });
if (error) throw error;

const bytes = readFileSync("build/kernel.wasm");
const constants = { ...SPELLING, KERNEL_LENGTH: bytes.length, KERNEL_TEXT: Array.from(bytes, spell).join("") };
const lines = Object.entries(constants).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
writeFileSync("build/kernel-text.ts", lines.join(""));
