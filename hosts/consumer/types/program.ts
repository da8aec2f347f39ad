// Must compile with nothing but the language's own types. Each expected error shows that a type is not `any`.
import * as library from "wasm-life";
import { getGeneration, Life, type LifeOptions, PatternError } from "wasm-life";
import { census, mergeSearches, type SearchResult, searchSoups } from "wasm-life/census";
import "wasm-life/element";
import { openGPU } from "wasm-life/gpu";
import { type Change, changes, find } from "wasm-life/inspect";
import { Life as MiniLife } from "wasm-life/mini";
import { toImageData, toSVG } from "wasm-life/render";

const options: LifeOptions = { boundary: "bounded", rule: { birth: [3], survival: [2, 3] } };
const life = new Life(getGeneration([[1, 1, 1]], 1), options).step().run(10n);

export const population: bigint = life.exact.population;
export const later: Promise<Life> = life.runAsync(5, { onProgress: ({ fraction }) => fraction.toFixed() });
export const onCard: Promise<bigint | undefined> = openGPU().then((gpu) =>
  life.runAsync(5, { gpu }).then(() => gpu?.cellUpdates),
);
export const pixels: Uint8ClampedArray = toImageData(life, { cellSize: 2 }).data;
export const svg: string = toSVG(life, { crop: true });
export const small: string = toSVG(MiniLife.parse("3o!", { width: 5, height: 5 }).step());
export const kind: "settled" | "unsettled" = census(life).kind;
export const changed: Change[] = Array.from(changes(life, MiniLife.parse("3o!")));
export const placed: Life[] = find(life, ["##"]).map(({ x, y, transform }) => life.place(["##"], x, y, { transform }));
export const merged: Promise<SearchResult> = searchSoups({ seed: "", count: 0, symmetry: "D2_+1" }).then((part) =>
  mergeSearches([part]),
);
export const lineOf = (error: unknown): number => (error instanceof PatternError ? error.line : 0);

// @ts-expect-error
library.__internal;
// @ts-expect-error
new Life([[1]], { boundary: "spherical" });
// @ts-expect-error
life.step(5);
// @ts-expect-error
MiniLife.parse("o!").analyze();
// @ts-expect-error
toSVG([[1]]);
