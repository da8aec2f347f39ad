#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { execute } from "./commands.js";
import { explain, statusOf } from "./errors.js";
import { drawGIF } from "./gif.js";
import { print } from "./print.js";
import { outliveTerminal } from "./terminal.js";

async function main(): Promise<void> {
  outliveTerminal();
  try {
    await execute(process.argv.slice(2), print);
  } catch (error) {
    // Work that was given up may still be waiting for its next turn.
    process.stderr.write(`wasm-life: ${explain(error)}\n`, () => process.exit(statusOf(error)));
  }
}

await (isMainThread ? main() : drawGIF());
