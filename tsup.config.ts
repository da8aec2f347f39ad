import { rmSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { errorsFromMainFile, kernelAsImport, loaderWithoutSideEffects } from "./scripts/build-plugins.js";

const common: Options = { format: ["esm", "cjs"], platform: "neutral", target: "es2022", splitting: false };

const withLoader: Options = {
  ...common,
  // Bundled, so that a page can import the build with no import map.
  noExternal: ["@assemblyscript/loader"],
  banner: {
    js: "// wasm-life (MIT), with a changed @assemblyscript/loader (Apache-2.0): see THIRD-PARTY-NOTICES.txt.",
  },
};

/** These merge with the host's own declarations, and stand in for them where neither DOM nor Node types are loaded. */
const HOST_TYPES = "declare global { interface AbortSignal {} interface Blob {} interface Response {} }";

const main = { index: "src/index.ts" };
const render = { render: "src/render/index.ts" };

// The builds below run side by side, so none of them may do the cleaning.
rmSync("dist", { recursive: true, force: true });

export default defineConfig([
  {
    ...withLoader,
    entry: main,
    esbuildPlugins: [loaderWithoutSideEffects],
    // One pass for both entries, so that they share one declaration of `Life`.
    dts: { entry: { ...main, ...render }, banner: HOST_TYPES },
  },
  { ...common, entry: render, esbuildPlugins: [errorsFromMainFile] },
  {
    ...withLoader,
    entry: { workerd: main.index },
    format: "esm",
    esbuildPlugins: [loaderWithoutSideEffects, kernelAsImport],
  },
]);
