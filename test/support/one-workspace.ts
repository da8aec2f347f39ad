// A setup file. The host grants one WebAssembly memory, as it may under `ulimit -v`, so every board evicts the last.
import { afterAll, expect, vi } from "vitest";

const { Memory } = WebAssembly;
let hasGranted = false;

WebAssembly.Memory = new Proxy(Memory, {
  construct(_, [descriptor]) {
    if (hasGranted) throw new RangeError("WebAssembly.Memory(): could not allocate memory");
    hasGranted = true;
    return new Memory(descriptor);
  },
});

// Without this, a change to the pool could leave these runs the same as the ordinary ones. The imports come late, so
// that a test file's mocks apply.
afterAll(async () => {
  const { Life } = await import("../../src/index.js");
  const { Field } = await import("../../src/engines/field/field.js");
  const [one, other] = [new Life([[1, 0]]), new Life([[1, 1]])];
  const evictions = vi.spyOn(Field.prototype, "save");
  for (const life of [one, other, one, other]) life.step();
  expect(evictions).toHaveBeenCalledTimes(4);
});
