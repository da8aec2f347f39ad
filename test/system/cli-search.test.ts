// A search that is saved as it goes, under real signals and full disks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { mergeSearches, searchSoups } from "../../dist/census.js";
import { scratchFolder } from "../cli/support.js";

const { file, folderWith } = scratchFolder();
const COMMAND = `"${process.execPath}" "${resolve("dist/cli.js")}"`;
const read = (folder, name = "out.json") => JSON.parse(readFileSync(join(folder, name), "utf8"));
const untilSaved = (folder) => vi.waitFor(() => expect(read(folder).soups).toBeGreaterThan(0), { timeout: 20_000 });

function shell(cwd, line) {
  const child = spawn("bash", ["-ec", line], { cwd, stdio: ["ignore", "ignore", "pipe"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ends = Promise.all([once(child, "exit"), text(child.stderr)]);
  return { child, end: ends.then(([[status, signal], stderr]) => ({ status, signal, stderr })) };
}

const search = (cwd, flags, before = "") =>
  shell(cwd, `${before}\nexec ${COMMAND} search --seed a -o out.json ${flags}`);

test("a search that is killed between saves, and then within one, ends as one search", async () => {
  const folder = folderWith();
  const first = search(folder, "--count 1e9 --threads 2");
  await untilSaved(folder);
  first.child.kill("SIGKILL");
  await first.end;
  const saved = read(folder);

  const count = saved.ranges.at(-1)[1] + 50;
  const killer = `const fs = require("node:fs");
    fs.fsyncSync = () => process.kill(process.pid, "SIGKILL");
    require("node:module").syncBuiltinESMExports();`;
  const second = search(folder, `--count ${count}`, `export NODE_OPTIONS="--require ${file("killer.cjs", killer)}"`);
  expect(await second.end).toMatchObject({ signal: "SIGKILL" });
  expect([read(folder), readdirSync(folder).length]).toEqual([saved, 2]);

  const third = search(folder, `--count ${count}`);
  const expected = await searchSoups({ seed: "a", count });
  expect(await third.end).toMatchObject({ status: 0, stderr: "" });
  expect([JSON.stringify(read(folder)), readdirSync(folder)]).toEqual([JSON.stringify(expected), ["out.json"]]);
});

test("under a slow rule it saves too, and Ctrl-C says what is saved", async () => {
  const folder = folderWith();
  const { child, end } = search(folder, "--count 1e9 --threads 1 --rule B34/S34");
  await untilSaved(folder);
  child.kill("SIGINT");
  const { status, stderr } = await end;
  const { soups } = mergeSearches([read(folder)]);
  expect([status, readdirSync(folder)]).toEqual([130, ["out.json"]]);
  expect(stderr).toMatch(new RegExp(`^wasm-life: Interrupted. out.json holds ${soups} soups?. To carry on`));
});

test("a full disk stops the search, and leaves the last save", async () => {
  const saved = await searchSoups({ seed: "a", count: 1 });
  const folder = folderWith({ "out.json": JSON.stringify(saved) });
  const { status, stderr } = await search(folder, "--count 1e9 --threads 1", "ulimit -f 0").end;
  expect(stderr).toContain("Cannot write out.json: file too large.");
  expect([status, read(folder), readdirSync(folder)]).toEqual([1, saved, ["out.json"]]);
});

test("the manual's jobs for GNU parallel add up to one search", async () => {
  const [, script] = /^```sh\n(.*?)^```/ms.exec(readFileSync("docs/soups.md", "utf8"));
  const folder = folderWith();
  const smaller = script.replaceAll("e6", "e1").replaceAll("npx wasm-life", COMMAND);
  expect(await shell(folder, `export PARALLEL_HOME="${folderWith()}"\n${smaller}`).end).toMatchObject({ status: 0 });
  expect(read(folder, "hello.json")).toEqual(await searchSoups({ seed: "hello", count: 40 }));
});

test("two searches on one file both end, though each save takes so long that its draft looks abandoned", async () => {
  const folder = folderWith();
  const slowDisk = `const fs = require("node:fs");
    fs.fsyncSync = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3500);
    require("node:module").syncBuiltinESMExports();`;
  const before = `export NODE_OPTIONS="--require ${file("slow-disk.cjs", slowDisk)}"`;
  const ends = [0, 2].map((start) => search(folder, `--start ${start} --count 2 --threads 1`, before).end);
  expect(await Promise.all(ends)).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(read(folder)).toEqual(await searchSoups({ seed: "a", count: 4 }));
});
