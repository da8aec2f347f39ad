import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

interface Probes {
  algorithm: typeof import("../probes/algorithm.js").default;
  boards: typeof import("../probes/boards.js").default;
  field: typeof import("../probes/field.js").default;
  plane: typeof import("../probes/plane.js").default;
  scaling: typeof import("../probes/scaling.js").default;
  threads: typeof import("../probes/threads.js").default;
}

/** Every program of this name on the PATH, in order. */
export function findPrograms(name: string): string[] {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  return candidates.filter(existsSync).map((path) => realpathSync(path));
}

/** Runs a program to its end. It throws if the program fails. */
export function execute(program: string, args: string[], options?: SpawnSyncOptions): { out: Buffer; log: string } {
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, { maxBuffer: 2 ** 30, ...options });
  if (error) throw error;
  if (status !== 0) throw new Error(`${program} ended with ${signal ?? `status ${status}`}. ${stderr ?? ""}`);
  return { out: stdout as Buffer, log: String(stderr) };
}

/** What a program prints, or undefined if it is missing or fails. */
export function outputIfWorks(program: string, args: string[], options?: SpawnSyncOptions): string | undefined {
  const { status, stdout } = spawnSync(program, args, options);
  return status === 0 ? String(stdout).trim() : undefined;
}

/** Calls a module's default export in a new process. The argument and the result travel as JSON. */
export function callInFreshProcess<Result>(module: URL, argument: unknown, [node, ...flags]: string[]): Result {
  const caller = fileURLToPath(new URL("call.js", import.meta.url));
  const { out } = execute(node, [...flags, caller, module.href, JSON.stringify(argument)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return JSON.parse(String(out));
}

/** Runs a file of probes/ in a bare Node. They are JavaScript, since a TypeScript loader costs time and memory. */
export function probe<Name extends keyof Probes>(
  name: Name,
  argument: Parameters<Probes[Name]>[0],
  node = process.execPath,
): Awaited<ReturnType<Probes[Name]>> {
  return callInFreshProcess(new URL(`../probes/${name}.js`, import.meta.url), argument, [node]);
}

let scratch: string | undefined;

/** A path in a folder that is removed when the process ends. Content, if given, is written there. */
export function scratchFile(name: string, content?: string): string {
  if (!scratch) {
    const folder = mkdtempSync(join(tmpdir(), "wasm-life-bench-"));
    process.once("exit", () => rmSync(folder, { recursive: true }));
    scratch = folder;
  }
  const path = join(scratch, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}
