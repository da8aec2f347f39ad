import { defineConfig, type Options } from "tsup";
import { importsBetweenEntries, modulesAsImports } from "./scripts/build-plugins.js";
import { withoutLoader } from "./scripts/loader.mjs";

// Each entry is one file, with its libraries bundled, so that a page can import it with no import map.
const common: Options = {
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  splitting: false,
  sourcemap: true,
  silent: true,
  removeNodeProtocol: false,
  external: [/^node:/],
  esbuildOptions: (options) => {
    options.mainFields = ["module", "main"];
    // Every host has a TextDecoder, so @exodus/bytes need not bring its own.
    options.conditions = ["browser"];
  },
  banner: { js: "// wasm-life (MIT). For the code of others in this file, see THIRD-PARTY-NOTICES.txt." },
};

/** These merge with the host's own declarations, and stand in for them where neither DOM nor Node types are loaded. */
const HOST_TYPES = "declare global { interface AbortSignal {} interface Blob {} interface Response {} }";

const main = { index: "src/index.ts" };
const mini = { mini: "src/mini.ts" };
const addOns = { render: "src/render/index.ts", census: "src/census/index.ts" };
const fromMain = { "src/index.ts": "index", "src/errors.ts": "index" };
const fromAll = { ...fromMain, [addOns.render]: "render", [addOns.census]: "census" };

const libraries: Options[] = [
  { ...common, entry: main, esbuildPlugins: [] },
  { ...common, entry: mini, esbuildPlugins: [withoutLoader] },
  { ...common, entry: addOns, esbuildPlugins: [importsBetweenEntries(fromMain)] },
];

const forWorkerd = (library: Options): Options => ({
  ...library,
  format: "esm",
  outDir: "dist/workerd",
  sourcemap: false,
  esbuildPlugins: [...(library.esbuildPlugins ?? []), modulesAsImports],
});

// One pass for all entries, so that they share one declaration of `Life`.
const declarations: Options = {
  ...common,
  entry: { ...main, ...mini, ...addOns },
  // `npm run typecheck` does the checking, which would otherwise be repeated here for each format.
  dts: { only: true, banner: HOST_TYPES, compilerOptions: { noCheck: true } },
};

export default defineConfig(({ dts }) => [
  ...libraries,
  ...libraries.map(forWorkerd),
  { ...common, format: "esm", entry: { cli: "src/cli/main.ts" }, esbuildPlugins: [importsBetweenEntries(fromAll)] },
  ...(dts === false ? [] : [declarations]),
]);
