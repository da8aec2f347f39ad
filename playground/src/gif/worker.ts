// One large frame of a GIF takes seconds. In a worker it leaves the page alive, and can be stopped at any moment.
import { Life } from "wasm-life";
import { Aging, type AgingOptions, type GIFOptions, toGIF } from "wasm-life/render";
import { formatError } from "../format.js";

export interface GIFJob {
  readonly board: unknown;
  readonly options: GIFOptions & { trails?: AgingOptions };
}

addEventListener("message", async ({ data }: MessageEvent<GIFJob>) => {
  const { trails, ...options } = data.options;
  try {
    postMessage({ bytes: await toGIF(Life.fromJSON(data.board), { ...options, aging: trails && new Aging(trails) }) });
  } catch (error) {
    postMessage({ failure: formatError(error) });
  }
});
