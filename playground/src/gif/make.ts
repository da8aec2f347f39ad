import type { Life } from "wasm-life";
import { element } from "../dom.js";
import { Refusal } from "../refusals.js";
import type { GIF, GIFJob } from "./worker.js";

/** Draws a copy of the board, in a worker of its own. On abort it rejects with the signal's reason. */
export async function makeGIF(life: Life, options: GIFJob["options"], signal: AbortSignal): Promise<GIF> {
  signal.throwIfAborted();
  if (location.protocol === "file:")
    throw new Refusal("A GIF can be made only when this page is opened from a web address, not as a file.");
  const worker = new Worker(element("script", HTMLScriptElement).src);
  try {
    return await new Promise<GIF>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = () =>
        reject(new Refusal("The GIF could not be started. The site that this page came from may be out of reach."));
      worker.onmessage = ({ data }) => ("failure" in data ? reject(new Refusal(data.failure)) : resolve(data));
      worker.postMessage({ board: life.toJSON(), options } satisfies GIFJob);
    });
  } finally {
    worker.terminate();
  }
}
