// Stands in for compile.ts in the text of a worker, which is posted its modules already compiled.
import type * as full from "./compile.js";

export { FORBIDDEN } from "./compile.js";

export const checkWebAssembly: typeof full.checkWebAssembly = () => {};

export const compile: typeof full.compile = (module) => module.compiled as WebAssembly.Module;
