// The system's Chromium, and a loopback server for it to load pages from.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";

const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A headless Chromium, as a Playwright `Browser`. The caller closes it. */
export function launchChromium(flags: string[] = []) {
  return chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic", ...flags],
  });
}

/**
 * Serves a folder on a free loopback port, at `url` (which ends in a slash), until `close()`.
 * `files` maps a path such as "/" to text that is served instead; `headers` go with every response.
 */
export async function serve(folder: string, { files = {}, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.endsWith("/") ? `${pathname}index.html` : pathname;
    const body = files[pathname] ?? (await readFile(join(folder, path)).catch(() => undefined));
    // Browsers ask for an icon unbidden, and log an error if it is not found.
    const status = body !== undefined ? 200 : path === "/favicon.ico" ? 204 : 404;
    response.writeHead(status, { "content-type": CONTENT_TYPES[extname(path)] ?? "text/plain", ...headers });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
