// No minifier renames a WebAssembly export, so the build does, in the kernel and in the code that calls it.
import { readFileSync } from "node:fs";

const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/** An unsigned LEB128 number, and where it ends. */
function readNumber(bytes: Uint8Array, at: number): [value: number, end: number] {
  if (bytes[at] < 128) return [bytes[at], at + 1];
  const [rest, end] = readNumber(bytes, at + 1);
  return [rest * 128 + bytes[at] - 128, end];
}

const writeNumber = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...writeNumber(value >> 7)];

function renameExports(wasm: Buffer, names: Record<string, string>): Buffer {
  let start = HEADER_BYTES;
  let [size, body] = readNumber(wasm, start + 1);
  while (wasm[start] !== EXPORT_SECTION) {
    start = body + size;
    [size, body] = readNumber(wasm, start + 1);
  }
  let [count, at] = readNumber(wasm, body);
  const section = writeNumber(count);
  // Each entry is a name's length, the name, one byte for the kind of export, and an index.
  while (count--) {
    const [length, text] = readNumber(wasm, at);
    const name = wasm.toString("ascii", text, text + length);
    const short = Buffer.from(names[name] ?? name);
    [, at] = readNumber(wasm, text + length + 1);
    section.push(...writeNumber(short.length), ...short, ...wasm.subarray(text + length, at));
  }
  const renamed = Buffer.from([EXPORT_SECTION, ...writeNumber(section.length), ...section]);
  return Buffer.concat([wasm.subarray(0, start), renamed, wasm.subarray(at)]);
}

const original = readFileSync("build/kernel.wasm");
// Every property of such a name is renamed, on any object. Names of one lower-case word are too common for that.
const longNames = WebAssembly.Module.exports(new WebAssembly.Module(original))
  .map(({ name }) => name)
  .filter((name) => /[A-Z]/.test(name));
const mangleCache = Object.fromEntries(longNames.map((name, index) => [name, `e${index.toString(36)}`]));

/** The kernel as it is published. */
export const shortKernel: Buffer = renameExports(original, mangleCache);
/** The esbuild options that make code call it. */
export const shortCalls = { mangleProps: new RegExp(`^(${longNames.join("|")})$`), mangleCache };
