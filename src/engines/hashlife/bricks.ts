// The two kinds of brick that HashLife has: layers, which the rule's programs step, and bytes for decision trees.
import { hashlifeModule } from "../../../build/hashlife.js";
import { fixedSource, type ProgramSource, programFrom } from "../../programs/program.js";
import type { TreeRule } from "../../rules/rule.js";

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

const smallKinds = /* @__PURE__ */ new WeakMap<TreeRule, BrickKind>();

export function brickKindOf(programs: ProgramSource): BrickKind {
  const { rule, layers } = programs;
  if (rule.kind !== "tree") return { isSmall: false, slotsPerLeaf: 4 * layers + 1, programs };
  const kind = smallKinds.get(rule) ?? smallKind(rule, layers);
  smallKinds.set(rule, kind);
  return kind;
}

/** HashLife's own module walks the tree, so the program is only its data. */
function smallKind(rule: TreeRule, layers: number): BrickKind {
  const { root, cells, nodes } = rule.tree;
  const offsets = cells.map((cell) => (Math.floor(cell / 3) - 1) * SMALL_PITCH + (cell % 3) - 1);
  const words = new Int32Array(WORDS_BEFORE_NODES + nodes.length);
  words.set([root, cells.length, ...offsets]);
  words.set(nodes, WORDS_BEFORE_NODES);
  const program = programFrom(hashlifeModule, words, { layers, cost: cells.length / 4 });
  return { isSmall: true, slotsPerLeaf: SMALL_SLOTS_PER_LEAF, programs: fixedSource(rule, program) };
}
