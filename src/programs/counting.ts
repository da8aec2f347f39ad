// Programs for two-state rules of neighbour counts. They stand apart so that a small bundle can take nothing else.
import { DATA } from "../../assembly/memory-map.js";
import { conwayModule } from "../../build/conway.js";
import { countsModule } from "../../build/counts.js";
import { CENTRE, conwayRule } from "../rules/counting.js";
import type { Rule } from "../rules/rule.js";
import { fixedSource, type Program, type ProgramSource, programFrom } from "./program.js";

const CONWAY_BIRTH = 0b1000;
const CONWAY_SURVIVAL = 0b1100;
const TERMS = 10;

const sources = /* @__PURE__ */ new WeakMap<Rule, ProgramSource>();
let conway: ProgramSource | undefined;
/** `countBitOf` for each index, kept because a search may make thousands of rules. */
let countBits: number[] | undefined;

/** For an index of a rule's table: bit n for a dead cell with n neighbours, and bit 9 + n for a live one. */
function countBitOf(index: number): number {
  let bit = index & CENTRE ? 1 << 9 : 1;
  for (let neighbors = index & ~CENTRE; neighbors; neighbors &= neighbors - 1) bit *= 2;
  return bit;
}

/** For B3/S23, never compiled. */
export function conwayPrograms(): ProgramSource {
  conway ??= fixedSource(conwayRule(), programFrom(conwayModule, [], { cost: 1, isConway: true }));
  return conway;
}

/** For a B/S rule, never compiled. Birth on 0 works on fields only. */
export function countingProgramsOf(rule: Rule): ProgramSource {
  const source = sources.get(rule) ?? fixedSource(rule, countingProgram(rule) as Program);
  sources.set(rule, source);
  return source;
}

/** Undefined unless the rule has two states, and depends only on the cell and its count of neighbours. */
export function countingProgram(rule: Rule): Program | undefined {
  if (rule.kind !== "table" || rule.states > 2) return undefined;
  const { table } = rule;
  countBits ??= Array.from(table, (_, index) => countBitOf(index));
  let dies = 0;
  let lives = 0;
  for (let index = 0; index < table.length; index++) {
    if (table[index]) lives |= countBits[index];
    else dies |= countBits[index];
  }
  if (dies & lives) return undefined;
  const birth = lives & 511;
  const survival = lives >> 9;
  if (birth === CONWAY_BIRTH && survival === CONWAY_SURVIVAL) return conwayPrograms().program("lines");
  // The four vectors of assembly/logic/counts.ts, of which the last is all ones, and then the terms.
  const words = new Int32Array(16 + TERMS).fill(-1, 12, 16);
  for (let term = 0; term < TERMS; term++) {
    // A term's coefficient is the sum of the outcomes of all totals whose digits lie within it.
    let choice = 0;
    for (let total = 0; total <= term; total++) {
      if ((total & term) === total) choice ^= ((birth >> total) & 1) | ((((survival << 1) >> total) & 1) << 1);
    }
    words[16 + term] = DATA + choice * 16;
  }
  return programFrom(countsModule, words, { cost: 2 });
}
