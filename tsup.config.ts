import { defineConfig, type Options } from "tsup";
import { importsBetweenEntries, inOrder, internalsFromIndex, modulesAsImports } from "./scripts/build-plugins.js";
import { inlineConstants } from "./scripts/inline-constants.mjs";
import { withoutLoader } from "./scripts/loader.mjs";
import { BANNER } from "./scripts/notices.mjs";

// Each entry is one file, with its libraries bundled, so that a page can import it with no import map. The files are
// not minified, so they need no source maps.
const common: Options = {
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  splitting: false,
  silent: true,
  removeNodeProtocol: false,
  external: [/^node:/],
  esbuildOptions: (options) => {
    options.mainFields = ["module", "main"];
    // Every host has a TextDecoder, so @exodus/bytes need not bring its own.
    options.conditions = ["browser"];
  },
  plugins: [{ name: "inline-constants", renderChunk: (code) => ({ code: inlineConstants(code) }) }],
  banner: { js: BANNER },
};

/** These merge with the host's own declarations, and stand in for them where neither DOM nor Node types are loaded. */
const HOST_TYPES =
  "declare global { interface AbortSignal {} interface Blob {} interface HTMLElement {} interface Response {} }";

/**
 * gzip finds repeats only within 32 kB, so alike code is kept together. A user's bundler keeps this order, which was
 * found by measuring. What is not listed follows in the order of its imports.
 */
const ORDER = [
  "build/phrases.ts",
  "build/all-modules.ts",
  "src/board/run-async.ts",
  "src/formats/load.ts",
  "src/wasm",
  "src/threads",
  "src/topology",
  "src/engines/tube",
  "src/engines/field",
  "src/quadtree",
  "src/engines/plane",
  "src/programs",
  "src/rules",
];

const main = { index: "src/index.ts" };
const mini = { mini: "src/mini.ts" };
const render = { render: "src/render/index.ts" };
const census = { census: "src/census/index.ts" };
const inspect = { inspect: "src/inspect/index.ts" };
const gpu = { gpu: "src/gpu/index.ts" };
const element = { element: "src/element/index.ts" };
const fromMain = { "src/index.ts": "index", "src/errors.ts": "index" };
const fromRender = { ...fromMain, [render.render]: "render", "src/render/aging.ts": "render" };
const fromAll = { ...fromRender, [census.census]: "census", [inspect.inspect]: "inspect", [gpu.gpu]: "gpu" };
/** `changes` takes the boards of mini too, and one use of the internals would bring all of them. */
const forChanges = ["src/arguments.ts", "src/faults.ts", "src/geometry.ts", "src/quadtree"];

const libraries: Options[] = [
  { ...common, entry: main, esbuildPlugins: [inOrder(main.index, ORDER)] },
  { ...common, entry: mini, esbuildPlugins: [withoutLoader] },
  // It draws the boards of mini too, so it copies a few checks of arguments rather than bring all of the internals.
  { ...common, entry: render, esbuildPlugins: [importsBetweenEntries(fromMain)] },
  { ...common, entry: census, esbuildPlugins: [importsBetweenEntries(fromMain), internalsFromIndex()] },
  { ...common, entry: inspect, esbuildPlugins: [importsBetweenEntries(fromMain), internalsFromIndex(forChanges)] },
  { ...common, entry: element, esbuildPlugins: [importsBetweenEntries(fromRender)] },
];

const forWorkerd = (library: Options): Options => ({
  ...library,
  format: "esm",
  outDir: "dist/workerd",
  esbuildPlugins: [...(library.esbuildPlugins ?? []), modulesAsImports],
});

// One pass for all entries, so that they share one declaration of `Life`.
const declarations: Options = {
  ...common,
  entry: { ...main, ...mini, ...render, ...census, ...inspect, ...gpu, ...element },
  // `npm run typecheck` does the checking, which would otherwise be repeated here for each format.
  dts: { only: true, banner: HOST_TYPES, compilerOptions: { noCheck: true } },
};

export default defineConfig(({ dts }) => [
  ...libraries,
  ...libraries.map(forWorkerd),
  // Cloudflare Workers have no GPU, so this needs no build for them.
  { ...common, entry: gpu, esbuildPlugins: [importsBetweenEntries(fromMain), internalsFromIndex()] },
  {
    ...common,
    format: "esm",
    entry: { cli: "src/cli/main.ts" },
    esbuildPlugins: [importsBetweenEntries(fromAll), internalsFromIndex()],
  },
  ...(dts === false ? [] : [declarations]),
]);
