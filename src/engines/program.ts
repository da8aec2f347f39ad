// From a rule to the cheapest of the kernel's methods that can run it (assembly/logic/rule.ts).
import { CENTRE } from "../rules/counting.js";
import type { Rule, WideRule } from "../rules/rule.js";
import type { Workspace } from "../wasm/workspace.js";
import { diagramOf } from "./diagram.js";
import { installOutcomes, installTaps } from "./taps.js";

interface Program {
  /** The time to step a cell, as a multiple of B3/S23's. */
  readonly cost: number;
  install(workspace: Workspace): void;
}

const CONWAY_BIRTH = 0b1000;
const CONWAY_SURVIVAL = 0b1100;

const programs = new WeakMap<Rule, Program>();

export function costOf(rule: Rule): number {
  return programOf(rule).cost;
}

export function installRule(workspace: Workspace, rule: Rule): void {
  if (workspace.rule === rule) return;
  programOf(rule).install(workspace);
  workspace.rule = rule;
}

function programOf(rule: Rule): Program {
  let program = programs.get(rule);
  if (!program) {
    program = rule.table ? (countsProgram(rule.table) ?? diagramProgram(rule.table)) : wideProgram(rule);
    programs.set(rule, program);
  }
  return program;
}

/** Undefined unless the table depends only on the cell and its count of neighbours. */
function countsProgram(table: Uint8Array): Program | undefined {
  // Bit n is for a dead cell with n neighbours, and bit 9 + n for a live one.
  const outcomes = [0, 0];
  for (let index = 0; index < table.length; index++) {
    let bit = index & CENTRE ? 9 : 0;
    for (let neighbors = index & ~CENTRE; neighbors; neighbors &= neighbors - 1) bit++;
    outcomes[table[index]] |= 1 << bit;
  }
  const [dies, lives] = outcomes;
  if (dies & lives) return undefined;
  const birth = lives & 511;
  const survival = lives >> 9;
  if (birth === CONWAY_BIRTH && survival === CONWAY_SURVIVAL)
    return { cost: 1, install: ({ kernel }) => kernel.useConway() };
  return {
    cost: 2,
    install({ kernel }) {
      kernel.programCounts(birth, survival);
      kernel.useCounts();
    },
  };
}

function diagramProgram(table: Uint8Array): Program {
  const words = diagramOf(table);
  return {
    cost: 1 + words.length / 8,
    install(workspace) {
      workspace.words.set(words, workspace.kernel.PROGRAM.value / 4);
      workspace.kernel.useDiagram();
    },
  };
}

function wideProgram(rule: WideRule): Program {
  return {
    cost: 50 + rule.kernel.weights.filter(Boolean).length / 2,
    install(workspace) {
      installOutcomes(workspace, rule, installTaps(workspace, rule.kernel));
      workspace.kernel.useWide(rule.kernel.radius);
    },
  };
}
