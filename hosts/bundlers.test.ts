// Each bundler runs from its command line with no configuration file, and must not warn. The page imports all the
// entries at once, so advice on its size is ignored; package.test.ts bounds each import.
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { inChromium, reportOfPage, reportOfScript } from "./support/browsers.js";
import { run, tool, whileRunning } from "./support/commands.js";
import { expectWorking } from "./support/expected.js";

const { project } = inject("paths");
const WARNING = /warn|error|externalized|cannot be analyzed/i;
const SIZE_ADVICE = /Adjust chunk size limit.*/;

async function bundle(name, ...words) {
  const { stdout, stderr } = await run(tool(name), words, { cwd: project });
  expect((stdout + stderr).replace(SIZE_ADVICE, "")).not.toMatch(WARNING);
}

test("Vite's dev server", async () => {
  const server = { cwd: project, pattern: /http:\/\/127\.0\.0\.1:\d+\// };
  await whileRunning(tool("vite"), ["--host", "127.0.0.1", "--port", "0"], server, async ([url], output) => {
    expectWorking(await inChromium(url), { threads: true });
    expect(output()).not.toMatch(WARNING);
  });
});

test("Vite's build", async () => {
  await bundle("vite", "build", "--outDir", "out/vite");
  expectWorking(await reportOfPage(inChromium, join(project, "out/vite")), { threads: true });
});

test("webpack", async () => {
  const options = ["--mode", "production", "--no-performance"];
  await bundle("webpack", ...options, "--entry", "./browser/bundled.js", "--output-path", "out/webpack");
  expectWorking(await reportOfScript(inChromium, project, "out/webpack/main.js"), { threads: true });
});

test("esbuild, for a browser", async () => {
  await bundle("esbuild", "browser/bundled.js", "--bundle", "--minify", "--outfile=out/esbuild.js");
  expectWorking(await reportOfScript(inChromium, project, "out/esbuild.js"), { threads: true });
});

test("esbuild, for Node, with the helpers that --keep-names puts in every function", async () => {
  const options = ["--bundle", "--minify", "--keep-names", "--platform=node", "--format=esm"];
  await bundle("esbuild", "import.js", ...options, "--outfile=out/esbuild-node.js");
  const { stdout } = await run(process.execPath, ["out/esbuild-node.js"], { cwd: project });
  expectWorking(JSON.parse(stdout), { threads: true });
});
