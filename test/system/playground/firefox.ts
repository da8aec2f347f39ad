// Playwright cannot drive Firefox ESR, so these tabs speak WebDriver to it. They act as those of chromium.ts do.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { findProgram } from "../support/programs.js";
import { connectMarionette } from "./marionette.js";

const PREFERENCES = {
  // Any free port, which Firefox then writes into its profile.
  "marionette.port": 0,
  // Keeps Firefox's own services off the network. Pages come from a loopback address, which needs no look-up.
  "network.dns.disabled": true,
  "browser.download.folderList": 2,
  "browser.download.alwaysOpenPanel": false,
  "layout.css.prefers-color-scheme.content-override": 0,
  "ui.prefersReducedMotion": 0,
};

/** WebDriver's codes for the keys that are not characters. */
const KEYS = {
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  Space: " ",
  End: "\uE010",
  Home: "\uE011",
  ArrowDown: "\uE015",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
};
const BUTTONS = { left: 0, right: 2 };

export async function startFirefox(downloads) {
  const profile = mkdtempSync(join(tmpdir(), "wasm-life-firefox-"));
  const settings = Object.entries({ ...PREFERENCES, "browser.download.dir": downloads });
  const lines = settings.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const words = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const child = spawn(findProgram("firefox-esr", "firefox"), words, { stdio: "ignore" });
  const exit = once(child, "exit");
  const close = async () => {
    child.kill();
    await exit;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const readPort = () => /\d+/.exec(readFileSync(join(profile, "MarionetteActivePort"), "utf8"))[0];
    const send = await connectMarionette(Number(await vi.waitFor(readPort, { timeout: 90_000 })));
    await send("WebDriver:NewSession");
    await send("WebDriver:SetWindowRect", { width: 1280, height: 886 });
    return { close, newTab: async () => tabOf(send) };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Every test gets the same tab, since a new one takes a second. */
function tabOf(send) {
  const perform = (type, actions) => send("WebDriver:PerformActions", { actions: [{ type, id: type, actions }] });
  const down = (value) => ({ type: "keyDown", value });
  const up = (value) => ({ type: "keyUp", value });
  const move = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
  const goto = (url) => send("WebDriver:Navigate", { url });
  return {
    goto,
    reload: () => send("WebDriver:Refresh"),
    back: () => send("WebDriver:Back"),
    async evaluate(work, argument = null) {
      const script = `return (${work})(arguments[0])`;
      return (await send("WebDriver:ExecuteScript", { script, args: [argument] })).value;
    },
    key(chord) {
      const keys = chord.split("+").map((name) => KEYS[name] ?? name);
      return perform("key", [...keys.map(down), ...keys.toReversed().map(up)]);
    },
    type: (text) =>
      perform(
        "key",
        [...text].flatMap((key) => [down(key), up(key)]),
      ),
    async upload(selector, path) {
      const { value } = await send("WebDriver:FindElement", { using: "css selector", value: selector });
      await send("WebDriver:ElementSendKeys", { id: Object.values(value)[0], text: path });
    },
    drag([first, ...rest], name = "left") {
      const button = BUTTONS[name];
      const steps = [move(first), { type: "pointerDown", button }, ...rest.map(move), { type: "pointerUp", button }];
      return perform("pointer", steps);
    },
    wheel: (point, deltaY) => perform("wheel", [{ ...move(point), type: "scroll", deltaX: 0, deltaY }]),
    close: () => goto("about:blank"),
  };
}
