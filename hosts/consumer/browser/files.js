// With no bundler and no import map, a page names the files themselves.
export * as library from "../node_modules/wasm-life/dist/index.js";
export * as render from "../node_modules/wasm-life/dist/render.js";
