import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["*.test.ts"],
    globalSetup: "support/setup.ts",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Prints each host's version and each bundle's size.
    reporters: "verbose",
  },
});
