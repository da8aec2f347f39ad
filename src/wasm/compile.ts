import { BASE, DIGIT_ZERO, KERNEL_LENGTH, KERNEL_TEXT, PREFIX_ZERO } from "../../build/kernel-text.js";

/** The kernel's bytes, from the spelling that scripts/build-kernel.mjs describes. */
export function kernelBytes(): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(KERNEL_LENGTH);
  for (let from = 0, to = 0; to < KERNEL_LENGTH; to++) {
    let code = KERNEL_TEXT.charCodeAt(from++);
    if (code < DIGIT_ZERO) code = (code - PREFIX_ZERO) * BASE + KERNEL_TEXT.charCodeAt(from++);
    bytes[to] = code - DIGIT_ZERO;
  }
  return bytes;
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
