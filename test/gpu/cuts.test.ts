// How work is cut into batches, and a field into buffers.
import fc from "fast-check";
import { expect, test } from "vitest";
import { batchesOf, MOST_DISPATCHES } from "../../src/gpu/batches.js";
import { bufferBytesOf, splitOf } from "../../src/gpu/split.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

test("batches cover each pass once and in order, within every limit", () => {
  const pass = fc.record({ workgroups: fc.integer({ min: 1, max: 200_000 }), operations: fc.constantFrom(1, 50) });
  const passes = fc.tuple(fc.array(pass, { minLength: 1, maxLength: 3 }), fc.constantFrom(1, 200));
  const property = fc.property(passes, fc.constantFrom(1e6, 1e12), ([few, times], most) => {
    const all = Array.from({ length: times }, () => few.map((one) => ({ ...one, done: 0 }))).flat();
    const batches = [...batchesOf(all, most)];
    const work = batches.map((batch) => sum(batch.map(([{ operations }, , count]) => operations * count)));
    expect(Math.max(...work)).toBeLessThanOrEqual(most);
    expect(Math.max(...batches.map(({ length }) => length))).toBeLessThanOrEqual(MOST_DISPATCHES);
    for (const [one, first, count] of batches.flat()) if (first === one.done && count <= 65_535) one.done += count;
    expect(all.filter(({ done, workgroups }) => done !== workgroups)).toEqual([]);
    expect([...new Set(batches.flat().map(([one]) => one))].every((one, index) => one === all[index])).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

function outlineOf(width, height, layers) {
  return { grid: { width, height }, lines: Math.ceil(height / 8), programs: { layers } };
}

test.each([
  [65_536, 65_536, 1],
  [2 ** 29, 8, 1],
  [20, 2 ** 26, 1],
  [11_585, 92_680, 8],
])("a field of %d × %d with %d layers fits the least binding that WebGPU allows", (width, height, layers) => {
  const stack = { rows: 2, layers };
  const field = outlineOf(width, height, layers);
  const { partitions } = splitOf(field, stack, 2 ** 27);
  expect(Math.max(...partitions.map((partition) => bufferBytesOf(partition, stack)))).toBeLessThanOrEqual(2 ** 27);
  expect(sum(partitions.map(({ home }) => home.size))).toBe(width * field.lines * layers);
});

test("a field is not cut so finely that a neighbour would hold the rows that pad its height", () => {
  const field = outlineOf(5, 801, 1);
  const splits = Array.from({ length: 60 }, (_, step) => splitOf(field, { rows: 8, layers: 1 }, 100 * step + 1000));
  expect(splits).toContain(undefined);
  for (const { partitions, halo } of splits.filter(Boolean)) {
    const linesBeforeTheEdge = -partitions[0].home.place[1];
    expect(linesBeforeTheEdge - halo).toBeGreaterThanOrEqual(7);
  }
});
