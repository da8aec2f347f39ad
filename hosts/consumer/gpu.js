// A run on the host's own WebGPU, with a rule of several states. The processor does the rest after the first checkpoint.
import { Life } from "wasm-life";
import { openGPU } from "wasm-life/gpu";

const gpu = await openGPU({ software: true });
const life = Life.random({ width: 203, height: 491, rule: "B2/S345/C4", boundary: "walled", seed: 1 });
const twin = life.clone().run(2001);
await life.runAsync(2001, { gpu, onProgress: () => gpu.cellUpdates && gpu.close() });
console.log(JSON.stringify({ isRight: life.equals(twin), onDevice: Number(gpu.cellUpdates) / 203 / 491 }));
