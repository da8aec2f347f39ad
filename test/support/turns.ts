import { onTestFinished, vi } from "vitest";

/** Makes each pause of a job a turn of the event loop, by a clock that races, and calls `visit` in every turn. */
export function atEveryPause(visit = () => {}) {
  let now = 0;
  const turns = { count: 0 };
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
  // The library takes its turns by this, where a host has it.
  vi.stubGlobal("scheduler", { wait: async () => visit(++turns.count) });
  onTestFinished(() => {
    clock.mockRestore();
    vi.unstubAllGlobals();
  });
  return turns;
}
