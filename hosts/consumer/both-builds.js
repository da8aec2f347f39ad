// One program that holds the ESM and the CommonJS build, and passes values between them.
import { createRequire } from "node:module";
import * as esm from "wasm-life";
import * as esmRender from "wasm-life/render";

const require = createRequire(import.meta.url);
const cjs = require("wasm-life");

async function mix(ours, theirs, ourRender) {
  const blinker = theirs.Life.parse("3o!").step();
  const placed = ours.Life.empty().place(blinker, 1, -1);
  const error = await theirs.Life.load("x = 1, y = 1\n?!").catch((thrown) => thrown);
  return {
    placed: placed.toArray(),
    equal: placed.equals(blinker),
    height: ourRender.toImageData(blinker).height,
    period: ours.analyze(blinker).period,
    recognised: [error instanceof ours.PatternError, error instanceof ours.RuleError],
  };
}

const mixes = [await mix(esm, cjs, esmRender), await mix(cjs, esm, require("wasm-life/render"))];
console.log(JSON.stringify({ twoCopies: esm.Life !== cjs.Life, mixes }));
