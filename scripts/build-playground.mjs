// Builds the playground into dist/playground, a static site.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { BANNER, writeNotices } from "./notices.mjs";

const SITE = "dist/playground";

const { metafile } = buildSync({
  entryPoints: ["playground/src/main.ts"],
  tsconfig: "playground/tsconfig.json",
  outdir: SITE,
  bundle: true,
  minify: true,
  // A classic script, so that the page also opens as a file.
  format: "iife",
  target: "es2022",
  banner: { js: BANNER },
  metafile: true,
});
// The site may be copied and served alone, so it carries its own.
writeNotices(SITE, Object.keys(metafile.outputs[`${SITE}/main.js`].inputs));
for (const name of ["index.html", "styles"]) cpSync(join("playground", name), join(SITE, name), { recursive: true });
