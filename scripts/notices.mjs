// The notices that the licences of bundled packages require.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The first line of every bundle. */
export const BANNER = "// wasm-life (MIT). For the code of others in this file, see THIRD-PARTY-NOTICES.txt.";

/** These arrive through build/, where no bundler sees them as a package. */
const ASSEMBLYSCRIPT = "@assemblyscript/loader, and the parts of AssemblyScript's standard library in the modules";

/**
 * Writes THIRD-PARTY-NOTICES.txt for the bundles in a folder.
 * @param {string} folder
 * @param {Iterable<string>} sources The paths of the files that went into them.
 */
export function writeNotices(folder, sources) {
  const packages = new Map([["assemblyscript", ASSEMBLYSCRIPT]]);
  for (const source of sources) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1];
    if (name) packages.set(name, name);
  }
  const notices = [...packages].map(([name, title]) => [`==== ${title} ====\n`, ...termsOf(name)].join("\n"));
  const text = ["wasm-life contains code of these projects.\n", ...notices].join("\n");
  writeFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), text);
}

/** @param {string} name */
function termsOf(name) {
  const files = readdirSync(`node_modules/${name}`).filter((file) => /^(notice|licen[cs]e)/i.test(file));
  if (!files.length) throw new Error(`${name} is bundled, but has no licence file.`);
  return files
    .sort()
    .reverse()
    .map((file) => readFileSync(`node_modules/${name}/${file}`, "utf8"));
}
