// What consumer/probe.js must report, from the naive stepper and published facts.
import { expect } from "vitest";
import { countingRule, LIFE, liveCellsOf, picture, runField, runPlane, sorted } from "../../test/support/naive.js";
import { generationsRule, runStates } from "../../test/support/naive-states.js";

const RULES = { "B3/S23": LIFE, "B36/S23": countingRule({ birth: [3, 6], survival: [2, 3] }) };
const GENERATIONS = 12;

/** `threads` says whether the host must have shared the large job among workers, or must have done without. */
export function expectWorking(report, { threads }) {
  expect(report.failure).toBeUndefined();
  console.log(report.host);

  const soup = picture(report.soup);
  expect(liveCellsOf(soup).length).toBeGreaterThan(100);
  for (const [name, rule] of Object.entries(RULES)) {
    const { toroidal, bounded, tiles, hashlife } = report.runs[name];
    expect(picture(toroidal)).toEqual(runField(soup, "toroidal", GENERATIONS, rule));
    expect(picture(bounded)).toEqual(runField(soup, "bounded", GENERATIONS, rule));
    const plane = runPlane(liveCellsOf(soup), GENERATIONS, rule);
    expect([sorted(tiles), sorted(hashlife)]).toEqual([plane, plane]);
  }
  for (const boundary of ["toroidal", "bounded"]) {
    expect(picture(report.mini[boundary])).toEqual(runField(soup, boundary, GENERATIONS));
  }
  expect(picture(report.withGPU)).toEqual(runField(soup, "toroidal", GENERATIONS));
  const brain = generationsRule(countingRule({ birth: [2], survival: [] }), 3);
  expect(picture(report.brain)).toEqual(runStates(soup, "toroidal", GENERATIONS, brain));

  expect(report).toMatchObject({
    longRunsAgree: true,
    // Three blinkers, a boat, a block and a glider, as apgsearch finds.
    firstSoup: { xp2_7: 3, xs5_253: 1, xs4_33: 1, xq4_153: 1 },
    lifespan: 1103,
    gliderRules: "B3aijn/S2ae3jnr",
    changes: [[1, 0, 1]],
    aborted: "TimeoutError",
    glider: picture("100/011/110"),
    rPentomino: { population: 116, width: 501, height: 525 },
    farGliderX: String(10n ** 18n),
    loaded: picture("010/001/111"),
    crowd: { boards: 1500, wrong: 0 },
    pixels: [255, 0, 0, 255, 0, 0, 255, 255],
    svg: expect.stringMatching(/^<svg /),
    errors: { rule: true, renderLimit: true },
    threaded: { generation: 2000, differences: 0, usedWorkers: threads },
    search: { agrees: true, usedWorkers: threads },
  });
  expect(report.threaded.population).toBeGreaterThan(100_000);
}

/** Importing succeeded, and every way in gave the same error. */
export function expectRefusal(messages, causeAndCure) {
  expect(messages).toEqual(Array(5).fill(expect.stringMatching(causeAndCure)));
  expect(new Set(messages).size).toBe(1);
}

export const NO_WEBASSEMBLY = /^Error: wasm-life needs WebAssembly, .*--jitless/;
export const NO_SIMD = /^Error: wasm-life needs WebAssembly SIMD, .*SSE4\.1/;
export const FORBIDDEN = /^Error: wasm-life may not compile .*'wasm-unsafe-eval'.*"workerd" export condition/;
