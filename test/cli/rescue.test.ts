// A run that cannot be finished or written. test/system/cli-rescue.test.ts has the signals and the full disks.
import { readFileSync, symlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { rescue } from "../../src/cli/rescue.js";
import { Life, LimitError } from "../../src/index.js";
import { errorOf, filesIn, GLIDER, GUN, scratchFolder } from "./support.js";

const { file, folderWith } = scratchFolder();
const gun = file("gun.rle", GUN);
const late = Life.parse(GUN).run(1e12);

test.each([["rle"], ["cells.gz"], ["png", "--cell-size", "1"], ["svg", "--cell-size", "1"]])(
  "a result too large for .%s is saved as macrocell, and the old file stays",
  async (extension, ...options) => {
    const folder = folderWith({ [`big.${extension}`]: "old" });
    const line = await errorOf("run", gun, "-g", "1e12", "-o", `${folder}/big.${extension}`, ...options);
    expect(line).toMatch(/^Cannot write .*limit/);
    expect(line).toContain(` Generation 1000000000000 is saved in ${folder}/big.rescued.mc.`);
    expect(filesIn(folder)).toEqual({ [`big.${extension}`]: "old", "big.rescued.mc": late.toMacrocell() });
  },
);

test("a run that reaches a limit saves the generation that it reached", async () => {
  const text = `#CXRLE Pos=${2n ** 500n - 1000n},0\nx = 3, y = 3\nbo$2bo$3o!`;
  const folder = folderWith({ "out.mc": "old" });
  const line = await errorOf("run", file("edge.rle", text), "-g", "10000", "-o", `${folder}/out.mc`);
  const [, generation] = /the limit is 2\^500\. Generation (\d+) is saved/.exec(line);
  const { "out.rescued.mc": saved, ...others } = filesIn(folder);
  expect(Life.parse(saved)).toEqual(Life.parse(text).run(Number(generation)));
  expect(others).toEqual({ "out.mc": "old" });
});

test("nothing is saved when nothing was computed", async () => {
  const folder = folderWith();
  expect(await errorOf("run", file("late.mc", late.toMacrocell()), "-o", `${folder}/big.rle`)).toContain("limit");
  expect(await errorOf("run", gun, "-g", "2^600", "-o", `${folder}/big.rle`)).toContain("limit");
  expect(filesIn(folder)).toEqual({});
});

test("the name is reported as it is, even if it looks like an option of the library", async () => {
  const line = await errorOf("run", gun, "-g", "1e12", "-o", file("cellSize.rle"));
  expect(line).toContain(`saved in ${file("cellSize.rescued.mc")}.`);
});

test("a name that is taken, even by a dangling link, is passed over", () => {
  const folder = folderWith({ "out.rescued.mc": "earlier" });
  symlinkSync("elsewhere", `${folder}/out.rescued-2.mc`);
  expect(rescue(late, `${folder}/out.rle`)).toContain("out.rescued-3.mc");
  expect(filesIn(folder)).toEqual({ "out.rescued.mc": "earlier", "out.rescued-3.mc": late.toMacrocell() });
});

test("a name of the greatest length is shortened", () => {
  const folder = folderWith();
  rescue(late, `${folder}/${"𝕏".repeat(62)}.rle`);
  expect(Object.values(filesIn(folder))).toEqual([late.toMacrocell()]);
});

test("a board that macrocell cannot hold is saved as JSON", () => {
  const life = Life.parse(GLIDER);
  // A board of that size would take gigabytes.
  const refusal = vi.spyOn(Life.prototype, "toMacrocell").mockImplementation(() => {
    throw new LimitError("Too many nodes.");
  });
  const sentence = rescue(life, file("vast.rle"));
  refusal.mockRestore();
  expect(sentence).toBe(`Generation 0 is saved in ${file("vast.rescued.json")}.`);
  expect(Life.fromJSON(JSON.parse(readFileSync(file("vast.rescued.json"), "utf8")))).toEqual(life);
});
