// Well-known rules that have no notation. The keys are as in ../names.ts.
import type { Neighborhood, RuleFunction } from "../../types.js";
import { shared } from "../cache.js";
import { colorList } from "../colors.js";
import type { Rule } from "../rule.js";
import { functionRule } from "./rule.js";

/** Life in colours. A survivor keeps its own, and a newborn takes the one that most of its three parents have. */
function colouredLife(cell: number, near: Neighborhood, colours: number[]): number {
  const live = near.count();
  if (cell) return live === 2 || live === 3 ? cell : 0;
  if (live !== 3) return 0;
  // Three different parents give the fourth colour.
  return colours.find((colour) => near.count(colour) > 1) ?? (colours.find((colour) => !near.count(colour)) as number);
}

/** Don Woods's Life in two colours. */
const IMMIGRATION: RuleFunction = {
  name: "Immigration",
  states: 3,
  colors: /* @__PURE__ */ colorList("303030 ff4040 40a0ff"),
  next: (cell, near) => colouredLife(cell, near, [1, 2]),
};

const QUAD_LIFE: RuleFunction = {
  name: "QuadLife",
  states: 5,
  colors: /* @__PURE__ */ colorList("303030 ff4040 40a0ff 40d040 ffd000"),
  next: (cell, near) => colouredLife(cell, near, [1, 2, 3, 4]),
};

/** Brian Silverman's rule: 1 is an electron's head, 2 its tail and 3 wire. The colours are those that Golly shows. */
const WIREWORLD: RuleFunction = {
  name: "WireWorld",
  states: 4,
  colors: /* @__PURE__ */ colorList("303030 0080ff ffffff ff8000"),
  next: (cell, near) => (cell < 3 ? cell && cell + 1 : [1, 2].includes(near.count(1)) ? 1 : 3),
};

export const NAMED_FUNCTIONS: Readonly<Record<string, () => Rule>> = {
  immigration: () => functionRule(IMMIGRATION),
  quadlife: () => functionRule(QUAD_LIFE),
  // Golly has this one too, so a file needs only its name.
  wireworld: () => shared({ ...functionRule(WIREWORLD), source: undefined }),
};
