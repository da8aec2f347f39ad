// The shader that one would write first: a word for each cell, a thread for each word, and a dispatch for each generation.
import type { Life } from "../../dist/index.js";

const [MAP_READ, COPY_SRC, COPY_DST, STORAGE] = [1, 4, 8, 128];
const SIDE_OF_GROUP = 16;
const DISPATCHES_PER_SUBMIT = 16;

export interface PlainShader {
  run(generations: number): Promise<void>;
  cells(): Promise<Uint8Array>;
  close(): void;
}

/** For a square torus under a B/S rule, whose side is a multiple of 16. Undefined if that is larger than a binding. */
export async function plainShader(gpu: GPU, life: Life): Promise<PlainShader | undefined> {
  const side = life.width;
  const size = 4 * side * side;
  const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter || size > Math.min(adapter.limits.maxStorageBufferBindingSize, adapter.limits.maxBufferSize)) return;
  const device = await adapter.requestDevice({
    requiredLimits: { maxStorageBufferBindingSize: size, maxBufferSize: size },
  });
  const [birth, survival] = life.rule
    .split("/")
    .map((half) => [...half.slice(1)].reduce((bits, count) => bits | (1 << Number(count)), 0));
  const code = /* wgsl */ `
    const SIDE = ${side}u;
    @group(0) @binding(0) var<storage, read> cells: array<u32>;
    @group(0) @binding(1) var<storage, read_write> next: array<u32>;

    fn at(x: u32, y: u32) -> u32 {
      return cells[y % SIDE * SIDE + x % SIDE];
    }

    @compute @workgroup_size(${SIDE_OF_GROUP}, ${SIDE_OF_GROUP})
    fn main(@builtin(global_invocation_id) id: vec3u) {
      let x = id.x + SIDE;
      let y = id.y + SIDE;
      let count = at(x - 1, y - 1) + at(x, y - 1) + at(x + 1, y - 1) + at(x - 1, y) + at(x + 1, y)
        + at(x - 1, y + 1) + at(x, y + 1) + at(x + 1, y + 1);
      next[id.y * SIDE + id.x] = (select(${birth}u, ${survival}u, at(x, y) == 1) >> count) & 1;
    }`;
  const pipeline = device.createComputePipeline({
    layout: "auto",
    compute: { module: device.createShaderModule({ code }) },
  });
  const buffers = [0, 1].map(() => device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST }));
  const bindGroups = [buffers, buffers.toReversed()].map((pair) => {
    const entries = pair.map((buffer, binding) => ({ binding, resource: { buffer } }));
    return device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  });
  device.queue.writeBuffer(buffers[0], 0, new Uint32Array(life.toUint8Array()));
  let generation = 0;

  return {
    async run(generations) {
      for (let left = generations; left > 0; left -= DISPATCHES_PER_SUBMIT) {
        const encoder = device.createCommandEncoder();
        const pass = encoder.beginComputePass();
        pass.setPipeline(pipeline);
        for (let count = Math.min(left, DISPATCHES_PER_SUBMIT); count > 0; count--) {
          pass.setBindGroup(0, bindGroups[generation++ % 2]);
          pass.dispatchWorkgroups(side / SIDE_OF_GROUP, side / SIDE_OF_GROUP);
        }
        pass.end();
        device.queue.submit([encoder.finish()]);
      }
      await device.queue.onSubmittedWorkDone();
    },
    async cells() {
      const reading = device.createBuffer({ size, usage: MAP_READ | COPY_DST });
      const encoder = device.createCommandEncoder();
      encoder.copyBufferToBuffer(buffers[generation % 2], 0, reading, 0, size);
      device.queue.submit([encoder.finish()]);
      await reading.mapAsync(MAP_READ);
      const cells = new Uint8Array(new Uint32Array(reading.getMappedRange()));
      reading.destroy();
      return cells;
    },
    close: () => device.destroy(),
  };
}
