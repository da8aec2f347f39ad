// The GPU for --gpu. Node has no WebGPU of its own, so it comes from the `webgpu` package, which the user installs.
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type LifeGPU, openGPU } from "../gpu/index.js";
import { attempt } from "./errors.js";

export async function findGPU(): Promise<LifeGPU | undefined> {
  const url = pathToFileURL(findPackage()).href;
  const { create }: typeof import("webgpu") = await attempt("Cannot load the webgpu package", () => import(url));
  const gpu = await openGPU({ gpu: create([]) });
  if (!gpu) process.stderr.write("wasm-life: No GPU was found, so the processor does this run.\n");
  return gpu;
}

/** Beside the command, or else in the project that it is run from: npx keeps the command elsewhere. */
function findPackage(): string {
  const paths = [fileURLToPath(new URL(".", import.meta.url)), process.cwd()];
  try {
    return createRequire(import.meta.url).resolve("webgpu", { paths });
  } catch {
    throw new Error("--gpu needs the webgpu package. Install it with: npm install webgpu");
  }
}
