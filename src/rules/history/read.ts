// History, Super and Investigator: a two-state rule with more states that mark cells, record their past or act on them.
import { readBirthSurvival } from "../birth-survival/read.js";
import { shared } from "../cache.js";
import { colorList } from "../colors.js";
import { bitOf, tableRule } from "../counting.js";
import { type Diagram, Diagrams, NONE } from "../decision-tree/diagram.js";
import { treeRule } from "../decision-tree/rule.js";
import { remembering, upTo } from "../lists.js";
import { mapName, readMapInReadingOrder, renamed } from "../map/read.js";
import { CENTRE_CELL, MOORE, neighborhoodOf } from "../neighborhoods.js";
import { Mistake } from "../refusals.js";
import type { Condition, DecisionTree, Row, Rule, TableRule } from "../rule.js";
import { BOUNDARY_STATE } from "../states.js";

/** What a row can ask about a cell's neighbours. */
interface Questions {
  /** Some neighbour has one of these states. */
  some(...states: number[]): Condition;
  /** No neighbour has one of these states. */
  none(...states: number[]): Condition;
  /** The base rule gives `next`, where the `live` states are alive. */
  gives(next: 0 | 1, live: number[]): Condition;
}

/** A row, for a cell of one of some states. */
type Case = [states: number[], ...Row];

interface Extension {
  readonly word: string;
  /** One for each state. */
  readonly colors: string;
  /** The states that count as alive, if not the odd ones. Only with the odd ones can a board be flattened. */
  readonly live?: number[];
  /** As for a `TreeRule`. Labels and fixed cells are few. */
  readonly usualStates?: number;
  cases(questions: Questions, live: number[]): Case[];
}

/** The cases of a live cell's end, by the base rule or beside a boundary. */
function deaths({ some, gives }: Questions, live: number[], ends: Case[]): Case[] {
  return [gives(0, live), some(BOUNDARY_STATE)].flatMap((cause) => ends.map((row): Case => [...row, cause]));
}

function historyCases(questions: Questions, live: number[]): Case[] {
  const on = questions.gives(1, live);
  return [
    ...deaths(questions, live, [
      [[1], 2],
      [[3, 5], 4],
    ]),
    [[0, 2], 1, on],
    [[4], 3, on],
  ];
}

function superCases(questions: Questions, live: number[]): Case[] {
  const { some, none, gives } = questions;
  const on = gives(1, live);
  const labels = live.filter((state) => state >= 13);
  const plain = [0, 2, 10, 12, 14, 16, 18, 20, 22, 24];
  const onlyLive = (...states: number[]): Condition => none(...live.filter((state) => !states.includes(state)));
  // A newborn takes the state of its parents if they agree. Marked ones, of state 3 or 7, have no say.
  const inherits = (state: number, marked: number): Case => [plain, state, on, some(state), onlyLive(state, marked)];
  return [
    [[7, 8, ...upTo(26).slice(13)], 0, some(BOUNDARY_STATE)],
    ...deaths(questions, live, [
      [[1], 2],
      [[3, 5], 4],
      [[7], 8],
      [[9], 10],
      [[11], 12],
      [labels, 0],
    ]),
    [[4], 3, on],
    [[8], 7, on],
    inherits(9, 7),
    inherits(11, 7),
    ...labels.map((state) => inherits(state, 3)),
    [plain, 13, on, some(...live), onlyLive(7, ...labels)],
    [plain, 1, on],
    [[14], 0],
    [[16], 14, some(...live, 14)],
    [[18], 22, some(22)],
    [[20], 18, some(18)],
    [[22], 20, some(20)],
    [[24], 18, some(...live, 14, 18)],
  ];
}

function investigatorCases({ some, none, gives }: Questions, live: number[]): Case[] {
  return [
    ...[6, 10, 12, 19].flatMap((state): Case[] => [
      [[state], state + 1],
      [[state + 1], state],
    ]),
    [[1], 0, some(2, 3, 6, 7, 14, 16)],
    [[0], 1, some(8, 9, 12, 13, 14)],
    [[0], 0, some(15, 16), none(1)],
    [[0], 1, gives(1, [...live, 17, 19])],
    [[1], 0, gives(0, [...live, 18, 20])],
  ];
}

