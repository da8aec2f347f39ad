// Stands in for compile.ts under the "workerd" export condition. Cloudflare Workers refuse to compile bytes,
// and instead hand over an imported .wasm file already compiled.
// @ts-expect-error TypeScript has no types for a .wasm file.
import kernel from "../../build/kernel.wasm";

export function compileKernel(): WebAssembly.Module {
  return kernel;
}
