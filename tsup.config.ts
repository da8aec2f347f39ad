import { existsSync } from "node:fs";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: { index: "src/index.ts", ...(existsSync("src/render/index.ts") && { render: "src/render/index.ts" }) },
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  dts: true,
  clean: true,
  // Bundled, so that a page can import the build with no import map.
  noExternal: ["@assemblyscript/loader"],
});
