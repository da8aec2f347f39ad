// Spies on compiling. A file that uses them restores its mocks after each test.
import { vi } from "vitest";
import { CompilingSource, LOOP_PRICE } from "../../src/programs/compiled.js";

/** Counts the programs that engines are given, and that were compiled. Those have no data, and their own cost. */
export function watchCompiled() {
  const { mock } = vi.spyOn(CompilingSource.prototype, "program");
  return () => mock.results.filter(({ value }) => value.data.length === 0 && value.cost !== 1).length;
}

/** Lets any slice of work earn a loop, so that runs can be short enough for the naive stepper. */
export function compileAtOnce() {
  const { charge } = CompilingSource.prototype;
  vi.spyOn(CompilingSource.prototype, "charge").mockImplementation(function chargeMore(_, ...rest) {
    // A tree has no circuit until its proof is over, which can take several steps.
    if (this.rule.kind === "tree") Array.from(this.circuitsFor(Infinity));
    charge.call(this, LOOP_PRICE, ...rest);
  });
  return watchCompiled();
}

/** From now on, the host compiles no module. */
export function refuseToCompile() {
  const { prototype } = WebAssembly.Module;
  const refusal = vi.spyOn(WebAssembly, "Module").mockImplementation(function refuse() {
    throw new WebAssembly.CompileError("Wasm code generation disallowed by embedder");
  });
  // The loader must still know a module that was compiled earlier.
  return Object.assign(refusal, { prototype });
}
