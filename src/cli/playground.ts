import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Life } from "../index.js";
import type { Command } from "./command.js";
import { attempt } from "./errors.js";
import { loadBoard } from "./input.js";
import { BOARD_OPTIONS, type Options, refuseOthers } from "./options.js";
import { rulesIn } from "./rule-files.js";

const HOST = "127.0.0.1";
const TEXT = "text/plain; charset=utf-8";
const CONTENT_TYPES: Record<string, string | undefined> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".txt": TEXT,
  ".wasm": "application/wasm",
};
/** A pattern with more cells than this is far shorter as JSON. */
const MAX_RLE_POPULATION = 1_000_000;
const MAX_RLE_SIDE = 2 ** 32;

interface Page {
  readonly type: string;
  readonly body: string | Buffer;
}

export const playgroundCommand: Command = {
  files: { least: 0, most: 1 },
  options: [...BOARD_OPTIONS, "port"],
  async execute(options, files) {
    const file = files.at(0);
    const { url } = await servePlayground(fileURLToPath(new URL("playground", import.meta.url)), options, file);
    return `The playground runs until Ctrl-C, at ${url}\n`;
  },
};

export async function servePlayground(
  site: string,
  options: Options,
  file?: string,
): Promise<{ server: Server; url: string }> {
  if (file === undefined) refuseOthers(options, ["rules", "port", "threads"], "playground without a file");
  const pages = await attempt("Cannot read the playground's files", () => pagesIn(site));
  const rules = options.rules === undefined ? undefined : await rulesIn(options.rules);
  if (file !== undefined) {
    // Read here, so that the options apply and a bad file is reported where the command was typed.
    pages.set("/pattern", { type: TEXT, body: textOf(await loadBoard(file, options)) });
  }

  // A request is looked up, and never becomes a path on the disk.
  const find = ({ url = "/", headers }: IncomingMessage): Page | undefined => {
    // Another site's name can be pointed at this address, and its scripts must not read the user's files.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "")) return undefined;
    const path = decodeURIComponent(url.split("?")[0]);
    const [, ruleName] = /^\/rules\/(.+?)(?:\.rule)?$/.exec(path) ?? [];
    const rule = ruleName && rules?.(ruleName);
    return rule ? { type: TEXT, body: rule } : pages.get(path === "/" ? "/index.html" : path);
  };
  const server = createServer((request, response) => {
    let page: Page | undefined;
    try {
      page = find(request);
    } catch {
      // A malformed address, or a rule file that has gone, is not found.
    }
    response.writeHead(page ? 200 : 404, { "content-type": page?.type ?? TEXT, "x-content-type-options": "nosniff" });
    response.end(page?.body ?? "Not found");
  });
  const { port = 0 } = options;
  await attempt(`Cannot serve on port ${port}`, () => once(server.listen(port, HOST), "listening"));
  const query = file === undefined ? "" : `?open=${encodeURIComponent(file === "-" ? "pattern" : basename(file))}`;
  return { server, url: `http://${HOST}:${(server.address() as AddressInfo).port}/${query}` };
}

function textOf(life: Life): string {
  const isSmall = life.population <= MAX_RLE_POPULATION && Math.max(life.width, life.height) <= MAX_RLE_SIDE;
  return isSmall ? life.toRLE() : JSON.stringify(life);
}

function pagesIn(site: string): Map<string, Page> {
  const pages = new Map<string, Page>();
  for (const name of readdirSync(site, { recursive: true, encoding: "utf8" })) {
    const type = CONTENT_TYPES[extname(name)];
    if (type) pages.set(`/${name.replaceAll(sep, "/")}`, { type, body: readFileSync(join(site, name)) });
  }
  return pages;
}
