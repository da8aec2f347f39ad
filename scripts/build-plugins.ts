// The ways in which the published files differ from a plain bundle of src/.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { transform } from "esbuild";
import type { Options } from "tsup";
import { shortCalls, shortKernel } from "./short-exports.js";
import { spellBytes } from "./spell-bytes.mjs";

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
    build.onLoad({ filter: /kernel\.wasm$/ }, () => ({ contents: shortKernel, loader: "copy" }));
    build.initialOptions.assetNames = "[name]";
  },
};

/** Swaps in the kernel with short export names, and makes the workers' script, which is a string, call those. */
export const compactKernel: Plugin = {
  name: "compact-kernel",
  setup(build) {
    Object.assign(build.initialOptions, shortCalls);
    build.onLoad({ filter: /build.kernel-text\.ts$/ }, () => ({
      contents: `export const KERNEL_TEXT = "${spellBytes(shortKernel)}";`,
    }));
    build.onLoad({ filter: /src.threads.worker\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const [, literal] = /SERVE: string = (`[^`]*`)/.exec(source) ?? [];
      if (!literal) throw new Error(`${path} no longer declares SERVE as one template literal.`);
      const { code } = await transform(`serve=${literal.slice(1, -1)}`, { ...shortCalls, minify: true });
      const serve = code.slice("serve=".length, code.lastIndexOf(";"));
      return { contents: source.replace(literal, () => JSON.stringify(serve)), loader: "ts" };
    });
  },
};
