import { cpSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, inject, test } from "vitest";
import { CHECKOUT, install, run, tool } from "./support/commands.js";
import { expectWorking } from "./support/expected.js";

const { scratch, tarball, project } = inject("paths");

test("publint finds nothing", async () => {
  expect((await run(tool("publint"), [tarball, "--strict", "--level", "warning"])).stdout).toContain("All good!");
});

test("@arethetypeswrong/cli finds nothing", async () => {
  expect((await run(tool("attw"), [tarball, "--no-definitely-typed"])).stdout).toContain("No problems found");
});

test("the bundled libraries come with their licences", () => {
  const notices = readFileSync(join(project, "node_modules/wasm-life/dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  expect(notices).toMatch(/@assemblyscript\/loader.*The following authors.*Apache License\s+Version 2\.0/s);
  for (const name of ["@noble/hashes", "colord", "gifenc"]) expect(notices).toContain(`==== ${name} ====`);
});

test("a minified bundle of `import { Life }` runs", async () => {
  const outfile = join(project, "out/minimal.js");
  buildSync({ entryPoints: [join(project, "minimal.js")], outfile, bundle: true, minify: true, format: "esm" });
  expect((await run(process.execPath, [outfile])).stdout).toBe("3\n");
});

const from = (entry, names) => `export { ${names} } from "wasm-life${entry}";`;

test.each([
  [from("", "LimitError"), 2],
  [from("", "GraphLife"), 12],
  [from("/mini", "Life"), 23],
  [from("/mini", "Life") + from("/render", "animate"), 36],
  [from("", "getGeneration"), 32],
  [from("", "Life"), 108],
  [from("", "Life") + from("/census", "census"), 115],
  [from("/mini", "Life") + from("/inspect", "changes"), 25],
  [from("", "Life") + from("/census", "census, searchSoups"), 144],
  [from("", "Life") + from("/gpu", "openGPU"), 118],
  ['import "wasm-life/element";', 128],
])("%s gzips to at most %d kB", (source, most) => {
  const stdin = { contents: source, resolveDir: project };
  const [{ contents }] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
  const gzipped = gzipSync(contents, { level: 9 }).length;
  console.log(`${contents.length} bytes minified, ${gzipped} gzipped`);
  expect(gzipped).toBeLessThanOrEqual(1000 * most);
});

test("the tarball is at most 1.3 MB", () => {
  expect(statSync(tarball).size).toBeLessThanOrEqual(1.3e6);
});

test("installed from a git URL, the package builds itself", async () => {
  // A repository of the working tree, so that uncommitted changes are tested too.
  const repository = join(scratch, "repository");
  const listing = await run("git", ["ls-files", "--cached", "--others", "--exclude-standard"], { cwd: CHECKOUT });
  for (const file of listing.stdout.trim().split("\n")) {
    if (existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(repository, file));
  }
  const git = (...words) => run("git", ["-c", "user.name=test", "-c", "user.email=", ...words], { cwd: repository });
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "--message", "Snapshot");

  const cwd = join(scratch, "from-git");
  mkdirSync(cwd);
  for (const file of ["import.js", "require.cjs", "probe.js", "probe.cjs", "entries.js", "entries.cjs"])
    cpSync(join(project, file), join(cwd, file));
  await install(`git+${pathToFileURL(repository)}`, cwd);
  for (const file of ["import.js", "require.cjs"]) {
    expectWorking(JSON.parse((await run(process.execPath, [file], { cwd })).stdout), { threads: true });
  }
});
