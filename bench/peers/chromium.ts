import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { findPrograms } from "../support/processes.js";
import type { Peer } from "./stepper.js";

const ROOT = new URL("../../", import.meta.url);
const SCRIPT_PATH = /^\/(dist|bench)(\/[\w-]+)+\.js$/;

const [executablePath] = ["chromium", "chromium-browser"].flatMap(findPrograms);
const playwright = await import("playwright-core").catch(() => undefined);

function whyMissing(): string | undefined {
  if (!executablePath) return "chromium is not on the PATH";
  return playwright ? undefined : "playwright-core is not installed";
}

export const chromium: Peer = { name: "Chromium", missing: whyMissing() };

/** Calls the default export of a file of probes/ in a page. Undefined if Chromium is missing. */
export async function probeInChromium<Result>(
  name: string,
  argument: unknown,
): Promise<{ version: string; result: Result } | undefined> {
  if (!playwright || !executablePath) return undefined;
  const browser = await playwright.chromium.launch({ executablePath });
  const server = createServer(async ({ url = "" }, response) => {
    const script = SCRIPT_PATH.test(url) && (await readFile(new URL(`.${url}`, ROOT)).catch(() => undefined));
    if (script) response.setHeader("Content-Type", "text/javascript").end(script);
    else response.writeHead(url === "/" ? 200 : 404, { "Content-Type": "text/html" }).end();
  });
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    const call = `import("/bench/probes/${name}.js").then((probe) => probe.default(${JSON.stringify(argument)}))`;
    return { version: browser.version(), result: await page.evaluate<Result>(call) };
  } finally {
    await browser.close();
    server.close();
  }
}
