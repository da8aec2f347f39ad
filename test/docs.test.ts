// Runs each ```js block of the manual against the build. A line `expression; // => value` must hold.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";

const pages = ["README.md", "CHANGELOG.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);

function withChecks(code) {
  const checked = code.replace(/^(\s*)(.+); \/\/ => (.+)$/gm, "$1assertSame(($2), ($3));");
  expect(checked).not.toContain("// =>");
  return `import { deepStrictEqual as assertSame } from "node:assert";\n${checked}`;
}

function anchorsOf(page) {
  const headings = readFileSync(page, "utf8")
    .toLowerCase()
    .match(/(?<=^#+ ).*/gm);
  return headings.map((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

describe.each(pages)("%s", (page) => {
  const text = readFileSync(page, "utf8");

  for (const { 1: code, index } of text.matchAll(/^```js\n(.*?)^```/gms)) {
    test(`the example at line ${text.slice(0, index).split("\n").length} does what it says`, async () => {
      const words = ["--input-type=module", "-e", withChecks(code)];
      const { stderr } = await promisify(execFile)(process.execPath, words, { env: {} });
      expect(stderr).toBe("");
    });
  }

  test("its links lead to files and headings that exist", () => {
    const links = [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
