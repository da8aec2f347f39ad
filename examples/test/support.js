import { execFileSync } from "node:child_process";

/** The lines that an example prints. */
export function outputOf(example, ...flags) {
  const command = ["--import", "tsx", `${example}/main.ts`, ...flags];
  return execFileSync(process.execPath, command, { encoding: "utf8" }).trimEnd().split("\n");
}
