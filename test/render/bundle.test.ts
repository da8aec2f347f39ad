// What a page's bundler keeps of the built `wasm-life/render`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

function bundleOf(names) {
  const stdin = { contents: `export { ${names} } from "./dist/render.js";`, resolveDir: "." };
  return buildSync({ stdin, bundle: true, minify: true, write: false, globalName: "render" }).outputFiles[0].text;
}

test.each([
  ["toGIF", "NETSCAPE2.0"],
  ["toPNG", "IDAT"],
  ["Aging", "trailColor"],
])("the code of %s is only in bundles that import it", (name, mark) => {
  expect(bundleOf(name)).toContain(mark);
  expect(bundleOf("draw, toImageData, toSVG")).not.toContain(mark);
});

test("gifenc's quantizer, which is derived from MPL-2.0 code, is in no built file, nor a user's bundle", () => {
  // A message and a property, since a minifier renames neither.
  const marks = ["quantize() expected", ".mtm"];
  const quantizer = readFileSync("node_modules/gifenc/src/pnnquant2.js", "utf8");
  for (const mark of marks) expect(quantizer).toContain(mark);

  const hasMark = (text: string): boolean => marks.some((mark) => text.includes(mark));
  const files = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((name) => /\.c?js$/.test(name));
  expect(files).toEqual(expect.arrayContaining(["render.js", join("playground", "main.js")]));
  expect(files.filter((name) => hasMark(readFileSync(join("dist", name), "utf8")))).toEqual([]);
  expect(hasMark(bundleOf("toGIF"))).toBe(false);
});

test("it loads with nothing from the host, not even TextDecoder", () => {
  expect(runInNewContext(`${bundleOf("Aging, draw, toGIF, toPNG, toSVG")}; typeof render.toGIF`)).toBe("function");
});
