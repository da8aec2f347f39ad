// Writes build/, the generated files that src/ imports:
//
//   NAME.ts            a WebAssembly module as text, from assembly/NAME/index.ts or assembly/programs/NAME.ts
//   phrases.ts         what the letters of that text stand for
//   wasm/NAME.wasm     the module's bytes, and the declarations of their exports
//   workerd/NAME.js    what stands in for NAME.ts on Cloudflare Workers
//   all-modules.ts     the exports of every NAME.ts
//   NAME-worker-text.ts  the bundled script of src/…/NAME-worker.ts
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { compileAssembly } from "./compile-assembly.mjs";
import { withoutLoader, wrapLoader } from "./loader.mjs";
import { spell } from "./spell-bytes.mjs";

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .sort();

/** @type {(path: string, contents: string | Uint8Array) => void} */
const write = (path, contents) => writeFileSync(join("build", path), contents);

/** @param {string} name */
const camelCase = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** @type {{ name: string, isProgram: boolean, wasm: Uint8Array, declarations: string }[]} */
const modules = [];
for (const path of filesIn("assembly")) {
  const [, engine, program] = /^(?:(\w+)\/index|programs\/([-\w]+))\.ts$/.exec(path) ?? [];
  const name = engine ?? program;
  if (name) modules.push({ name, isProgram: !engine, ...(await compileAssembly(join("assembly", path))) });
}

for (const folder of ["build/wasm", "build/workerd"]) mkdirSync(folder, { recursive: true });
const { texts, table, longest } = spell(modules.map(({ wasm }) => wasm));
write(
  "phrases.ts",
  `export const PHRASES: string = ${JSON.stringify(table)};\nexport const LONGEST_PHRASE = ${longest};\n`,
);

for (const [index, { name, wasm, declarations }] of modules.entries()) {
  const word = camelCase(name);
  const type = `${word[0].toUpperCase()}${word.slice(1)}Exports`;
  write(`wasm/${name}.wasm`, wasm);
  write(`wasm/${name}.d.ts`, declarations);
  write(
    `${name}.ts`,
    `import type { WasmModule } from "../src/wasm/compile.js";
import type { instantiate } from "./wasm/${name}.js";
export type ${type} = Awaited<ReturnType<typeof instantiate>>;
export const ${word}Module: WasmModule<${type}> = { text: ${JSON.stringify(texts[index])} };
`,
  );
  write(
    `workerd/${name}.js`,
    `import compiled from "../wasm/${name}.wasm";\nexport const ${word}Module = { compiled };\n`,
  );
}

// This is their order in index.js: the programs, which share much of their code, and then the engines, smallest first.
const programs = modules.filter(({ isProgram }) => isProgram);
const engines = modules.filter(({ isProgram }) => !isProgram).sort((one, other) => one.wasm.length - other.wasm.length);
write("all-modules.ts", [...programs, ...engines].map(({ name }) => `export * from "../build/${name}.js";\n`).join(""));

const loader = wrapLoader();
write("loader.js", loader.code);
write("loader.d.ts", loader.declarations);

/**
 * A worker is posted its modules, already compiled, so its script needs neither their text nor the code that reads it.
 * @type {import("esbuild").Plugin}
 */
const withoutModules = {
  name: "without-modules",
  setup(bundle) {
    const standIn = resolve("src/wasm/precompiled.ts");
    bundle.onResolve({ filter: /\/compile\.js$/ }, ({ importer }) => (importer === standIn ? null : { path: standIn }));
    for (const { name } of modules) {
      const filter = new RegExp(`build[/\\\\]${name}\\.ts$`);
      bundle.onLoad({ filter }, () => ({ contents: `export const ${camelCase(name)}Module = {};` }));
    }
  },
};

// Text, since minifiers and coverage tools rewrite a function to lean on names outside it. It is minified here, as no
// later tool can.
for (const path of filesIn("src").filter((name) => name.endsWith("-worker.ts"))) {
  const options = { bundle: true, minify: true, target: "es2022", plugins: [withoutLoader, withoutModules] };
  const [{ text }] = (await build({ ...options, entryPoints: [join("src", path)], write: false })).outputFiles;
  write(`${basename(path, ".ts")}-text.ts`, `export const WORKER_TEXT: string = ${JSON.stringify(text)};\n`);
}
