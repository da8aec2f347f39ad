// Reads @TABLE: three settings, then variables and transitions.
import { MAX_STATES } from "../decay.js";
import { ruleTooLarge } from "../decision-tree/diagram.js";
import { reflected, rotations, upTo } from "../lists.js";
import { HEXAGONAL, MOORE, VON_NEUMANN } from "../neighborhoods.js";
import { fault, type Line, readNumber, type Section, unexpected } from "./lines.js";

/** A set of states. Where one is used twice in a transition, it has the same value in both places. */
export interface Variable {
  readonly name: string;
  readonly values: readonly number[];
}

/** The centre, the neighbours, and then the centre's next state. */
export type Transition = readonly (number | Variable)[];

export interface Table {
  readonly states: number;
  /** The neighbours, in the order in which a transition lists them. */
  readonly ring: readonly number[];
  /** The orders of the neighbours that the symmetry allows. "permute" has too many to list, and gets only the first. */
  readonly orders: readonly number[][];
  readonly isPermuted: boolean;
  readonly transitions: readonly Transition[];
}

interface Layout {
  readonly ring: readonly number[];
  /** Besides "none" and "permute". */
  readonly symmetries: readonly string[];
}

export function layouts(): Map<string, Layout> {
  const square = ["rotate4", "rotate4reflect", "reflect_horizontal"];
  return new Map([
    ["vonNeumann", { ring: VON_NEUMANN.ring, symmetries: square }],
    ["Moore", { ring: MOORE.ring, symmetries: [...square, "rotate8", "rotate8reflect"] }],
    ["hexagonal", { ring: HEXAGONAL.ring, symmetries: ["rotate2", "rotate3", "rotate6", "rotate6reflect"] }],
    ["oneDimensional", { ring: [3, 5], symmetries: ["reflect"] }],
  ]);
}

const SETTING = /^(n_states|neighborhood|symmetries)\s*:\s*(.*)/i;
const VARIABLE = /^var\s/i;
/**
 * Golly drops whatever follows a state's digits, so slips such as "var a={1,2]" have been published. Only a closing
 * mark is dropped here: the author of "1-3", "1.2" or "2x" meant something that Golly does not do.
 */
const CLOSED_STATE = /^(\d+)[\])};.]$/;
const MAX_TRANSITIONS = 500_000;

export function checkTransitions(count: number): void {
  if (count > MAX_TRANSITIONS) throw ruleTooLarge(MAX_TRANSITIONS, "transitions");
}

export function readTable({ heading, lines }: Section): Table {
  const settings = new Map<string, Line>();
  const body: Line[] = [];
  for (const line of lines) {
    const [, name, text] = SETTING.exec(line.text) ?? [];
    // As in Golly, the last of a repeated setting governs the whole table.
    if (name) settings.set(name.toLowerCase(), { text, number: line.number });
    else body.push(line);
  }
  const setting = (name: string, choices?: string[]): Line => {
    const line = settings.get(name);
    if (!line) throw fault(body[0] ?? heading, `expected "${name}:" before the variables and transitions`);
    if (choices && !choices.includes(line.text)) throw unexpected(line, line.text, `one of ${choices.join(", ")}`);
    return line;
  };
  const count = setting("n_states");
  const states = readNumber(count, count.text, "a number of states", 2, MAX_STATES);
  const known = layouts();
  const { ring, symmetries } = known.get(setting("neighborhood", [...known.keys()]).text) as Layout;
  const symmetry = setting("symmetries", ["none", "permute", ...symmetries]).text;
  const orders = ordersOf(symmetry, ring.length);
  checkTransitions(body.filter(({ text }) => !VARIABLE.test(text)).length * orders.length);
  const transitions = readTransitions(body, states, ring.length + 2);
  return { states, ring, orders, isPermuted: symmetry === "permute", transitions };
}

function ordersOf(symmetry: string, size: number): number[][] {
  const order = upTo(size);
  // In one dimension, a reflection is a half turn.
  if (symmetry === "reflect") return rotations(order, 2);
  const turns = Number(/\d/.exec(symmetry)?.[0] ?? 1);
  return (symmetry.includes("reflect") ? [order, reflected(order)] : [order]).flatMap((side) => rotations(side, turns));
}

function readTransitions(lines: Line[], states: number, length: number): Transition[] {
  const variables = new Map<string, Variable>();
  const transitions: Transition[] = [];
  for (const line of lines) {
    const entryOf = (word: string): number | Variable =>
      variables.get(word) ?? readNumber(line, word.replace(CLOSED_STATE, "$1"), "a variable or a state", 0, states - 1);
    if (VARIABLE.test(line.text)) {
      const [, name, ...members] = line.text.match(/[^\s={},]+/g) as string[];
      if (members.length === 0) throw unexpected(line, line.text, 'a variable such as "var a={1,2}"');
      const values = members.map(entryOf).flatMap((entry) => (typeof entry === "number" ? entry : entry.values));
      variables.set(name, { name, values: [...new Set(values)] });
      continue;
    }
    const isDigits = states <= 10 && !line.text.includes(",") && /^\d{4}/.test(line.text);
    const words = line.text.match(isDigits ? /./g : /[^\s,]+/g) ?? [];
    if (words.length < length) throw unexpected(line, line.text, `a transition of ${length} entries`);
    const entries = words.slice(0, length).map(entryOf);
    const next = entries[length - 1];
    if (typeof next !== "number" && next.values.length > 1 && entries.indexOf(next) === length - 1) {
      throw unexpected(line, next.name, "a result that is a state, or a variable that is used earlier in the line");
    }
    transitions.push(entries);
  }
  return transitions;
}
