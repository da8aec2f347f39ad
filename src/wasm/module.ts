import { compileKernel } from "./compile.js";

let compiled: WebAssembly.Module | undefined;

/** The kernel, compiled on first use. */
export function kernelModule(): WebAssembly.Module {
  compiled ??= compileKernel();
  return compiled;
}
