import * as fs from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mergeSearches, searchSoups } from "../../src/census/index.js";
import { tallyOf } from "../../src/census/tally.js";
import { SavedSearch } from "../../src/cli/saved-search.js";
import { update } from "../../src/cli/update.js";
import { command, errorOf, filesIn, GLIDER, scratchFolder } from "./support.js";

const { file, folderWith } = scratchFolder();
const resultOf = (start, count, seed = "007") => searchSoups({ seed, symmetry: "D8_4", start, count });
const search = (start, count, ...more) => [
  ..."search --seed 007 --symmetry D8_4 --threads 1".split(" "),
  ...["--start", `${start}`, "--count", `${count}`, ...more],
];
const read = (path) => JSON.parse(fs.readFileSync(path, "utf8"));
const [empty, low, middle, high, whole] = await Promise.all([
  resultOf(0, 0),
  resultOf(0, 4),
  resultOf(4, 4),
  resultOf(8, 4),
  resultOf(0, 12),
]);
const LOW = JSON.stringify(low, undefined, 2);
const OTHER = JSON.stringify(await resultOf(0, 1, "other"));

describe("search", () => {
  test("gives the library's result, as JSON or as tables", async () => {
    expect(JSON.parse(await command(...search(4, 4, "--json")))).toEqual(middle);
    const text = await command(...search(4, 4));
    const [{ index, lifespan }] = middle.longest;
    expect(text).toContain('Seed "007", rule B3/S23, symmetry D8_4, soups 4 to 7.\n');
    expect(text).toMatch(new RegExp(`\n${middle.counts.xs4_33} +block +${middle.samples.xs4_33[0]} `));
    expect(text).toMatch(new RegExp(`Longest-lived soup\n${lifespan} +${index}\n`));
  });

  test("saves what --json prints, and adds to it in any order", async () => {
    const path = file("grown.json", "");
    await command(...search(8, 4, "-o", path));
    await command(...search(1, 2, "-o", path));
    expect(JSON.stringify(read(path).ranges)).toBe("[[1,3],[8,12]]");
    const printed = await command(...search(0, 10, "-o", path, "--json"));
    expect([printed, fs.readFileSync(path, "utf8")]).toEqual(Array(2).fill(await command(...search(0, 12, "-o", "-"))));
  });

  test("does not search again what the file has", async () => {
    const marked = { ...low, counts: { ...low.counts, xs4_33: 1000 } };
    const path = file("marked.json", JSON.stringify(marked));
    await command(...search(0, 8, "-o", path));
    expect(read(path).counts.xs4_33).toBe(1000 + middle.counts.xs4_33);
  });

  test.each([
    ["bom.json", `\ufeff${LOW.replaceAll("\n", "\r\n")}`],
    ["utf16.json", Buffer.from(`\ufeff${LOW}`, "utf16le")],
    ["packed.json.gz", gzipSync(LOW)],
  ])("carries on from %s", async (name, content) => {
    expect(JSON.parse(await command("merge", file(name, content), "--json"))).toEqual(low);
    await command(...search(0, 12, "-o", file(name)));
    const bytes = fs.readFileSync(file(name));
    expect(JSON.parse(name.endsWith(".gz") ? gunzipSync(bytes) : bytes)).toEqual(whole);
  });

  // An endless search shows that the refusal comes before any work.
  test.each([
    ["is a folder", folderWith()],
    ["no such file or directory", file("absent/out.json")],
    ["is not the name of a file", `${file("absent")}/`],
    ["not an ordinary file", "/dev/null"],
  ])("fails at once where OUT %s", async (message, path) => {
    expect(await errorOf(...search(0, 1e15, "-o", path))).toMatch(new RegExp(`^Cannot write .*${message}\\.$`));
  });
});

test.each([
  [OTHER, 'the search in it has the seed "other", but this one has "007"'],
  [GLIDER, "is not JSON"],
  [LOW.slice(0, -20), "cut short"],
  ['{ "name": "mine" }', "is not the result of a search: it has no ranges"],
  [JSON.stringify({ ...low, newer: 1 }), 'the key "newer", which this release does not know'],
])("search and merge leave alone a file that they could not keep whole (%#)", async (content, message) => {
  const folder = folderWith({ "out.json": content });
  const out = join(folder, "out.json");
  expect(await errorOf(...search(0, 1e15, "-o", out))).toContain(message);
  expect(await errorOf("merge", file("low.json", LOW), "-o", out)).toContain(message);
  expect(filesIn(folder)).toEqual({ "out.json": content });
});

