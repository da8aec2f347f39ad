// @TREE: three settings, then a node on each line. A node is its level and a branch for each state. The root is last.
import { MAX_STATES } from "../decay.js";
import { type Diagram, Diagrams } from "../decision-tree/diagram.js";
import { CENTRE_CELL } from "../neighborhoods.js";
import type { DecisionTree } from "../rule.js";
import { fault, type Line, readNumber, type Section, unexpected } from "./lines.js";

/** The cells that the levels test from the root down, by the number of neighbours. */
export const TREE_CELLS: Readonly<Record<number, number[]>> = { 4: [1, 3, 5, 7, 4], 8: [0, 2, 6, 8, 1, 3, 5, 7, 4] };

export function readTree({ heading, lines }: Section): { tree: DecisionTree; states: number; ring: number[] } {
  const settings = lines.filter(({ text }) => text.includes("="));
  const nodeLines = lines.filter(({ text }) => !text.includes("="));
  const lineOf = (name: string): Line | undefined => settings.find(({ text }) => text.split("=")[0].trim() === name);
  const setting = (name: string, isValid: (value: number) => boolean, expected: string): number => {
    const line = lineOf(name);
    if (!line) throw fault(heading, `the tree has no "${name}="`);
    const value = line.text.slice(line.text.indexOf("=") + 1).trim();
    if (/^\d+$/.test(value) && isValid(Number(value))) return Number(value);
    throw unexpected(line, value, expected);
  };
  const states = setting("num_states", (count) => count >= 2 && count <= MAX_STATES, `from 2 to ${MAX_STATES} states`);
  const order = lineOf("cells");
  const cells = order
    ? readCells(order)
    : TREE_CELLS[setting("num_neighbors", (count) => count in TREE_CELLS, "4 or 8 neighbours")];
  setting("num_nodes", (count) => count === nodeLines.length, `${nodeLines.length}, the number of nodes that follow`);

  const diagrams = new Diagrams(states, cells);
  const nodes: Diagram[] = [];
  const levels: number[] = [];
  for (const line of nodeLines) {
    const [first, ...branches] = line.text.split(/\s+/);
    const level = readNumber(line, first, "a level", 1, cells.length);
    if (branches.length !== states) throw unexpected(line, line.text, `a level and ${states} branches`);
    const branchOf = (word: string): Diagram => {
      if (level === 1) return readNumber(line, word, "a state", 0, states - 1);
      if (levels[Number(word)] === level - 1) return nodes[Number(word)];
      throw unexpected(line, word, `the number of an earlier node of level ${level - 1}`);
    };
    nodes.push(diagrams.node((state) => branchOf(branches[state])));
    levels.push(level);
  }
  const last = nodes.length - 1;
  if (levels[last] !== cells.length)
    throw fault(nodeLines[last] ?? heading, `the last node must be the root, of level ${cells.length}`);
  return { tree: diagrams.tree(nodes[last]), states, ring: cells.filter((cell) => cell !== CENTRE_CELL) };
}

/** A tree that is too large in Golly's order lists its own cells, in the place of "num_neighbors=". */
function readCells(line: Line): number[] {
  const cells = line.text
    .split(/[=,]/)
    .slice(1)
    .map((word) => readNumber(line, word.trim(), "a cell", 0, 8));
  if (cells[0] === CENTRE_CELL && cells.length > 1 && new Set(cells).size === cells.length) return cells;
  throw unexpected(line, line.text, "4 for the centre, and then different neighbours");
}
