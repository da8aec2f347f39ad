// Builds the playground into dist/playground, a static site.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { BANNER, writeNotices } from "./notices.mjs";

const SITE = "dist/playground";
// The oldest browsers in docs/hosts.md. Newer syntax, such as nested CSS, is rewritten for them.
const target = ["chrome115", "firefox113", "safari16.4"];

const { metafile } = buildSync({
  entryPoints: ["playground/src/main.ts"],
  tsconfig: "playground/tsconfig.json",
  outdir: SITE,
  bundle: true,
  minify: true,
  // A classic script, so that the page also opens as a file.
  format: "iife",
  target,
  banner: { js: BANNER },
  metafile: true,
});
// The site may be copied and served alone, so it carries its own.
writeNotices(SITE, Object.keys(metafile.outputs[`${SITE}/main.js`].inputs));
buildSync({ entryPoints: ["playground/styles/*.css"], outdir: join(SITE, "styles"), target });
cpSync("playground/index.html", join(SITE, "index.html"));
