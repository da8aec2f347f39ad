// Runs on a device beside `run`, in Node or on a page. Each takes and gives plain data.

/** WebGPU with an adapter that claims a lower limit, or to be hardware. It lists its devices and their buffers' sizes. */
export function disguised(webgpu, { mostBytes = 2 ** 27, isFallbackAdapter = true } = {}) {
  const seen = { devices: [], sizes: [] };
  async function requestAdapter(options) {
    const adapter = await webgpu.requestAdapter(options);
    async function requestDevice(descriptor) {
      const device = await adapter.requestDevice(descriptor);
      const createBuffer = device.createBuffer.bind(device);
      device.createBuffer = (buffer) => {
        if (buffer.usage & 128) seen.sizes.push(buffer.size);
        return createBuffer(buffer);
      };
      seen.devices.push(device);
      return device;
    }
    const limits = { maxStorageBufferBindingSize: mostBytes, maxBufferSize: 2 ** 28 };
    return { info: { vendor: "test", isFallbackAdapter }, limits, requestDevice };
  }
  return { ...seen, requestAdapter };
}

export function trialsOf({ Life, openGPU }, webgpu) {
  const opened = new Map();
  /** Compiling is slow on a software adapter, so trials that leave a device whole share it. */
  async function deviceWith(mostBytes) {
    if (!opened.has(mostBytes)) {
      const host = disguised(webgpu, { mostBytes });
      opened.set(mostBytes, { host, gpu: await openGPU({ gpu: host, software: true }) });
    }
    return opened.get(mostBytes);
  }

  /** Every state is present, and most cells are 0 or 1. */
  function soupOf(options) {
    const { states } = Life.empty({ ...options, width: 1, height: 1 });
    let seed = options.width + options.height;
    const random = (count) => {
      seed = (seed * 48271) % 2147483647;
      return (seed >> 8) % count;
    };
    return Life.from(options, () => random(random(3) ? 2 : states));
  }

  return {
    /** Takes a soup through runs of these lengths. `onDevice` is how many of the generations the device did. */
    async compare({ runs, mostBytes, ...options }) {
      const { host, gpu } = await deviceWith(mostBytes);
      const life = soupOf(options);
      const twin = life.clone();
      const before = gpu.cellUpdates;
      const wrong = [];
      for (const generations of runs) {
        host.sizes.length = 0;
        await life.runAsync(generations, { gpu });
        if (!life.equals(twin.run(generations))) wrong.push(life.generation);
      }
      const onDevice = Number(gpu.cellUpdates - before) / options.width / options.height;
      return { wrong, onDevice, buffers: host.sizes.length, largest: Math.max(...host.sizes) };
    },

    /** Ends the device's part in a run after its first checkpoint: by "abort", "close" or "destroy". */
    async interrupt(how) {
      const host = disguised(webgpu);
      const gpu = await openGPU({ gpu: host, software: true });
      const life = soupOf({ width: 200, height: 150, rule: "B34/S34" });
      const twin = life.clone();
      const controller = new AbortController();
      const actions = {
        abort: () => controller.abort("aborted"),
        close: () => gpu.close(),
        destroy: () => host.devices[0].destroy(),
      };
      let isRight = true;
      const onProgress = ({ completed }) => {
        isRight &&= life.equals(twin.run(Number(completed) - twin.generation));
        if (gpu.cellUpdates) actions[how]();
      };
      const outcome = await life.runAsync(5000, { gpu, onProgress, signal: controller.signal }).then(
        () => "complete",
        (reason) => reason,
      );
      isRight &&= life.equals(twin.run(life.generation - twin.generation));
      gpu.close();
      return { outcome, isRight, generation: life.generation, onDevice: Number(gpu.cellUpdates) / 200 / 150 };
    },

    async open() {
      const gpu = await openGPU({ gpu: webgpu, software: true });
      gpu.close();
      return { name: gpu.name, isRefusedByDefault: (await openGPU({ gpu: webgpu })) === undefined };
    },
  };
}
