// A program is a rule in the form that engines run: a module of whole loops (assembly/program.ts), and its data.
import { DATA, RULE } from "../../assembly/memory-map.js";
import type { RowPair } from "../compiler/circuit.js";
import type { Pausing } from "../pausing.js";
import { backgroundOf, type Rule } from "../rules/rule.js";
import { compile, type WasmModule } from "../wasm/compile.js";
import type { Workspace } from "../wasm/workspace.js";

/** Plain data, which can be posted to a worker. */
export interface Program {
  readonly module: WebAssembly.Module;
  /** Copied to DATA. */
  readonly data: Int32Array;
  /** The bytes from DATA that the board leaves free. All the programs of one source have the same. */
  readonly room: number;
  readonly layers: number;
  readonly radius: number;
  readonly isConway?: boolean;
  /** The time to step a cell, as a multiple of B3/S23's. */
  readonly cost: number;
}

/** The loop that an engine calls: for a field's lines, a tile's squares or HashLife's bricks. */
export type Loop = "lines" | "squares" | "bricks";

/** The distances within a field, which a compiled loop may build in. */
export interface LineLayout {
  /** A loop is quickest for this many lines, but right for any. */
  readonly lines: number;
  readonly pitch: number;
  readonly layerBytes: number;
}

/** Supplies a rule's programs. An engine installs the latest before each slice, and reports the work after it. */
export interface ProgramSource {
  readonly rule: Rule;
  readonly layers: number;
  /** The fastest program so far. Given a layout, it may be good for that layout alone. */
  program(loop: Loop, layout?: LineLayout): Program;
  /** Counts work toward a faster program. */
  charge(work: number, loop: Loop, layout?: LineLayout): void;
  /**
   * Searches now for the circuits that this much work will earn, or with Infinity for the best of all. It is absent,
   * or gives none, if the rule is not compiled.
   */
  circuitsFor?(work: number): Pausing<RowPair | undefined>;
}

/** The loops that a module may export, in the order of the function table, from 1. */
const LOOP_EXPORTS = ["stepLines", "stepSquare", "advanceSquare", "stepPatch"];
const CACHE_LINE = 64;

/** A program of a module that is built with the library. */
export function programFrom(
  module: WasmModule<unknown>,
  words: ArrayLike<number>,
  details: Partial<Program> & Pick<Program, "cost">,
): Program {
  const data = words instanceof Int32Array ? words : new Int32Array(words);
  return { module: compile(module), data, room: data.byteLength, layers: 1, radius: 1, ...details };
}

/** For a program's header: bit 0 is the plane's background in even generations, and bit 1 in odd ones. */
export function backgroundBits(rule: Rule): number {
  return backgroundOf(rule, 0) + 2 * backgroundOf(rule, 1);
}

/** Makes a program the one in force. It costs nothing if it already is. */
export function installProgram(workspace: Workspace, program: Program): void {
  if (workspace.program === program) return;
  const boardStart = DATA + Math.ceil(program.room / CACHE_LINE) * CACHE_LINE;
  workspace.reserve(boardStart);
  const loops = workspace.instanceOf(program.module);
  if ((workspace.program as Program | undefined)?.module !== program.module) {
    for (const [index, name] of LOOP_EXPORTS.entries()) workspace.table.set(index + 1, loops[name] ?? null);
  }
  workspace.words.set(program.data, DATA / 4);
  const { layers, radius, isConway = false } = program;
  workspace.words.set([layers, radius, boardStart, Number("stepPatch" in loops), Number(isConway)], RULE / 4);
  workspace.boardStart = boardStart;
  workspace.program = program;
  workspace.setLayers(layers);
}

/** A source that has one program for every loop. */
export function fixedSource(rule: Rule, program: Program): ProgramSource {
  return { rule, layers: program.layers, program: () => program, charge: () => {} };
}
