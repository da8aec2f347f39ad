// The step of the build that writes numeric constants where they are used.
import { expect, test } from "vitest";
import { inlineConstants } from "../../scripts/inline-constants.mjs";

const run = (code) => new Function(code)();

test("a use keeps the constant's name in a comment, and the declaration goes", () => {
  expect(inlineConstants("var SIZE = 32;\nvar AREA = SIZE * SIZE;\nf(x % SIZE, AREA);\n")).toBe(
    "f(x % 32 /* SIZE */, 1024 /* AREA */);\n",
  );
});

test.each([
  ["precedence", "var SUM = 1 + 2;\nvar LESS = -1;\nreturn [SUM * 2, LESS ** 2, 1-LESS];"],
  ["bigints", "var ONE = 1n;\nvar FAR = ONE << 70n;\nreturn FAR + ONE;"],
  ["methods", "var SIZE = 32;\nreturn SIZE.toString(2);"],
  ["properties", "var KEY = 7;\nconst o = { KEY, [KEY]: 1 };\nconst { KEY: a } = { KEY: 2 };\nreturn [o, o.KEY, a];"],
  ["strings", 'var SIZE = 32;\nreturn ["SIZE", /SIZE/];'],
  ["variables", "var count = 1;\ncount++;\nvar TWICE = 2 * count;\nreturn TWICE;"],
])("the meaning stays: %s", (_, code) => {
  expect(run(inlineConstants(code))).toEqual(run(code));
});
