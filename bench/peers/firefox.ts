// Playwright cannot drive Firefox ESR, so this speaks WebDriver to it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findPrograms, scratchFile } from "../support/processes.js";
import type { Browser } from "./browsers.js";

type Send = <Reply>(command: string, parameters?: object) => Promise<Reply>;

// The tests' client has no types, so it is imported in a way that the type checker does not follow.
const CLIENT = new URL("../../test/system/playground/marionette.ts", import.meta.url);
const { connectMarionette }: { connectMarionette(port: number): Promise<Send> } = await import(CLIENT.href);

const [program] = ["firefox-esr", "firefox"].flatMap(findPrograms);

/** Any free port, no look-ups by Firefox's own services, and a clock that is finer than a millisecond. */
const PREFERENCES = { "marionette.port": 0, "network.dns.disabled": true, "privacy.reduceTimerPrecision": false };

export const firefox: Browser = {
  name: "Firefox",
  missing: program ? undefined : "firefox is not on the PATH",
  async evaluate<Result>(url: string, expression: string) {
    const profile = mkdtempSync(scratchFile("firefox-"));
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(profile, "user.js"), lines.join(""));
    const child = spawn(program, ["--headless", "--marionette", "--no-remote", "--profile", profile], {
      stdio: "ignore",
    });
    const exit = once(child, "exit");
    try {
      const send = await connectMarionette(await portOf(profile));
      const { capabilities } = await send<{ capabilities: { browserVersion: string } }>("WebDriver:NewSession");
      await send("WebDriver:SetTimeouts", { script: 600_000 });
      await send("WebDriver:Navigate", { url });
      // The page's own eval, so that an import() is resolved against the page.
      const script = "return window.eval(arguments[0])";
      const { value } = await send<{ value: Result }>("WebDriver:ExecuteScript", { script, args: [expression] });
      return { version: capabilities.browserVersion, result: value };
    } finally {
      child.kill();
      await exit;
    }
  },
};

/** Firefox writes its port into the profile once it listens. */
async function portOf(profile: string): Promise<number> {
  const file = join(profile, "MarionetteActivePort");
  for (let tries = 0; tries < 900; tries++) {
    const port = existsSync(file) && Number.parseInt(readFileSync(file, "utf8"), 10);
    if (port) return port;
    await sleep(100);
  }
  throw new Error("Firefox did not start.");
}
