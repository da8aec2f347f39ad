import { rmSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { compactKernel, errorsFromMainFile, kernelAsImport, trimmedLoader } from "./scripts/build-plugins.js";

const common: Options = { format: ["esm", "cjs"], platform: "neutral", target: "es2022", splitting: false };

const withLoader: Options = {
  ...common,
  // Bundled, so that a page can import the build with no import map.
  noExternal: ["@assemblyscript/loader"],
  // Folds constants, as not every user's minifier does. Names and layout stay readable.
  minify: "terser",
  terserOptions: {
    mangle: false,
    compress: { passes: 2, inline: 1, reduce_funcs: false },
    // One wide character would double the source's size in memory, and slow every start.
    format: {
      ascii_only: true,
      beautify: true,
      indent_level: 2,
      preserve_annotations: true,
      comments: /NOTICES|ignore/i,
    },
  },
  banner: {
    js: "// wasm-life (MIT), with a changed @assemblyscript/loader (Apache-2.0): see THIRD-PARTY-NOTICES.txt.",
  },
};

/** These merge with the host's own declarations, and stand in for them where neither DOM nor Node types are loaded. */
const HOST_TYPES = "declare global { interface AbortSignal {} interface Blob {} interface Response {} }";

const main = { index: "src/index.ts" };
const render = { render: "src/render/index.ts" };
const renderBuild: Options = { ...common, entry: render, esbuildPlugins: [errorsFromMainFile] };
const forWorkerd: Options = { format: "esm", outDir: "dist/workerd" };

// The builds below run side by side, so none of them may do the cleaning.
rmSync("dist", { recursive: true, force: true });

export default defineConfig([
  {
    ...withLoader,
    entry: main,
    esbuildPlugins: [trimmedLoader, compactKernel],
    // First in the file, the kernel's text parts no code from its like, which saves gzip 0.7 kB.
    inject: ["build/kernel-text.ts"],
    // One pass for both entries, so that they share one declaration of `Life`.
    dts: { entry: { ...main, ...render }, banner: HOST_TYPES },
  },
  renderBuild,
  { ...withLoader, ...forWorkerd, entry: main, esbuildPlugins: [trimmedLoader, compactKernel, kernelAsImport] },
  { ...renderBuild, ...forWorkerd },
]);
