import { KERNEL_BASE64 } from "../../build/kernel-base64.js";

/** Compiles the kernel from bytes that are inlined, since bundlers lose a separate file. */
export function compileKernel(): WebAssembly.Module {
  const text = atob(KERNEL_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new WebAssembly.Module(bytes);
}
