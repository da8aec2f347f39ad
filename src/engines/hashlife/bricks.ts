// The two kinds of brick that HashLife has: layers, which the rule's programs step, and bytes for decision trees and lists.
import { hashlifeModule } from "../../../build/hashlife.js";
import { listWords, type RuleWords } from "../../programs/list.js";
import { fixedSource, type ProgramSource, programFrom } from "../../programs/program.js";
import { offsetsOf } from "../../rules/neighborhoods.js";
import type { ListRule, TreeRule } from "../../rules/rule.js";

export interface BrickKind {
  /** Whether bricks are those of assembly/hashlife/small-bricks.ts. */
  readonly isSmall: boolean;
  /** The most slots that a leaf of 32 × 32 cells takes. */
  readonly slotsPerLeaf: number;
  readonly programs: ProgramSource;
}

const SMALL_SLOTS_PER_LEAF = 64 + 16 + 4 + 1;
const SMALL_PITCH = 8;
const WORDS_BEFORE_NODES = 11;

const smallKinds = /* @__PURE__ */ new WeakMap<TreeRule | ListRule, BrickKind>();

export function brickKindOf(programs: ProgramSource): BrickKind {
  const { rule, layers } = programs;
  if (rule.kind === "table" || rule.kind === "wide") return { isSmall: false, slotsPerLeaf: 4 * layers + 1, programs };
  const kind = smallKinds.get(rule) ?? smallKind(rule, layers);
  smallKinds.set(rule, kind);
  return kind;
}

/** HashLife's own module finds the next states, so the program is only its data. */
function smallKind(rule: TreeRule | ListRule, layers: number): BrickKind {
  const { words, steps } = rule.kind === "tree" ? treeWords(rule) : listWords(rule, WORDS_BEFORE_NODES);
  words.set(offsetsOf(rule.kind === "tree" ? rule.tree.cells : rule.ring, SMALL_PITCH, 1), 2);
  const program = programFrom(hashlifeModule, words, { layers, cost: steps / 4 });
  return { isSmall: true, slotsPerLeaf: SMALL_SLOTS_PER_LEAF, programs: fixedSource(rule, program) };
}

function treeWords({ tree: { root, cells, nodes } }: TreeRule): RuleWords {
  const words = new Int32Array(WORDS_BEFORE_NODES + nodes.length);
  words.set([root, cells.length]);
  words.set(nodes, WORDS_BEFORE_NODES);
  return { words, steps: cells.length };
}
