import { expect, test, vi } from "vitest";
import { Life } from "../../src/index.js";
import { BARE_TABLE } from "./bare-samples.js";

const DEFAULTS = ["#303030", "#ff0000", "#ffff00"];
const PLAIN = `@RULE Sea-Worm-1\n@TABLE\n${BARE_TABLE}`;
const SHARED =
  "@RULE Sea-Worm-shared\n@COLORS\n# by me@example.org\n0 0 0 0\n2 1 2 3\n9 9 9 9\n@ICONS\n1 7 7 7\n@COLORS\n1 8 8 8\n";
const COLORS = ["#000000", "#ff0000", "#010203"];

const board = (options) => Life.fromCells([[0, 0, 1]], options);
const from = (files) => (name) => files[name];
const withShared = (files = {}) => from({ "Sea-Worm-shared": SHARED, ...files });

test.each([
  ["a name", () => board({ rule: "Sea-Worm-1", rules: withShared({ "Sea-Worm-1": PLAIN }) })],
  ["the name of a bare table", () => board({ rule: "Sea-Worm-2", rules: withShared({ "Sea-Worm-2": BARE_TABLE }) })],
  ["its text", () => board({ rule: PLAIN, rules: withShared() })],
  ["a pattern file", () => Life.parse(board({ rule: PLAIN }).toRLE(), { rules: withShared() })],
  [
    "its text, with an untidy shared file",
    () => board({ rule: PLAIN, rules: withShared({ "Sea-Worm-shared": SHARED.replaceAll("\n", "\r\n  ") }) }),
  ],
])("a rule that is given by %s takes shared colours, and is saved with them", (_, make) => {
  const life = make();
  expect(life.colors).toEqual(COLORS);
  for (const options of [{}, { rules: withShared() }]) {
    const copies = [life.toRLE(), life.toMacrocell()].map((text) => Life.parse(text, options));
    for (const copy of [...copies, Life.fromJSON(JSON.parse(JSON.stringify(life)), options)]) {
      expect(copy).toStrictEqual(life);
      expect(copy.colors).toEqual(COLORS);
    }
  }
  expect(board({ rule: PLAIN }).colors).toEqual(DEFAULTS);
});

test.each([
  ["has colours, even an empty section", `${PLAIN}@COLORS\n`],
  ["has no hyphen in its name", PLAIN.replace("Sea-Worm-1", "Worm")],
])("`rules` is not asked if the rule %s", (_, rule) => {
  const rules = vi.fn(() => SHARED);
  expect(board({ rule, rules }).colors).toEqual(DEFAULTS);
  expect(rules).not.toHaveBeenCalled();
});

const lacking = (name) => {
  throw new Error(`No ${name}`);
};

test.each([
  ["throws", lacking],
  ["gives no text", () => 7],
  ["gives the same rule", () => PLAIN],
  ["gives another rule, with colours", () => `@RULE Other\n@TABLE\n${BARE_TABLE}@COLORS\n1 1 1 1\n`],
  ["gives a file without colours", () => "@RULE Sea-Worm-shared\n@ICONS\ncircles\n"],
])("nothing changes if, for the shared name, `rules` %s", (_, other) => {
  const life = board({ rule: "Sea-Worm-1", rules: (name) => (name === "Sea-Worm-1" ? PLAIN : other(name)) });
  expect(life.toRLE()).toBe(board({ rule: PLAIN }).toRLE());
});

test("what `rules` throws for the rule's own name is not hidden", () => {
  expect(() => board({ rule: "Sea-Worm-1", rules: lacking })).toThrow("No Sea-Worm-1");
});
