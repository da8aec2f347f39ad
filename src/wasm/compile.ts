import { KERNEL_TEXT } from "../../build/kernel-text.js";

/** Characters past this one, "|", are prefixes. */
const LAST_DIGIT = 124;

/** The kernel's bytes, from the spelling that scripts/spell-bytes.mjs describes. */
export function kernelBytes(): Uint8Array<ArrayBuffer> {
  const byteOf = new Uint8Array(3 * 128);
  const bytes = new Uint8Array(KERNEL_TEXT.length);
  let length = -256;
  for (let index = 0; index < KERNEL_TEXT.length; length++) {
    let spelling = KERNEL_TEXT.charCodeAt(index++);
    if (spelling > LAST_DIGIT) spelling = (spelling - LAST_DIGIT) * 128 + KERNEL_TEXT.charCodeAt(index++);
    // The first 256 spellings are the key to the rest.
    if (length < 0) byteOf[spelling] = length + 256;
    else bytes[length] = byteOf[spelling];
  }
  return bytes.subarray(0, length);
}

/** Compiles the kernel from bytes that are inlined, since bundlers lose a separate file. */
export function compileKernel(): WebAssembly.Module {
  if (!globalThis.WebAssembly) {
    throw new Error(
      "wasm-life needs WebAssembly, which is missing or switched off here. " +
        "Run without --jitless, or exempt this site from the browser's lockdown mode.",
    );
  }
  const bytes = kernelBytes();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    // Hosts word their refusals differently, but one that merely forbids compiling still validates.
    const reason = WebAssembly.validate(bytes)
      ? "wasm-life may not compile WebAssembly here. Add 'wasm-unsafe-eval' to script-src in the " +
        'Content-Security-Policy or, on Cloudflare Workers, bundle with the "workerd" export condition.'
      : "wasm-life needs WebAssembly SIMD, which is missing here. " +
        "Use a current browser or runtime, on a processor with SSE4.1 or NEON.";
    throw new Error(reason, { cause });
  }
}
