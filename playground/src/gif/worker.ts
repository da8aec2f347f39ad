// One large frame of a GIF takes seconds. In a worker it leaves the page alive, and can be stopped at any moment.
import { type Bytes, Life, LimitError } from "wasm-life";
import type { Drawable, GIFOptions } from "wasm-life/render";
import { encodeGIF } from "../../../src/render/gif.js";
import { readLowestStates } from "../../../src/render/player/blocks.js";
import { Trails } from "../../../src/render/trails.js";
import { formatError } from "../format.js";

export interface GIFJob {
  readonly board: unknown;
  readonly options: GIFOptions & { trailColor?: string; stride: bigint; growth: bigint };
}

export interface GIF {
  readonly bytes: Bytes;
  readonly frames: number;
}

/** Few patterns can double their stride to the last frame, so the GIF ends at a run of this many milliseconds. */
const LONGEST_DOUBLED_RUN = 2000;

addEventListener("message", async ({ data }: MessageEvent<GIFJob>) => {
  const { trailColor, growth, ...options } = data.options;
  let frames = 1;
  const advance = async (board: Drawable, frame: number): Promise<boolean> => {
    const signal = growth > 1n ? AbortSignal.timeout(LONGEST_DOUBLED_RUN) : undefined;
    try {
      await (board as Life).runAsync(options.stride * growth ** BigInt(frame - 1), { signal });
    } catch (error) {
      if (signal && (signal.aborted || error instanceof LimitError)) return false;
      throw error;
    }
    frames++;
    return true;
  };
  try {
    const aging = trailColor ? new Trails(trailColor) : undefined;
    const bytes = await encodeGIF(
      Life.fromJSON(data.board),
      { ...options, aging },
      { advance, read: readLowestStates },
    );
    postMessage({ bytes, frames } satisfies GIF);
  } catch (error) {
    postMessage({ failure: formatError(error) });
  }
});
