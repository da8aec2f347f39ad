import { defineConfig } from "vitest/config";

const testTimeout = 60_000;

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/system/**"], testTimeout } },
      // These compare with programs that are installed separately; a missing one is a failure.
      { test: { name: "system", include: ["test/system/**/*.test.ts"], testTimeout } },
    ],
  },
});
