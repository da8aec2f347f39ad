import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

function blinkerUnderLimit(...flags) {
  const script = 'console.log(require("wasm-life").Life.parse("3o!").step().height)';
  const words = ["-c", 'ulimit -v 4000000 && exec "$@"', "sh", process.execPath, ...flags, "-e", script];
  return spawnSync("sh", words, { encoding: "utf8", env: {} });
}

test("under ulimit -v, the error names a cure that works", () => {
  const [cure] = blinkerUnderLimit().stderr.match(/(?<=^LimitError: .* run node )--[-\w]+/m);
  expect(blinkerUnderLimit(cure).stdout).toBe("3\n");
});