describe("a search's file", () => {
  /** A command that has searched these soups, and has yet to save them. */
  async function commandWith(path, result) {
    const saved = await SavedSearch.open(path, empty);
    saved.add(tallyOf(result));
    return saved;
  }

  test("takes the soups of commands that save at the same moment", async () => {
    const path = file("shared.json");
    const commands = await Promise.all([low, middle, high].map((part) => commandWith(path, part)));
    await Promise.all(commands.map((saved) => saved.save()));
    expect(read(path)).toEqual(whole);
  });

  test("takes no soup twice", async () => {
    const path = file("twice.json");
    const [one, other] = [await commandWith(path, low), await commandWith(path, whole)];
    await one.save();
    await expect(other.save()).rejects.toThrow("another command is saving the same soups");
    expect(read(path)).toEqual(low);
  });

  test.each([
    ["deleted", (path) => fs.rmSync(path)],
    ["put back", (path) => fs.writeFileSync(path, LOW)],
  ])("is whole again after it has been %s", async (name, spoil) => {
    const path = file(name, JSON.stringify(mergeSearches([low, middle])));
    const saved = await commandWith(path, high);
    spoil(path);
    await saved.save();
    expect(read(path)).toEqual(whole);
  });

  test("is rescued under another name if something else takes its place", async () => {
    const path = file("taken.json", LOW);
    const { add } = SavedSearch.prototype;
    const spy = vi.spyOn(SavedSearch.prototype, "add").mockImplementation(function (tally) {
      fs.writeFileSync(path, GLIDER);
      add.call(this, tally);
    });
    onTestFinished(() => spy.mockRestore());
    expect(await errorOf(...search(0, 5, "-o", path))).toMatch(
      /not JSON.* The search so far is saved in .*taken\.rescued\.json\.$/,
    );
    expect([fs.readFileSync(path, "utf8"), read(file("taken.rescued.json"))]).toEqual([GLIDER, await resultOf(0, 5)]);
  });

  test("outlasts a command that stalls while saving, and that command then saves too", async () => {
    const folder = folderWith({ count: "" });
    const path = join(folder, "count");
    // Each look at the clock finds it a second later.
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
    let other: Promise<void> | undefined;
    await update(path, async () => {
      const text = fs.readFileSync(path, "utf8");
      other ??= update(path, async () => `${fs.readFileSync(path, "utf8")}second `);
      await other;
      return `${text}first`;
    });
    expect(filesIn(folder)).toEqual({ count: "second first" });
  });
});

describe("merge", () => {
  const parts = () =>
    Object.entries({ high, low, middle }).map(([name, part]) => file(`${name}.json`, JSON.stringify(part)));

  test("adds up files, and shows any gap", async () => {
    expect(await command("merge", ...parts())).toBe(await command(...search(0, 12)));
    expect(await command("merge", ...parts().slice(0, 2))).toContain("soups 0 to 3, 8 to 11.\n");
  });

  test("replaces only a search whose soups are all in the sum", async () => {
    const [last, first, second] = parts();
    expect(await errorOf("merge", first, second, "-o", last)).toContain(
      "high.json: it holds soup 8, which would be lost.",
    );
    expect(read(last)).toEqual(high);
    await command("merge", first, second, last, "-o", last);
    expect(read(last)).toEqual(whole);
  });

  test("names the files at fault", async () => {
    const [, first] = parts();
    const errorWith = (name, content?) => errorOf("merge", first, file(name, content));
    expect(await errorOf("merge")).toContain("merge needs a file");
    expect(await errorOf("merge", "-", "-")).toContain("only once");
    expect(await errorWith("again.json", LOW)).toMatch(/low\.json and \S+again\.json overlap/);
    expect(await errorWith("other.json", OTHER)).toMatch(/low\.json has the seed "007", but \S+other\.json has/);
    expect(await errorWith("list.json", "[]")).toContain("list.json is not the result of a search");
    expect(await errorWith("blank.json", "")).toContain("blank.json: it is empty.");
    expect(await errorWith("absent.json")).toContain("absent.json: no such file");
  });

  test("shows a file's text as text", async () => {
    const path = file("noisy.json", JSON.stringify({ ...low, seed: "\x9b2J\u202e", rule: "\x1b[2J" }));
    expect(await command("merge", path)).toContain('Seed "\ufffd2J\ufffd", rule \ufffd[2J,');
  });
});

test("a search that release 0.3 saved is carried on", async () => {
  const path = file("old.json", fs.readFileSync("test/cli/written/0.3-search.json"));
  expect(read(path).ranges.flat()).toEqual([0, 8, 10, 14]);
  await command(...search(0, 15, "-o", path));
  expect(read(path)).toEqual(await resultOf(0, 15));
});
