// Where `-o` puts a file, and what it keeps of the old one.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { command, errorOf, filesIn, GLIDER, scratchFolder } from "./support.js";

const { file, folderWith } = scratchFolder();
const glider = file("glider.rle", GLIDER);
const RLE = Life.parse(GLIDER).toRLE();
const writeTo = (out) => command("run", glider, "-o", out);

test("a file that is replaced keeps its mode and its links", async () => {
  const folder = folderWith({ "shared.rle": "old" });
  // A new file would lose some of these bits to the umask.
  fs.chmodSync(`${folder}/shared.rle`, 0o662);
  fs.symlinkSync(`${folder}/shared.rle`, `${folder}/link.rle`);
  await writeTo(`${folder}/link.rle`);
  expect(filesIn(folder)).toEqual({ "shared.rle": RLE });
  expect(fs.statSync(`${folder}/shared.rle`).mode & 0o777).toBe(0o662);
});

test.runIf(process.getuid?.() === 0)("a file that the superuser replaces keeps its owner", async () => {
  const out = file("theirs.rle", "old");
  fs.chownSync(out, 1234, 5678);
  await writeTo(out);
  expect(fs.statSync(out)).toMatchObject({ uid: 1234, gid: 5678, size: RLE.length });
});

test("a chain of relative links is followed to a file that does not exist yet", async () => {
  const folder = folderWith();
  fs.mkdirSync(`${folder}/deep/er`, { recursive: true });
  fs.symlinkSync("deep/er", `${folder}/short`);
  fs.symlinkSync("short/second", `${folder}/first.rle`);
  // This leads to deep/, though short/.. reads as the folder itself.
  fs.symlinkSync("../new.rle", `${folder}/deep/er/second`);
  await writeTo(`${folder}/first.rle`);
  expect([filesIn(folder), filesIn(`${folder}/deep`)]).toEqual([{}, { "new.rle": RLE }]);
});

test.each([
  ["loop.rle", "too many symbolic links"],
  ["nowhere/out.rle", "no such file or directory"],
])("a link to %s is refused before the run", async (target, reason) => {
  const folder = folderWith();
  fs.symlinkSync(target, `${folder}/loop.rle`);
  expect(await errorOf("run", glider, "-g", "4", "-o", `${folder}/loop.rle`)).toContain(reason);
  expect(fs.readdirSync(folder)).toEqual(["loop.rle"]);
});

test.skipIf(process.platform === "win32")("a link to a named pipe is written through", async () => {
  const folder = folderWith();
  execFileSync("mkfifo", [`${folder}/pipe`]);
  fs.symlinkSync("pipe", `${folder}/out.rle`);
  // More than a pipe holds at once.
  const soup = Life.random({ width: 500, height: 500, seed: 1 }).toRLE();
  const writing = command("run", file("soup.rle", soup), "-o", `${folder}/out.rle`);
  expect(await Promise.all([writing, readFile(`${folder}/pipe`, "utf8")])).toEqual(["", soup]);
  expect(filesIn(folder)).toEqual({});
});
