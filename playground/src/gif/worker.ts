// One large frame of a GIF takes seconds. In a worker it leaves the page alive, and can be stopped at any moment.
import { Life } from "wasm-life";
import type { GIFOptions } from "wasm-life/render";
import { encodeGIF } from "../../../src/render/gif.js";
import { readLowestStates } from "../../../src/render/player/blocks.js";
import { Trails } from "../../../src/render/trails.js";
import { formatError } from "../format.js";

export interface GIFJob {
  readonly board: unknown;
  readonly options: GIFOptions & { trailColor?: string; growth: bigint };
}

addEventListener("message", async ({ data }: MessageEvent<GIFJob>) => {
  const { trailColor, growth, ...options } = data.options;
  try {
    const aging = trailColor ? new Trails(trailColor) : undefined;
    const bytes = await encodeGIF(Life.fromJSON(data.board), { ...options, aging }, { growth, read: readLowestStates });
    postMessage({ bytes });
  } catch (error) {
    postMessage({ failure: formatError(error) });
  }
});
