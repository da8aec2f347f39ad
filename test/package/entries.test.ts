// The built entries, which share one copy of the library.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { tilesModule } from "../../build/tiles.js";
import { census } from "../../src/census/index.js";

const require = createRequire(import.meta.url);
const textOf = (file) => readFileSync(`dist/${file}`, "utf8");
/** The build names the source of each piece of code in a comment. */
const sourcesOf = (file) => textOf(file).match(/(?<=^\/\/ )(src|build|node_modules)\/\S+$/gm);

test.each(["census.js", "census.cjs", "workerd/census.js", "cli.js"])("%s repeats no source of index.js", (file) => {
  const shared = new Set(sourcesOf("index.js"));
  expect(shared).toContain("src/engines/plane/plane.ts");
  expect(sourcesOf(file).filter((source) => shared.has(source))).toEqual([]);
});

test("inspect.js has no engines of its own, and reads the boards of every entry and build", async () => {
  expect(sourcesOf("inspect.js").filter((source) => /engines|wasm|life/.test(source))).toEqual([]);
  const { changes, find } = require("wasm-life/inspect");
  for (const { Life } of [require("wasm-life"), require("wasm-life/mini"), await import("../../src/index.js")]) {
    const life = new Life(["#..", "...", "..."]);
    expect([...changes(life, life.clone().step())]).toEqual([[0, 0, 0]]);
    expect(find(life, ["#"])).toEqual([{ x: 0, y: 0, transform: "identity", phase: 0 }]);
  }
});

test("gpu.js has no engines of its own, and index.js has no shaders", () => {
  expect(sourcesOf("gpu.js").filter((source) => /wasm|life|field\/(basic|field)/.test(source))).toEqual([]);
  expect(["gpu.js", "index.js", "cli.js"].map((file) => textOf(file).includes("@compute"))).toEqual([
    true,
    false,
    false,
  ]);
});

test("element.js takes the engines and the player from the other entries, and does nothing on a server", () => {
  expect(sourcesOf("element.js").filter((source) => /engines|player\.ts|draw|colord/.test(source))).toEqual([]);
  expect(require("wasm-life/element")).toEqual({});
  const script = 'console.log(Object.keys(await import("wasm-life/element")));';
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe("[]\n");
});

test("the script of a search's worker holds no WebAssembly", () => {
  const [mark] = tilesModule.text.match(/\w{12}/);
  expect([textOf("index.js").includes(mark), textOf("census.js").includes(mark)]).toEqual([true, false]);
});

test("all that index.js shares is used", () => {
  const others = textOf("census.js") + textOf("inspect.js") + textOf("gpu.js") + textOf("cli.js");
  const names = Object.keys(require("../../dist/index.cjs").__internal);
  expect(names.filter((name) => !others.includes(`fromIndex("${name}")`))).toEqual([]);
});

test("a census takes its workspaces from the same pool as boards", () => {
  const script = `
    const { Life } = await import("wasm-life");
    const { searchSoups } = await import("wasm-life/census");
    const life = Life.parse("3o!");
    WebAssembly.Memory = function () { throw new RangeError("No more."); };
    console.log((await searchSoups({ seed: "one_", count: 1 })).counts.xp2_7, life.step().height);`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8", env: {} })).toBe(
    "3 3\n",
  );
});

test("the static playground has the notices of what it bundles", () => {
  const titles = textOf("playground/THIRD-PARTY-NOTICES.txt").match(/^==== .+/gm);
  for (const name of ["@assemblyscript/loader", "colord", "gifenc"]) expect(titles.join()).toContain(name);
});

test("the ash of a board from another copy of the package is of that copy, with the board's options", () => {
  const { Life, LimitError } = require("../../dist/index.cjs");
  const life = Life.parse("#N Pre-block\n2o$o!", { maxMemory: 30_000 });
  const { ash } = census(life);
  expect(ash).toBeInstanceOf(Life);
  expect(ash).toEqual(life.run(ash.generation));
  expect(() => ash.place(Life.random({ width: 900, height: 900 }))).toThrow(LimitError);
});