const EXTENSIONS: readonly Extension[] = [
  { word: "History", colors: "303030 00ff00 000080 d8ffd8 ff0000 ffff00 606060", cases: historyCases },
  {
    word: "Super",
    colors:
      "303030 00ff00 0000a0 ffd8ff ff0000 ffff00 606060 ff69b4 800080 00bfff 004080 40e0d0 008040 " +
      "ffffff ff6347 fa8072 db7093 ffa500 f5deb3 00ffff c0c0c0 c0ff80 ffb6c1 00ff7f 010101 ff007f",
    usualStates: 4,
    cases: superCases,
  },
  {
    word: "Investigator",
    colors:
      "000000 00ec5b 00c0fe fe0000 fefefe 4b4b4b ef29fe 400080 fee600 968000 82c800 " +
      "007828 fe8c00 8c4600 0000fe c0c0c0 808080 fe708c ae00a8 00987f 00493b",
    live: [1, 2, 4, 6, 8, 10, 12, 15, 16],
    usualStates: 2,
    cases: investigatorCases,
  },
];

export function readHistory(text: string): Rule | undefined {
  const parts = split(text);
  if (!parts) return undefined;
  const { name, base, extension } = parts;
  const colors = colorList(extension.colors);
  const states = upTo(colors.length);
  const { live = states.filter((state) => state % 2), usualStates } = extension;
  const { ring } = neighborhoodOf(base.weights) ?? MOORE;
  const rows = rowsOf(base, ring, (questions) => extension.cases(questions, live));
  const tree = treeOf(rows, states.length, ring);
  const counted = Uint8Array.from(states, (state) => Number(live.includes(state)));
  const traits = { family: "history", name, weights: base.weights, counted, colors, rows, usualStates } as const;
  return treeRule(tree, extension.live ? traits : { ...traits, base: shared(base) as TableRule });
}

function split(text: string): { name: string; base: TableRule; extension: Extension } | undefined {
  const extension = EXTENSIONS.find(({ word }) => text.toLowerCase().endsWith(word.toLowerCase()));
  if (!extension) return undefined;
  const start = text.slice(0, -extension.word.length).replace(/^life(?=[hv]?$)/i, "B3/S23");
  const given = readBirthSurvival(start) ?? readMapInReadingOrder(start);
  if (!given) return undefined;
  const isMap = given.name.startsWith("MAP");
  const name = (isMap ? mapName(given) : given.name.replace(/^B3\/S23$/, "Life")) + extension.word;
  if (!given.birthOnZero) return { name, base: isMap ? renamed(given) : given, extension };
  if (given.period > 1) throw new Mistake("birth on 0 only with survival on a full neighbourhood");
  // As in Golly, the cells are the holes in a live background, so they follow the rule with live and dead swapped.
  const swapped = given.table.map((next) => 1 - next).reverse();
  return { name, base: renamed(tableRule("", given.weights, swapped)), extension };
}

function rowsOf({ table }: TableRule, ring: readonly number[], casesOf: (questions: Questions) => Case[]): Row[] {
  const has = (cells: readonly number[], members: number[], isFound: boolean): Condition => ({
    question: { cells, members },
    holds: upTo(cells.length + 1).map((count) => Number(count > 0 === isFound)),
  });
  const cases = casesOf({
    some: (...members) => has(ring, members, true),
    none: (...members) => has(ring, members, false),
    gives: (next, live) => ({
      question: { cells: upTo(9), members: live, isIndex: true },
      holds: Array.from(table, (entry) => Number(entry === next)),
    }),
  });
  return cases.map(([members, next, ...conditions]) => [next, has([CENTRE_CELL], members, true), ...conditions]);
}

function treeOf(rows: readonly Row[], states: number, ring: readonly number[]): DecisionTree {
  const cells = [CENTRE_CELL, ...ring];
  const diagrams = new Diagrams(states, cells);
  const diagramOf = remembering(({ question: { cells, members, isIndex }, holds }: Condition) =>
    diagrams.sum(
      (cell, state) => (cells.includes(cell) && members?.includes(state) ? (isIndex ? bitOf(cell) : 1) : 0),
      (answer) => (holds[answer] ? 0 : NONE),
    ),
  );
  const where = (diagram: Diagram, condition: Condition): Diagram => diagrams.where(diagramOf(condition), diagram);
  const paths = rows.map(([next, ...conditions]) => conditions.reduce(where, diagrams.constant(next, cells.length)));
  return diagrams.treeOrStay(diagrams.first(paths));
}
