// Compiles assembly/ to build/kernel.wasm, and writes the same bytes as a module that src/ can import.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { spellBytes } from "./spell-bytes.mjs";

const { error } = await asc.main(process.argv.slice(2), { stdout: process.stdout, stderr: process.stderr });
if (error) throw error;

const text = spellBytes(readFileSync("build/kernel.wasm"));
writeFileSync("build/kernel-text.ts", `export const KERNEL_TEXT: string = "${text}";\n`);
