import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const testTimeout = 60_000;
const system = "test/system/**/*.test.ts";

// Loading and warming up the library takes longer than most files' tests. These files replace nothing in it, and do
// not mind which rules it has cached or compiled, so they share one copy.
const sharing = [
  "test/{cli,gpu,graph,inspect,mini,programs,quadtree,topology}/*.test.ts",
  "test/rules/{bare-files,families,files,kernels,refusals,running,shared-colors,states,strings}.test.ts",
  "test/formats/!(sources).test.ts",
  "test/render/!(pictures|playground).test.ts",
  "test/life/{back-end,copies,count,errors,faults,fields,grids,known-values,making,measures,sequences,states,symbols}.test.ts",
  "test/analysis/{boards,known,options}.test.ts",
  "test/compiler/{circuits,loops}.test.ts",
  "test/census/{cells,census,merge,soups}.test.ts",
  "test/plane/{forecast,growth,selector,states}.test.ts",
  "test/tiles/{wide,windows}.test.ts",
  "test/field/{grids,sweep}.test.ts",
];

// These run a second time on a host that grants one memory, where any use of a board evicts another.
const crowded = [
  "test/life/sequences.test.ts",
  "test/package/eviction.test.ts",
  "test/inspect/changes.test.ts",
  "test/plane/dense.test.ts",
];

// The same, but too slow for `npm test` to run twice.
const slowCrowded = ["test/threads/*.test.ts", "test/census/!(cells|merge|soups).test.ts"];
const setupFiles = "test/support/one-workspace.ts";

export default defineConfig({
  // The variant that the build takes, which uses the host's TextDecoder.
  resolve: {
    alias: { "@exodus/bytes/encoding-browser.js": resolve("node_modules/@exodus/bytes/encoding-browser.browser.js") },
  },
  test: {
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["test/**/*.test.ts"], exclude: [system, ...sharing], testTimeout },
      },
      { extends: true, test: { name: "shared", include: sharing, isolate: false, testTimeout } },
      { extends: true, test: { name: "one-workspace", include: crowded, setupFiles, testTimeout } },
      { extends: true, test: { name: "slow-one-workspace", include: slowCrowded, setupFiles, testTimeout } },
      // These need programs that are installed separately, where a missing one is a failure, or are slow.
      { extends: true, test: { name: "system", include: [system], testTimeout } },
    ],
  },
});
