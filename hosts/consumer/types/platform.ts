// Must compile with the DOM's types, and with Node's.
import { type Analysis, type AnalyzeAsyncOptions, analyzeAsync, Life, type ParseOptions } from "wasm-life";
import { type Census, type CensusAsyncOptions, censusAsync } from "wasm-life/census";
import { Life as MiniLife, type LifeOptions as MiniOptions } from "wasm-life/mini";

export const boards: Promise<Life>[] = [
  Life.load(new Blob(["3o!"])),
  Life.load(new Response("3o!")),
  Life.empty().runAsync(1, { signal: AbortSignal.timeout(5) }),
];

const parseOptions: ParseOptions = { clip: true };
const miniOptions: MiniOptions = { boundary: "bounded" };
const stoppable: AnalyzeAsyncOptions & CensusAsyncOptions = { signal: AbortSignal.timeout(5) };
const life = Life.parse("3o!", parseOptions);

export const bytes = new Blob([life.toUint8Array(), new MiniLife([[1]], miniOptions).toUint8Array()]);
export const answers: [Promise<Analysis>, Promise<Census>] = [
  analyzeAsync(life, stoppable),
  censusAsync(life, stoppable),
];

// @ts-expect-error
Life.load(new URL("file:///glider.rle"));
