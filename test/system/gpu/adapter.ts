// Chromium's software adapter, for Node's `webgpu` package. It proves cells, and says nothing of speed.
import { existsSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import { create, globals } from "webgpu";

export const DRIVER = "/usr/lib/chromium/vk_swiftshader_icd.json";
if (!existsSync(DRIVER)) throw new Error(`${DRIVER} is missing. Install Debian's chromium and libvulkan1.`);
process.env.VK_ICD_FILENAMES = DRIVER;

export const webgpu = create([]);
export const { GPUBuffer, GPUComputePassEncoder, GPUDevice, GPUQueue } = globals;

/** Puts `replacement(original, ...arguments)` in the place of a method of a class, until the test ends. */
export function replace(owner, name, replacement = (original, ...args) => original(...args)) {
  const original = owner.prototype[name];
  const spy = vi.spyOn(owner.prototype, name).mockImplementation(function (...args) {
    return replacement(original.bind(this), ...args);
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Gives a getter of a class another value, until the test ends. */
export function replaceGetter(owner, name, replacement) {
  const { get } = Object.getOwnPropertyDescriptor(owner.prototype, name);
  const spy = vi.spyOn(owner.prototype, name, "get").mockImplementation(function () {
    return replacement(get.call(this));
  });
  onTestFinished(() => spy.mockRestore());
}
