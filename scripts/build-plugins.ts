// The ways in which the published files differ from a plain bundle of each entry.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Entries import each other's published files, given here by source path, instead of bundling a second copy. */
export function importsBetweenEntries(files: Record<string, string>): Plugin {
  const bySource = new Map(Object.entries(files).map(([source, file]) => [resolve(source), file]));
  return {
    name: "imports-between-entries",
    setup(build) {
      const extension = build.initialOptions.format === "cjs" ? "cjs" : "js";
      build.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
        const file = bySource.get(resolve(resolveDir, path.replace(/js$/, "ts")));
        return file ? { path: `./${file}.${extension}`, external: true } : undefined;
      });
    },
  };
}

/** A source file, or those of a folder. */
function sourcesAt(path: string): string[] {
  if (path.endsWith(".ts")) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
  return names
    .filter((name) => /(?<!\.d)\.ts$/.test(name))
    .sort()
    .map((name) => `${path}/${name}`);
}

/**
 * Starts an entry's file with these files and folders, in this order. A module still follows those that it imports,
 * and is still left out if the entry does not use it.
 */
export function inOrder(entry: string, paths: string[]): Plugin {
  return {
    name: "in-order",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (path !== resolve(entry)) return undefined;
        const mentions = paths.flatMap(sourcesAt).map((source) => `export {} from ${JSON.stringify(resolve(source))};`);
        return { contents: mentions.join("") + readFileSync(path, "utf8"), loader: "ts" };
      });
    },
  };
}

/** The names that src/internal.ts imports, by the path of their source. */
function internalNames(): Map<string, string[]> {
  const imports = readFileSync("src/internal.ts", "utf8").matchAll(/^import \{([^}]+)\} from "(.+)";$/gm);
  return new Map([...imports].map(([, names, path]) => [resolve("src", path), names.match(/\w+/g) ?? []]));
}

/**
 * Replaces each module that src/internal.ts lists with one that takes its names from index.js. A name that is not
 * listed there fails the build. Each is taken by a pure call, so a user's bundler can still drop what is unused.
 * @param copied Files and folders, with no state to share, of which the entry has its own copy instead.
 */
export const internalsFromIndex = (copied: string[] = []): Plugin => ({
  name: "internals-from-index",
  setup(build) {
    const modules = internalNames();
    for (const source of copied.flatMap(sourcesAt)) modules.delete(resolve(source.replace(/ts$/, "js")));
    const namespace = "index";
    build.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const source = resolve(resolveDir, path);
      return modules.has(source) ? { path: relative(".", source), namespace } : undefined;
    });
    build.onResolve({ filter: /^__internal$/ }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /^__internal$/, namespace }, () => ({
      contents: 'import { __internal } from "./index.js"; export function fromIndex(name) { return __internal[name]; }',
      resolveDir: resolve("src"),
    }));
    build.onLoad({ filter: /\.js$/, namespace }, ({ path }) => {
      const names = modules.get(resolve(path)) ?? [];
      const lines = names.map((name) => `export const ${name} = /* @__PURE__ */ fromIndex("${name}");`);
      return { contents: ['import { fromIndex } from "__internal";', ...lines].join("\n") };
    });
  },
});

/** Cloudflare Workers refuse to compile bytes, so there each module is an imported .wasm file. */
export const modulesAsImports: Plugin = {
  name: "modules-as-imports",
  setup(build) {
    build.onResolve({ filter: /\/build\/[-\w]+\.js$/ }, ({ path }) => {
      const standIn = resolve("build/workerd", basename(path));
      return existsSync(standIn) ? { path: standIn } : undefined;
    });
    build.initialOptions.loader = { ".wasm": "copy" };
    build.initialOptions.assetNames = "[name]";
  },
};
