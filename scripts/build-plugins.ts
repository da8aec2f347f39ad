// The ways in which the published files differ from a plain bundle of src/.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const LOADER_EDITS: [RegExp, string][] = [
  // Importing would write to `Object`, and need `TextDecoder`, which Jest's jsdom lacks.
  [/^Object\.hasOwn = [^}]*};$/m, ""],
  [/^const utf16 = (new TextDecoder\(.*?\));/m, "const utf16 = { decode: (units) => $1.decode(units) };"],
  // Wrappers for managed objects, of which the kernel has none. No bundler can see that they go unused.
  [/(new WebAssembly\.Instance\(module, imports\);)[^}]*};/, "$1 return { module, instance };"],
];

export const trimmedLoader: Plugin = {
  name: "trimmed-loader",
  setup(build) {
    build.onLoad({ filter: /@assemblyscript.loader.index\.js$/ }, async ({ path }) => {
      let contents = await readFile(path, "utf8");
      for (const [statement, replacement] of LOADER_EDITS) {
        if (!statement.test(contents)) throw new Error(`${path} no longer has a statement like ${statement}.`);
        contents = contents.replace(statement, replacement);
      }
      return { contents };
    });
  },
};

/** A subpath takes the error classes from the main file. A shared chunk would cost every start a second file read. */
export const errorsFromMainFile: Plugin = {
  name: "errors-from-main-file",
  setup(build) {
    const path = build.initialOptions.format === "cjs" ? "./index.cjs" : "./index.js";
    build.onResolve({ filter: /\/errors\.js$/ }, () => ({ path, external: true }));
  },
};

export const kernelAsImport: Plugin = {
  name: "kernel-as-import",
  setup(build) {
    build.onResolve({ filter: /^\.\/compile\.js$/ }, () => ({ path: resolve("src/wasm/compile-workerd.ts") }));
    build.onResolve({ filter: /\.wasm$/ }, ({ path }) => ({ path, external: true }));
  },
};

/** No minifier looks inside the workers' script, which is a string. This drops its comments and indentation. */
export const compactWorker: Plugin = {
  name: "compact-worker",
  setup(build) {
    build.onLoad({ filter: /src.threads.worker\.ts$/ }, async ({ path }) => {
      const contents = (await readFile(path, "utf8")).replace(/^ +(\/\*\*.*\*\/\n)?/gm, "");
      return { contents, loader: "ts" };
    });
  },
};
