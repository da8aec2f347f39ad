import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { execute } from "../../src/cli/commands.js";
import { explain } from "../../src/cli/errors.js";

export const GLIDER = "#N Glider\nx = 3, y = 3\nbo$2bo$3o!";
export const R_PENTOMINO = "b2o$2o$bo!";
export const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
/** Each cell moves one to the right. */
export const DRIFT =
  "@RULE Drift\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\nvar a={0,1}\nvar b={0,1}\nvar c={0,1}\nvar d={0,1}\nvar e={0,1}\na,b,c,d,e,e\n";

/** Runs the command in this process, and gives what it prints. */
export async function command(...args) {
  let printed = "";
  await execute(args, async (text) => {
    printed += text;
  });
  return printed;
}

export const errorOf = (...args) => command(...args).then(() => "no error", explain);

/** The text of each file in a folder, by name. */
export function filesIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** A folder that lasts as long as the test file. `file(name, content?)` gives a path in it, and writes any content. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wasm-life-cli-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const file = (name, content?) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  /** A new folder inside it, with these files. */
  const folderWith = (files = {}) => {
    const inner = mkdtempSync(join(folder, "in-"));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(inner, name), content);
    return inner;
  };
  return { folder, file, folderWith };
}
