// A run on the host's own WebGPU, with a rule of several states.
import { Life } from "wasm-life";
import { openGPU } from "wasm-life/gpu";

const gpu = await openGPU({ software: true });
const life = Life.random({ width: 203, height: 491, rule: "B2/S345/C4", boundary: "walled", seed: 1 });
const twin = life.clone().run(21);
await life.runAsync(21, { gpu });
console.log(JSON.stringify({ isRight: life.equals(twin), cellUpdates: Number(gpu.cellUpdates) }));
