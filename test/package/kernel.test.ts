import { readdirSync, readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { Life } from "../../src/index.js";
import { bytesOf } from "../../src/wasm/compile.js";

afterEach(() => vi.unstubAllGlobals());

const MODULES = readdirSync("build/wasm").flatMap((file) => file.match(/.+(?=\.wasm$)/) ?? []);

test.each(MODULES)("the inlined text of %s spells exactly the bytes that the compiler wrote", async (name) => {
  const [module] = Object.values(await import(`../../build/${name}.ts`));
  expect(bytesOf(module)).toEqual(new Uint8Array(readFileSync(`build/wasm/${name}.wasm`)));
});

test("a failure to compile is not remembered once its cause is gone", () => {
  vi.stubGlobal("WebAssembly", undefined);
  expect(() => new Life([[1]])).toThrow(/needs WebAssembly/);
  vi.unstubAllGlobals();
  expect(new Life([[1]]).population).toBe(1);
});
