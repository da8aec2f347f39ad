// Random soups under random rules, here and in Golly. Golly emulates birth on zero, so test/rules covers that.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { FAMILIES, LETTERS, REPETITIVE_RULES, range, square } from "../rules/arbitraries.js";
import { liveCellsOf, sorted, soup } from "../support/naive.js";
import { fromCentred, gollyRule, rleOf, runGolly } from "./support/golly.js";

const BOUNDARIES = ["toroidal", "bounded", "unbounded"];

/** Checks cells and their places after a run, and returns each side's spelling of the rule. */
function compare({ rows, boundary, generations, rule, ruleForGolly = rule, gollyOptions }) {
  const [width, height] = [rows[0].length, rows.length];
  const [left, top] = [-(width >> 1), -(height >> 1)];
  const suffix = boundary === "unbounded" ? "" : `:${boundary === "toroidal" ? "T" : "P"}${width},${height}`;
  const golly = runGolly(rleOf(rows, ruleForGolly + suffix, left, top), generations, gollyOptions);
  const centred = liveCellsOf(rows).map(([x, y]) => [x + left, y + top]);
  const boards = suffix
    ? { [boundary]: new Life(rows, { rule, boundary }) }
    : Object.fromEntries(
        ["auto", "tiles", "hashlife"].map((algorithm) => [algorithm, Life.fromCells(centred, { rule, algorithm })]),
      );
  const expected = (suffix ? fromCentred(golly.cells, width, height) : golly.cells).join(" ");
  for (const [name, life] of Object.entries(boards)) {
    expect(sorted(life.run(generations).liveCells()).join(" "), `${ruleForGolly}, ${name}`).toBe(expected);
  }
  return { ours: Object.values(boards)[0].rule + suffix, theirs: golly.rule };
}

function runs(leastSide, mostGenerations) {
  const side = fc.integer({ min: leastSide, max: 70 });
  return fc.record({
    rows: fc.tuple(side, side, fc.nat()).map((args) => soup(...args)),
    generations: fc.integer({ min: 1, max: mostGenerations }),
  });
}

// Shrinking would start thousands of processes.
const settings = (seed, numRuns) => ({ seed, numRuns, endOnFailure: true, unbiased: true });

describe.each(BOUNDARIES)("%s", (boundary) => {
  const seed = BOUNDARIES.indexOf(boundary);

  test.each(Object.entries(FAMILIES))("%s rules give Golly's cells and spelling", (_, rules) => {
    const agrees = (rule, run) => {
      const { ours, theirs } = compare({ ...run, boundary, rule });
      expect(ours).toBe(theirs);
    };
    fc.assert(fc.property(rules, runs(1, 40), agrees), settings(seed, 10));
  });

  test("Conway's rule gives Golly's cells after a long run", () => {
    compare({ rows: soup(150, 97, seed + 1), boundary, generations: 700, rule: "B3/S23" });
  });

  test.each([
    ["square", "M", () => true],
    ["diamond", "N", (dx, dy, radius) => Math.abs(dx) + Math.abs(dy) <= radius],
    ["circle", "C", (dx, dy, radius) => dx * dx + dy * dy <= radius * radius + radius],
  ])("%s kernels give the cells of Larger than Life", (_, letter, covers) => {
    for (const radius of range(1, 7)) {
      const middle = (radius + seed) % 2;
      const kernel = square(2 * radius + 1, (dx, dy) => (dx || dy ? Number(covers(dx, dy, radius)) : middle));
      const share = (fraction) => Math.round(fraction * kernel.flat().filter(Boolean).length);
      // Near the proportions of Bosco's rule, under which a soup neither dies nor freezes at once.
      const birth = [share(0.28), share(0.4)];
      const survival = [share(0.28), share(0.5)];
      // Golly widens a grid that is narrower than the kernel.
      const [run] = fc.sample(runs(2 * radius + 1, 12), settings(seed * 10 + radius, 1));
      compare({
        ...run,
        boundary,
        rule: { birth: range(...birth), survival: range(...survival), kernel },
        ruleForGolly: `R${radius},C0,M${middle},S${survival.join("..")},B${birth.join("..")},N${letter}`,
        gollyOptions: { algorithm: "Larger than Life" },
      });
    }
  });
});

test.each(range(1, 7))("each letter after %i picks the neighbourhoods that Golly picks", (count) => {
  // All 512 neighbourhoods, side by side.
  const rows = range(0, 47).map((y) =>
    range(0, 95).map((x) => ((Math.floor(y / 3) * 32 + Math.floor(x / 3)) >> ((y % 3) * 3 + (x % 3))) & 1),
  );
  for (const letter of LETTERS[count]) {
    const rule = `B${count}${letter}/S${count}-${letter}`;
    const { ours, theirs } = compare({ rows, boundary: "bounded", generations: 1, rule });
    expect(ours).toBe(theirs);
  }
});

// Cells are not compared: Golly runs B22a as B2, though it names and saves it as B2a.
test("a count that is given twice is spelled as Golly spells it", () => {
  const agrees = (rule) => {
    expect(Life.empty({ rule }).rule).toBe(gollyRule(rleOf([[1]], rule)));
  };
  fc.assert(fc.property(REPETITIVE_RULES, agrees), settings(3, 100));
});
