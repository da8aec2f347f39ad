import { createRequire } from "node:module";
import { secondsOf } from "../support/timing.js";
import type { Stepper } from "./stepper.js";

/** The package ships no types. */
interface Automaton {
  array: { data: Uint8Array };
  setOutOfBoundValue(value: "wrap"): Automaton;
  setRule(rule: string): Automaton;
  iterate(generations: number): Automaton;
}

const require = createRequire(import.meta.url);
const CellularAutomata: new (shape: number[]) => Automaton = require("cellular-automata");

export const cellularAutomataVersion: string = require("cellular-automata/package.json").version;

export const cellularAutomata: Stepper = {
  name: "npm cellular-automata",
  updates: 4e6,
  run({ field, cells, generations }) {
    const automaton = new CellularAutomata([field.height, field.width]).setOutOfBoundValue("wrap").setRule("23/3");
    automaton.array.data.set(cells);
    const seconds = secondsOf(() => automaton.iterate(generations));
    return { seconds, cells: automaton.array.data };
  },
};
