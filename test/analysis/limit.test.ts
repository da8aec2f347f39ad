import { expect, test, vi } from "vitest";
import { findRepeat } from "../../src/analysis/repeat.js";
import { analyze, Life, LimitError } from "../../src/index.js";

// A real search of this length takes minutes, so this one finds nothing at once.
vi.mock("../../src/analysis/repeat.js", () => ({
  findRepeat: vi.fn(function* () {
    yield 0;
    return "exhausted";
  }),
}));

test("a board is not called unsettled past the longest search", () => {
  expect(analyze(Life.empty(), { maxGenerations: 2 ** 36 })).toEqual({ kind: "unsettled" });
  expect(() => analyze(Life.empty(), { maxGenerations: 10n ** 400n })).toThrow(LimitError);
  expect(findRepeat).toHaveBeenLastCalledWith(expect.anything(), { maxGenerations: 2 ** 36, maxPopulation: Infinity });
});
