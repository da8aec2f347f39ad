import { afterEach, describe, expect, it, vi } from "vitest";
import { CompilingSource, LOOP_PRICE, MOST_KEPT, SEARCH_PRICE } from "../../src/programs/compiled.js";
import { interpretedSource } from "../../src/programs/source.js";
import { checkLines, LAYOUT, randomTreeRule } from "../programs/support.js";
import { ruleOf } from "../rules/support.js";

function sourcesOf(rule) {
  const interpreted = interpretedSource(rule);
  return [new CompilingSource(rule, interpreted), interpreted.program("lines")];
}

afterEach(() => vi.restoreAllMocks());

describe("a rule is compiled", () => {
  it("only once it has done the work, and only for the loop and layout that did it", () => {
    const [source, interpreted] = sourcesOf(ruleOf("/2/3"));
    source.charge(LOOP_PRICE - 1, "lines", LAYOUT);
    expect(source.program("lines", LAYOUT)).toBe(interpreted);
    source.charge(1, "lines", LAYOUT);
    expect(source.program("lines", { ...LAYOUT }).cost).toBeLessThan(interpreted.cost / 4);
    for (const other of [{ ...LAYOUT, pitch: 64 }, { ...LAYOUT, layerBytes: 480 }, undefined]) {
      expect(source.program("lines", other)).toBe(interpreted);
    }
    expect(source.program("squares")).toBe(interpreted);
  });

  it.each(["lines", "squares", "bricks"])("only much later if it is B3/S23, for %s", (loop) => {
    const [source, interpreted] = sourcesOf(ruleOf("B3/S23"));
    source.charge(8 * LOOP_PRICE, loop, LAYOUT);
    expect(source.program(loop, LAYOUT)).toBe(interpreted);
    source.charge(100 * LOOP_PRICE, loop, LAYOUT);
    expect(source.program(loop, LAYOUT)).not.toBe(interpreted);
  });

  it("again, with a smaller circuit, as its work goes on", () => {
    const rule = ruleOf("B3-cnqy/S23-a4it");
    const [source] = sourcesOf(rule);
    source.charge(LOOP_PRICE, "lines", LAYOUT);
    const { cost } = source.program("lines", LAYOUT);
    for (let step = 0; step < 24 && source.program("lines", LAYOUT).cost === cost; step++) {
      source.charge(SEARCH_PRICE, "lines", LAYOUT);
    }
    expect(source.program("lines", LAYOUT).cost).toBeLessThan(cost);
    checkLines(rule, source.program("lines", LAYOUT), 6);
  });

  it("ahead of a run, by as much search as its work will earn, until the search is over", () => {
    const stepsFor = (work) => {
      const [source] = sourcesOf(ruleOf("B36/S23"));
      let steps = 0;
      for (const _ of source.circuitsFor(work)) if (++steps === 1000) break;
      return steps;
    };
    expect([SEARCH_PRICE - 1, SEARCH_PRICE].map(stepsFor)).toEqual([0, 1]);
    expect(stepsFor(Infinity)).toBeGreaterThan(1);
    expect(stepsFor(Infinity)).toBeLessThan(1000);
  });

  it("for a bounded number of layouts", () => {
    const [source, interpreted] = sourcesOf(ruleOf("B36/S23"));
    const layouts = Array.from({ length: MOST_KEPT + 1 }, (_, index) => ({ pitch: 32 + 16 * index, layerBytes: 0 }));
    for (const layout of layouts) source.charge(LOOP_PRICE, "lines", layout);
    expect(layouts.filter((layout) => source.program("lines", layout) === interpreted)).toEqual([layouts[0]]);
  });
});

describe("a rule stays interpreted", () => {
  it("if its tree is large", () => {
    const [source, interpreted] = sourcesOf(randomTreeRule(1, 20, [1, 3, 5, 7, 4], 40));
    source.charge(SEARCH_PRICE, "lines", LAYOUT);
    expect(source.program("lines", LAYOUT)).toBe(interpreted);
  });

  it("if the host refuses, which is not asked again for the same loop", () => {
    const [source, interpreted] = sourcesOf(ruleOf("B3/S23"));
    const refusal = vi.spyOn(WebAssembly, "Module").mockImplementation(function refuse() {
      throw new WebAssembly.CompileError("Wasm code generation disallowed by embedder");
    });
    for (let step = 0; step < 3; step++) source.charge(100 * SEARCH_PRICE, "lines", LAYOUT);
    expect(source.program("lines", LAYOUT)).toBe(interpreted);
    expect(refusal).toHaveBeenCalledOnce();
  });
});
