import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { HOSTS, run, tool } from "./support/commands.js";
import { expectRefusal, expectWorking, NO_SIMD, NO_WEBASSEMBLY } from "./support/expected.js";

const { project } = inject("paths");

function currentNode() {
  if (!process.env.CURRENT_NODE) throw new Error("Set CURRENT_NODE to the path of the newest Node, as .ci/run does.");
  return process.env.CURRENT_NODE;
}

/** What a program prints. It must end by itself, which it would not if an idle worker held it. */
async function outputOf(program, ...words) {
  const { stdout, stderr } = await run(program, words, { cwd: project });
  expect(stderr.replace(/^Warning: disabling flag .*\n/gm, "")).toBe("");
  return JSON.parse(stdout);
}

describe.each([
  ["this Node", () => process.execPath],
  ["current Node", currentNode],
])("%s", (_, node) => {
  test.each(["import.js", "require.cjs"])("runs %s", async (file) => {
    expectWorking(await outputOf(node(), file), { threads: true });
  });

  test("passes boards and errors between the ESM and the CommonJS build", async () => {
    const mix = { placed: [[1], [1], [1]], equal: true, height: 3, period: 2, recognised: [true, false] };
    expect(await outputOf(node(), "both-builds.js")).toEqual({ twoCopies: true, mixes: [mix, mix] });
  });

  test("explains that WebAssembly is switched off", async () => {
    expectRefusal(await outputOf(node(), "--jitless", "refused.js"), NO_WEBASSEMBLY);
  });
});

test("Node on one thread, where its permission model forbids workers", async () => {
  const report = await outputOf(currentNode(), "--permission", "--allow-fs-read=*", "one-thread.js");
  expectWorking(report, { threads: false });
});

test("Node explains that an x86 processor lacks SIMD", async () => {
  expectRefusal(await outputOf(process.execPath, "--no-enable-sse4-1", "refused.js"), NO_SIMD);
});

test("importing needs nothing of the host, and changes nothing", async () => {
  expect(await outputOf(process.execPath, "bare-import.cjs")).toEqual({
    loaded: Array(6).fill("function"),
    globals: [],
  });
});

test.each(["import.js", "require.cjs"])("Bun runs %s", async (file) => {
  expectWorking(await outputOf(tool("bun"), file), { threads: true });
});

test("Deno, with no permissions", async () => {
  expectWorking(await outputOf(tool("deno"), "run", "--no-prompt", "import.js"), { threads: true });
});

test("Deno runs shaders on Chromium's software adapter, through a compiler other than Chromium's", async () => {
  const env = { VK_ICD_FILENAMES: "/usr/lib/chromium/vk_swiftshader_icd.json" };
  const { stdout } = await run(tool("deno"), ["run", "--no-prompt", "gpu.js"], { cwd: project, env });
  const { isRight, onDevice } = JSON.parse(stdout);
  expect([isRight, onDevice > 0, onDevice < 2001]).toEqual([true, true, true]);
});

test("Jest, in its default CommonJS set-up and under jsdom", async () => {
  const cwd = join(project, "jest");
  // The project has only the package installed, so Jest is told where its environments are.
  await run(tool("jest"), ["--cacheDirectory", "cache"], { cwd, env: { NODE_PATH: join(HOSTS, "node_modules") } });
  expectWorking(JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")), { threads: true });
});
