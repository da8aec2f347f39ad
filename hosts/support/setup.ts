// Packs the package, and installs the tarball in a project outside the checkout, as a user would.
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { CHECKOUT, HOSTS, install, run } from "./commands.js";

export default async function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "wasm-life-hosts-")));
  await run("npm", ["pack", "--pack-destination", scratch], { cwd: CHECKOUT });
  const tarball = join(scratch, readdirSync(scratch)[0]);

  const project = join(scratch, "project");
  cpSync(join(HOSTS, "consumer"), project, { recursive: true });
  await install(tarball, project);
  // Jest's default set-up loads no ES modules.
  const probe = readFileSync(join(project, "probe.js"), "utf8");
  writeFileSync(join(project, "probe.cjs"), transformSync(probe, { format: "cjs" }).code);

  provide("paths", { scratch, tarball, project });
  return () => rmSync(scratch, { recursive: true, force: true });
}
