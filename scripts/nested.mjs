// Runs a script of a nested package, after installing that package if its lockfile is newer than its install.
// Usage: node scripts/nested.mjs FOLDER SCRIPT [ARGUMENT...], from an npm script.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

const [folder, script, ...scriptArguments] = process.argv.slice(2);
// npm's own path, since on Windows `npm` is a batch file that only a shell can start.
const npmPath = process.env.npm_execpath;
if (!npmPath || !script) throw new Error("Start this from an npm script, with a folder and a script's name.");

/** @param {string[]} words */
const npm = (...words) => {
  const { status } = spawnSync(process.execPath, [npmPath, ...words], { cwd: folder, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
};

/** @param {string} file */
const changedAt = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") <= changedAt("package-lock.json")) npm("ci");
npm("run", script, "--", ...scriptArguments);
