// Loads every entry in a realm that has the language alone, frozen: no WebAssembly, no TextDecoder, no process.
const { readFileSync } = require("node:fs");
const { createContext, runInContext } = require("node:vm");

const realm = createContext();
runInContext("delete globalThis.WebAssembly; [Object, Object.prototype, Array.prototype].map(Object.freeze)", realm);

function load(name, dependency) {
  const module = {};
  const source = readFileSync(require.resolve(name), "utf8");
  runInContext(`(module, require) => {${source}\n}`, realm)(module, () => dependency);
  return module.exports;
}

const library = load("wasm-life");
const [render, mini, census, inspect, gpu] = ["render", "mini", "census", "inspect", "gpu"].map((name) =>
  load(`wasm-life/${name}`, library),
);
load("wasm-life/element", { ...library, ...render });
const loaded = [library.Life, render.draw, mini.Life, census.census, inspect.find, gpu.openGPU].map(
  (value) => typeof value,
);
console.log(JSON.stringify({ loaded, globals: Object.keys(realm) }));
