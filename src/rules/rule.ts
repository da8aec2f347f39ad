// What a rule is, once it has been read. Everything outside this folder works from these values, never from a notation.
import type { Topology } from "../topology/index.js";
import type { Rect } from "../types.js";

/** The weights of a neighbourhood: (2 × radius + 1)² of them, row by row, centre included. */
export interface Weights {
  readonly radius: number;
  readonly values: Int16Array;
}

/** The sums from `least` to `most`, both included. */
export type Range = readonly [least: number, most: number];

/** The algorithm that runs a rule in Golly, which decides the form of its files. */
type Family = "life" | "generations" | "largerThanLife" | "history" | "file";

/** The shape of the cells. A triangle with odd x + y takes the rows of the weights upside down, so position matters. */
export type Lattice = "square" | "triangular";

interface RuleBase {
  readonly family: Family;
  /** The canonical string, without a grid suffix. */
  readonly name: string;
  /** From 2 to 256. */
  readonly states: number;
  /** How far a cell sees, along either axis. At least 1, and the radius of `weights`. */
  readonly radius: number;
  /** What `neighborCounts` adds up: each weight times `counted[state]`. */
  readonly weights: Weights;
  /** By state, what a cell counts as in that sum. */
  readonly counted: Uint8Array;
  /** Whether a dead cell among dead cells is born. With more than two states, such a rule runs only on a field. */
  readonly birthOnZero: boolean;
  /** The generations after which endless empty space is as it was. It is 2 if empty space is born, and then dies. */
  readonly period: 1 | 2;
  readonly lattice: Lattice;
  /** `#rrggbb` by state. A plain two-state rule has none. */
  readonly colors?: readonly string[];
  /** The text of the rule file, if the name alone does not give the rule. A function's is written when it is first read. */
  readonly source?: string;
  /** What a shorter side in this rule's grid suffix stands for, as in Golly's Larger than Life. */
  readonly minimumSide?: number;
  /** Under History and Super, the two-state rule that the odd states follow wherever no cell is a boundary. */
  readonly base?: TableRule;
  /** The number of a Wolfram rule, whose table depends on the grid: see `ruleOn`. */
  readonly wolframCode?: number;
}

/**
 * A rule that sees which of the nine nearest cells are in state 1.
 * A cell of state 0 or 1 becomes 1 where the table has 1. Every other live cell decays, to (state + 1) mod `states`.
 */
export interface TableRule extends RuleBase {
  readonly kind: "table";
  /**
   * 0 or 1 for each of the 512 neighbourhoods. An index adds up the cells of state 1:
   *
   *     256 128  64
   *      32  16   8
   *       4   2   1
   */
  readonly table: Uint8Array;
}

/** A decision tree over the states of the nine nearest cells. Equal nodes of a level are one node. */
export interface DecisionTree {
  /** The cell that each level tests, from the root down: 0 to 8 in reading order, so 4 is the centre. */
  readonly cells: readonly number[];
  /** One entry a state for each node: the offset here of a node one level down, or at the last level the next state. */
  readonly nodes: Int32Array;
  /** The offset of the root in `nodes`. */
  readonly root: number;
}

/** Something that a rule asks about the nine nearest cells. */
export interface Question {
  readonly cells: readonly number[];
  /** The answer is how many of the cells have one of these states. Without them, it is the state of the one cell. */
  readonly members?: readonly number[];
  /** Whether the answer says which of the nine have one, as the index of a `TableRule` does. */
  readonly isIndex?: boolean;
}

/** It holds at the answers for which `holds` has a 1. */
export interface Condition {
  readonly question: Question;
  readonly holds: readonly number[];
}

/** A cell becomes `next` if all the conditions hold. The first such row wins, and with none the cell stays. */
export type Row = readonly [next: number, ...conditions: Condition[]];

/** Any rule of radius 1, with more than two states. */
export interface TreeRule extends RuleBase {
  readonly kind: "tree";
  readonly tree: DecisionTree;
  /** The same rule, if it is known as rows. They can make a smaller circuit than the tree does. */
  readonly rows?: readonly Row[];
  /** A power of two, if the states from there up are rare in most patterns. */
  readonly usualStates?: number;
}

/** It is passed if at least `least` neighbours, from 1 to 8, have a state in their own set. */
export interface NeighborTest {
  readonly sets: readonly (readonly number[])[];
  readonly least: number;
}

/** A cell of one of the states in `centre` becomes `next` if all the tests are passed. */
export interface Clause {
  readonly centre: readonly number[];
  readonly tests: readonly NeighborTest[];
  readonly next: number;
}

/** A rule table whose tree would be too large. The first transition that matches wins, and with none the cell stays. */
export interface ListRule extends RuleBase {
  readonly kind: "list";
  /** The neighbours, in the order of a test's sets. */
  readonly ring: readonly number[];
  readonly transitions: readonly Clause[];
}

/** A rule over the weighted sum of a wider neighbourhood. Cells decay as under a `TableRule`. */
export interface WideRule extends RuleBase {
  readonly kind: "wide";
  /** The sums at which state 0 becomes 1. The ranges ascend, and do not touch. */
  readonly birthRanges: readonly Range[];
  /** The sums at which state 1 stays. */
  readonly survivalRanges: readonly Range[];
}

export type Rule = TableRule | TreeRule | ListRule | WideRule;

/** A rectangle whose corner can move to (0, 0) without turning triangles over: it may gain a column on the left. */
export function onLattice(rect: Rect<bigint>, rule: Rule): Rect<bigint> {
  const extra = rule.lattice === "triangular" ? (rect.x + rect.y) & 1n : 0n;
  return { ...rect, x: rect.x - extra, width: rect.width + extra };
}

export interface ParsedRule {
  readonly rule: Rule;
  readonly grid?: Topology;
}

/** The neighbour counts at which a dead cell is born and a live one survives. */
export interface Counts {
  readonly birth: number[];
  readonly survival: number[];
}

/**
 * The state of the plane's empty space, from which the stored cells differ. A rule with birth on 0
 * under which full space stays full has a live background from generation 0, and under any other it blinks.
 * With more than two states, the plane's cells are literal, and can only be on their way to a field.
 */
export function backgroundOf(rule: Rule, generation: bigint | number): 0 | 1 {
  return rule.birthOnZero && rule.states === 2 && (rule.period === 1 || BigInt(generation) % 2n === 1n) ? 1 : 0;
}

/** The same for a board. A field has no endless space, and its cells are literal. */
export function backgroundOn({ rule, grid }: ParsedRule, generation: bigint): 0 | 1 {
  return grid?.isFinite ? 0 : backgroundOf(rule, generation);
}
