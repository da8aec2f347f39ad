// Compiles assembly/ to build/kernel.wasm, and writes the same bytes as a module that src/ can import.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const { error } = await asc.main(process.argv.slice(2), { stdout: process.stdout, stderr: process.stderr });
if (error) throw error;

const base64 = readFileSync("build/kernel.wasm").toString("base64");
writeFileSync("build/kernel-base64.ts", `export const KERNEL_BASE64: string = "${base64}";\n`);
