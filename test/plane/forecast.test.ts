import { expect, test } from "vitest";
import { Forecast } from "../../src/engines/plane/forecast.js";

const SECOND = 1e9;

/** The seconds after which a run is refused, given the generations that it has done after any time. */
function refusedAfter(total, doneAfter, { limit = 1e5, isShortOfMemory = true } = {}) {
  const store = { timesFull: 3 };
  const forecast = new Forecast(limit, store);
  if (isShortOfMemory) store.timesFull++;
  for (let time = 0.01, before = 0; doneAfter(time) < total && time < 1e8; before = time, time *= 1.1) {
    const completed = doneAfter(time) - doneAfter(before);
    if (forecast.isHopeless({ work: (time - before) * SECOND, completed, left: total - doneAfter(time) })) return time;
  }
}

const steady = (time) => 1e6 * time;

test("a steady run of years is refused within seconds", () => {
  expect(refusedAfter(1e14, steady)).toBeLessThan(3);
});

test("so is one that speeds up too slowly to matter", () => {
  expect(refusedAfter(1e18, (time) => 1e6 * time ** 1.3)).toBeLessThan(3);
});

test.each([
  ["would end in two days", 1e6 * 2 * 86_400, steady, {}],
  ["is speeding up", 1e18, (time) => 1e6 * time ** 4, {}],
  ["has memory to spare", 1e18, steady, { isShortOfMemory: false }],
  ["is a large soup that settles in a minute", 1e18, (time) => (time < 60 ? 500 * time : 1e18), { limit: 2e7 }],
])("a run that %s is never refused", (_, total, doneAfter, options) => {
  expect(refusedAfter(total, doneAfter, options)).toBeUndefined();
});
