import { describe, expect, inject, test } from "vitest";
import { inChromium, inFirefox, inWebKit, reportOfScript } from "./support/browsers.js";
import { expectRefusal, expectWorking, FORBIDDEN, NO_WEBASSEMBLY } from "./support/expected.js";

const { project } = inject("paths");
const policy = (rules) => ({ headers: { "content-security-policy": `default-src 'none'; ${rules}` } });

describe.each([
  ["Chromium", inChromium],
  ["Firefox", inFirefox],
  ["WebKit", inWebKit],
])("%s", (_, open) => {
  test("runs static files, with no bundler and no import map", async () => {
    expectWorking(await reportOfScript(open, project, "browser/plain.js"), { threads: true });
  });

  test("plays <life-board> and a canvas from static files, under a strict policy", async () => {
    const strict = policy("script-src 'self' 'wasm-unsafe-eval'");
    const report = await reportOfScript(open, project, "browser/element-files.js", strict);
    expect(report).toMatchObject({ cells: [5, 5], size: [200, 100] });
  });

  test("runs in a Web Worker", async () => {
    expectWorking(await reportOfScript(open, project, "browser/start-worker.js"), { threads: true });
  });

  test("runs on one thread under a policy that allows only 'wasm-unsafe-eval'", async () => {
    const strict = policy("script-src 'self' 'wasm-unsafe-eval'");
    expectWorking(await reportOfScript(open, project, "browser/one-thread.js", strict), { threads: false });
  });

  test("uses threads once the policy allows blob: workers", async () => {
    const withWorkers = policy("script-src 'self' 'wasm-unsafe-eval'; worker-src blob:");
    expectWorking(await reportOfScript(open, project, "browser/plain.js", withWorkers), { threads: true });
  });

  test("explains a policy that lacks 'wasm-unsafe-eval'", async () => {
    const { messages } = await reportOfScript(open, project, "browser/refused.js", policy("script-src 'self'"));
    expectRefusal(messages, FORBIDDEN);
  });
});

test("Firefox explains that WebAssembly is switched off", async () => {
  const open = (url) => inFirefox(url, { "javascript.options.wasm": false });
  expectRefusal((await reportOfScript(open, project, "browser/refused.js")).messages, NO_WEBASSEMBLY);
});
