// Builds the playground into build/playground, a static site, and serves that on loopback. PORT chooses the port.
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { build } from "tsup";

const SITE = "build/playground";
/** @type {Record<string, string | undefined>} */
const CONTENT_TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

await build({
  config: false,
  entry: ["playground/src/main.ts"],
  tsconfig: "playground/tsconfig.json",
  outDir: SITE,
  // A classic script, so that the page also opens as a file.
  format: "iife",
  outExtension: () => ({ js: ".js" }),
  platform: "browser",
  clean: true,
  silent: true,
});
for (const name of ["index.html", "styles"]) cpSync(join("playground", name), join(SITE, name), { recursive: true });

/** Requests are looked up here, and never reach the file system. @type {Map<string, { type: string, body: Buffer }>} */
const files = new Map();
for (const name of readdirSync(SITE, { recursive: true, encoding: "utf8" })) {
  const type = CONTENT_TYPES[extname(name)];
  if (type) files.set(`/${name.replaceAll(sep, "/")}`, { type, body: readFileSync(join(SITE, name)) });
}

const server = createServer(({ url = "/" }, response) => {
  const [path] = url.split("?");
  const file = files.get(path === "/" ? "/index.html" : path);
  response.writeHead(file ? 200 : 404, { "content-type": `${file?.type ?? "text/plain"}; charset=utf-8` });
  response.end(file?.body ?? "Not found");
});
await once(server.listen(Number(process.env.PORT ?? 0), "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
console.log(`The playground is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
