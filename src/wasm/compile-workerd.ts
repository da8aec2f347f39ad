// Stands in for compile.ts under the "workerd" export condition. Cloudflare Workers refuse to compile bytes,
// and instead hand over an imported .wasm file already compiled.
// @ts-expect-error The file lies beside the built module, not beside this source.
import kernel from "./kernel.wasm";

export function compileKernel(): WebAssembly.Module {
  return kernel;
}
