// Modules are inlined as text, since bundlers lose a separate file. Each is decoded and compiled when first needed.
import { LONGEST_PHRASE, PHRASES } from "../../build/phrases.js";

/** A module of assembly/, as the build writes it. */
export interface WasmModule<Exports> {
  /** Its bytes, as scripts/spell-bytes.mjs spells them. */
  readonly text: string;
  /** Set from the start on Cloudflare Workers, which refuse bytes but compile the files that a script imports. */
  compiled?: WebAssembly.Module;
  /** Never set: it carries the type. */
  readonly exports?: Exports;
}

export const FORBIDDEN =
  "wasm-life may not compile WebAssembly here. Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy or, on Cloudflare Workers, bundle with the \"workerd\" export condition.";

const FIRST_LETTER = 32;
const FIRST_PREFIX = 124;
const DIGIT_COUNT = 86;
const LOCAL_GET = 0x20;
const LOCAL_TEE = 0x22;

/** A letter stands for the bytes of a phrase, and a prefix with a digit for one byte, modulo 256. */
function readSpelling(text: string, phrases: readonly Uint8Array[] = []): Uint8Array {
  const bytes = new Uint8Array(text.length * LONGEST_PHRASE);
  let filled = 0;
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at++);
    if (code < FIRST_PREFIX) {
      const phrase = phrases[code - FIRST_LETTER];
      for (let index = 0, { length } = phrase; index < length; ) bytes[filled++] = phrase[index++];
    } else {
      bytes[filled++] = (code - FIRST_PREFIX) * DIGIT_COUNT + text.charCodeAt(at++);
    }
  }
  return bytes.slice(0, filled);
}

export function bytesOf({ text }: WasmModule<unknown>): Uint8Array<ArrayBuffer> {
  const phrases = PHRASES.split(" ").map((phrase) => readSpelling(phrase));
  const moved = readSpelling(text, phrases);
  const bytes = new Uint8Array(moved.length);
  // The numbers of local variables come from the end.
  for (let at = 0, first = 0, last = moved.length; first < last; ) {
    const byte = moved[first++];
    bytes[at++] = byte;
    if (byte >= LOCAL_GET && byte <= LOCAL_TEE) bytes[at++] = moved[--last];
  }
  return bytes;
}

export function checkWebAssembly(): void {
  if (globalThis.WebAssembly) return;
  throw new Error(
    "wasm-life needs WebAssembly, which is missing or switched off here. " +
      "Run without --jitless, or exempt this site from the browser's lockdown mode.",
  );
}

export function compile(module: WasmModule<unknown>): WebAssembly.Module {
  if (module.compiled) return module.compiled;
  checkWebAssembly();
  const bytes = bytesOf(module);
  try {
    module.compiled = new WebAssembly.Module(bytes);
    return module.compiled;
  } catch (cause) {
    throw new Error(reasonFor(bytes, cause), { cause });
  }
}

/** Hosts word their refusals differently, but one that merely forbids compiling still validates. */
function reasonFor(bytes: Uint8Array<ArrayBuffer>, refusal: unknown): string {
  if (!WebAssembly.validate(bytes)) {
    return "wasm-life needs WebAssembly SIMD, which is missing here. Use a current browser or runtime, on a processor with SSE4.1 or NEON.";
  }
  if (refusal instanceof RangeError) {
    return "wasm-life needs to compile over 4 kB of WebAssembly at once. Use Chrome 115 or later, or a Web Worker.";
  }
  return FORBIDDEN;
}
