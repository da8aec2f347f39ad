// The data of assembly/logic/tree.ts.
import { GRID_PITCH } from "../../assembly/logic/sizes.js";
import { DATA } from "../../assembly/memory-map.js";
import { treeModule } from "../../build/tree.js";
import { layersFor } from "../quadtree/bitmap.js";
import { offsetsOf } from "../rules/neighborhoods.js";
import type { ListRule, TreeRule } from "../rules/rule.js";
import { listWords, type RuleWords } from "./list.js";
import { type Program, programFrom } from "./program.js";

const HEADER_WORDS = 7;
const CELLS_WORDS = 11;
const NODES = HEADER_WORDS + 2 * CELLS_WORDS;
/** The distance to a cell's east neighbour, as squares and as lines are unpacked. */
const SIDES = [16, 128];

export function treeProgram(rule: TreeRule): Program {
  const { states } = rule;
  const { cells, nodes, root } = rule.tree;
  const layers = layersFor(states);
  // The table's index has two bytes, each of two cells if they fit. The last level is always left to the nodes.
  const isPaired = layers <= 4;
  const radix = isPaired ? states : 0;
  const weights = isPaired ? [states, 1, 256 * states, 256] : [1, 256];
  const levels = Math.min(weights.length, cells.length - 1);
  const tested = [
    ...(isPaired ? [0, 1, 2, 3] : [0, 0, 1, 1]).map((level) => cells[level] ?? cells[0]),
    ...cells.slice(levels),
  ];

  // Junk may hold states that the rule lacks. The nodes and the table have room for them, so that no walk strays.
  const table = NODES + nodes.length + 2 * 256;
  const highestByte = (2 ** layers - 1) * (radix + 1);
  const words = new Int32Array(table + 256 * (highestByte + 1));
  words.set([0, radix, cells.length - levels - 1, DATA + 4 * table]);
  words.set(nodes, NODES);
  const fill = (level: number, node: number, index: number): void => {
    if (level === weights.length) words[table + index] = node;
    for (let state = 0; level < weights.length && state < states; state++) {
      fill(level + 1, level < levels ? nodes[node + state] : node, index + state * weights[level]);
    }
  };
  fill(0, root, 0);
  return programOf(rule, { words, steps: cells.length - levels }, tested);
}

export function listProgram(rule: ListRule): Program {
  const list = listWords(rule, NODES);
  list.words[0] = 1;
  return programOf(rule, list, rule.ring);
}

function programOf(rule: TreeRule | ListRule, { words, steps }: RuleWords, tested: readonly number[]): Program {
  const layers = layersFor(rule.states);
  const hasCorners = tested.some((cell) => cell % 2 === 0 && cell !== 4);
  words.set([layers, Number(hasCorners), rule.birthOnZero ? -1 : 0], 4);
  for (const [index, side] of SIDES.entries()) {
    words.set(offsetsOf(tested, GRID_PITCH, side), HEADER_WORDS + index * CELLS_WORDS);
  }
  // The cost is for a pattern like a colony of loops, in which about a quarter of the cells see a live one.
  return programFrom(treeModule, words, { layers, cost: 42 + 6 * steps });
}
