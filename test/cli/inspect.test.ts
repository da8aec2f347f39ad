// `find`, and the rule range of `info`.
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { command, errorOf, GLIDER, R_PENTOMINO, scratchFolder } from "./support.js";

const { file } = scratchFolder();
const glider = file("glider.rle", GLIDER);
// The R-pentomino is known to leave six gliders and eight blocks.
const ash = file("ash.rle", Life.parse(R_PENTOMINO).run(1103).toRLE());
const matchesOf = async (...args) => JSON.parse(await command("find", ...args, "--json"));

describe("find", () => {
  test.each([glider, "xq4_153", "bo$2bo$3o!"])("it looks for every phase of %#", async (pattern) => {
    expect(await matchesOf(ash, pattern)).toHaveLength(6);
  });

  test("it prints a table", async () => {
    const board = file("two.rle", "3o3$5bo$5bo$5bo!");
    expect(await command("find", board, "3o!")).toBe(
      "2 matches, looking for 2 phases.\n\nx  y  Transform  Phase\n0  0  identity   0\n5  3  rotate90   0\n",
    );
    expect(await command("find", board, "xs4_33")).toBe("0 matches, looking for 1 phase.\n");
  });

  test("each option narrows or widens the search", async () => {
    const board = file("blinkers.rle", "3o3$5bo$5bo$5bo3$4o!");
    expect(await matchesOf(board, "3o!", "--no-transforms")).toMatchObject([{ phase: 0 }, { phase: 1 }]);
    expect(await matchesOf(board, "3o!", "--no-transforms", "--phases", "1")).toHaveLength(1);
    expect(await matchesOf(board, "3o!", "--no-isolated")).toHaveLength(4);
  });

  test("the pattern runs under the board's rule, and takes none of its size", async () => {
    expect(await command("find", ash, "o!", "--rule", "B3/S0")).toContain("1 phase");
    expect(await command("find", file("seeds.rle", "x = 1, y = 1, rule = B2/S\no!"), "o$bo!")).toContain("2 phases");
    expect(await matchesOf(file("row.rle", "2o!"), "5o!", "--size", "2x3")).toHaveLength(1);
  });

  test("the pattern may have the board's states, as text or in a file with no rule", async () => {
    const wire = file("wire.rle", "x = 3, y = 1, rule = WireWorld\nBAC!");
    for (const pattern of ["CAB!", file("bare.rle", "CAB!")]) expect(await matchesOf(wire, pattern)).toHaveLength(1);
    expect(await matchesOf(file("row.rle", "2o!"), "30o!", "--rule", "B3/S23:T2,3")).toHaveLength(1);
  });

  test.each([
    [[ash], "find needs two files"],
    [[ash, "eater.rle"], "eater.rle: no such file"],
    [[ash, "3?!"], "Cannot read the pattern"],
    [[ash, "xs0_0"], "no live cells"],
    [[ash, glider, "--phases", "0"], "--phases is 0"],
  ])("bad arguments %# are refused", async (args, words) => {
    expect(await errorOf("find", ...args)).toContain(words);
  });
});

test("info shows the rule range of what repeats, under a rule that has one", async () => {
  const [min, max] = ["B3aijn/S2ae3jnr", "B2ikn34-r5-n678/S0234-k5678"];
  expect(await command("info", glider)).toContain(`\nRule range  ${min} to ${max}\n`);
  expect(JSON.parse(await command("info", glider, "--json")).ruleRange).toEqual({ min, max });
  const block = file("block.rle", "x = 2, y = 2, rule = 23/3/3\n2A$2A!");
  expect(await command("info", block)).toMatch(/still life\n\n/);
  expect(await command("info", file("dot.rle", "o!"))).not.toContain("Rule range");
});
