import type { Bytes, Life } from "wasm-life";
import { element } from "../dom.js";
import type { GIFJob } from "./worker.js";

/** Draws a copy of the board, in a worker of its own. On abort it rejects with the signal's reason. */
export async function makeGIF(life: Life, options: GIFJob["options"], signal: AbortSignal): Promise<Bytes> {
  signal.throwIfAborted();
  if (location.protocol === "file:") throw new Error("This needs a server. Start one with: npx wasm-life playground");
  const worker = new Worker(element("script", HTMLScriptElement).src);
  try {
    return await new Promise<Bytes>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = () => reject(new Error("The page could not start a worker. Is its server still running?"));
      worker.onmessage = ({ data }) => ("failure" in data ? reject(new Error(data.failure)) : resolve(data.bytes));
      worker.postMessage({ board: life.toJSON(), options } satisfies GIFJob);
    });
  } finally {
    worker.terminate();
  }
}
