// What `census` says of a pattern that has not settled.
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { command, GLIDER, GUN, R_PENTOMINO, scratchFolder } from "./support.js";

const { file } = scratchFolder();
const censusOf = (pattern, ...options) => command("census", file("pattern.rle", pattern), ...options);

test.each([
  ["a gun", GUN, "--max-generations", "100"],
  ["a gun with too many cells", GUN, "--max-population", "10"],
  ["a replicator", "2b3o$bo2bo$o3bo$o2bo$3o!", "--rule", "HighLife", "--max-generations", "100"],
  ["a rule that fills the plane", "o!", "--rule", "B12345678/S012345678", "--max-population", "100"],
])("%s keeps growing, and no higher limit is advised", async (_, pattern, ...options) => {
  const text = await censusOf(pattern, ...options);
  expect(text).toMatch(/^The pattern keeps growing.* [\d,]+ cells after [\d,]+ generations\.\n$/);
  expect(text).not.toContain("--max");
});

const withBlock = (pattern, distance) => Life.parse(pattern).place(["11", "11"], distance, distance).toRLE();

test.each([
  ["the R-pentomino", R_PENTOMINO, "--max-generations", "100"],
  ["the R-pentomino with too many cells", R_PENTOMINO, "--max-population", "50"],
  ["rabbits, which live for 17,331 generations", "o3b3o$3o2bo$bo!", "--max-generations", "1000"],
  ["a glider on its way to a block", withBlock(GLIDER, 1e6), "--max-generations", "100"],
  ["a gun whose gliders have yet to reach the rest", withBlock(GUN, 1e12), "--max-generations", "100"],
])("for %s, a higher limit is advised", async (_, pattern, ...options) => {
  expect(await censusOf(pattern, ...options)).toMatch(/^Unsettled within .*\nTo look further, raise --max-gen/);
});

test("the report names the limits", async () => {
  const text = await censusOf(R_PENTOMINO, "--max-generations", "100", "--max-population", "50");
  expect(text).toMatch(/^Unsettled within 100 generations and 50 cells/);
});
