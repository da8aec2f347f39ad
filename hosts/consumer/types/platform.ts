// Must compile with the DOM's types, and with Node's.
import { Life } from "wasm-life";

export const boards: Promise<Life>[] = [
  Life.load(new Blob(["3o!"])),
  Life.load(new Response("3o!")),
  Life.empty().runAsync(1, { signal: AbortSignal.timeout(5) }),
];

// @ts-expect-error
Life.load(new URL("file:///glider.rle"));
