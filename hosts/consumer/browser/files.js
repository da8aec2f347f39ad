// With no bundler and no import map, a page names the files themselves.
export * as census from "../node_modules/wasm-life/dist/census.js";
export * as gpu from "../node_modules/wasm-life/dist/gpu.js";
export * as library from "../node_modules/wasm-life/dist/index.js";
export * as inspect from "../node_modules/wasm-life/dist/inspect.js";
export * as mini from "../node_modules/wasm-life/dist/mini.js";
export * as render from "../node_modules/wasm-life/dist/render.js";
