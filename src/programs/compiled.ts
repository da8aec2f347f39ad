// When to compile. A rule starts on its interpreted programs, and earns compiled ones by the work that it does, so
// compiling never takes more than a share of the time. Work is in the engines' units, about a nanosecond each.
import type { RowPair } from "../compiler/circuit.js";
import { circuitsOf } from "../compiler/circuits.js";
import { encodeModule } from "../compiler/encoding.js";
import { bricksLoop, linesLoop, squaresLoop } from "../compiler/loops.js";
import type { Pausing } from "../pausing.js";
import type { TableRule, TreeRule } from "../rules/rule.js";
import type { LineLayout, Loop, Program, ProgramSource } from "./program.js";

/** The work that earns a compiled loop. */
export const LOOP_PRICE = 16e6;
/** The work that earns a further step of the search for smaller circuits. */
export const SEARCH_PRICE = 128e6;
/** What such a step takes. */
const SEARCH_WORK = 4e6;
/** B3/S23 is a circuit already, and compiling saves only about this share of its work. */
const SMALL_GAIN = 1 / 32;
/** For one rule. Its programs are dropped with it. */
export const MOST_KEPT = 16;

interface Kept {
  readonly loop: Loop;
  readonly layout: LineLayout | undefined;
  readonly circuits: RowPair;
  readonly program: Program;
}

export class CompilingSource implements ProgramSource {
  readonly rule: TableRule | TreeRule;
  readonly layers: number;
  readonly #interpreted: ProgramSource;
  /** Newest first. */
  #kept: Kept[] = [];
  #search: Iterator<RowPair | undefined> | undefined;
  #circuits: RowPair | undefined;
  #work = 0;

  constructor(rule: TableRule | TreeRule, interpreted: ProgramSource) {
    this.rule = rule;
    this.layers = interpreted.layers;
    this.#interpreted = interpreted;
  }

  program(loop: Loop, layout?: LineLayout): Program {
    return this.#find(loop, layout)?.program ?? this.#interpreted.program(loop);
  }

  charge(work: number, loop: Loop, layout?: LineLayout): void {
    const gainsLittle = this.#interpreted.program(loop).cost <= 1;
    this.#work += gainsLittle ? work * SMALL_GAIN : work;
    if (this.#work < LOOP_PRICE || (loop === "lines" && !layout)) return;
    const old = this.#find(loop, layout);
    const isLatest = old !== undefined && old.circuits === this.#circuits;
    if (isLatest && this.#work < SEARCH_PRICE) return;
    this.#work = 0;
    if (isLatest || !this.#circuits) this.#searchOn();
    const circuits = this.#circuits;
    if (!circuits || circuits === old?.circuits) return;
    const kept = { loop, layout, circuits, program: this.#compile(circuits, loop, layout) };
    this.#kept = [kept, ...this.#kept.filter((other) => other !== old)].slice(0, MOST_KEPT);
  }

  *circuitsFor(work: number): Pausing<RowPair | undefined> {
    for (let left = work; left >= SEARCH_PRICE && this.#searchOn(); left -= SEARCH_PRICE) yield SEARCH_WORK;
    return this.#circuits;
  }

  /** Takes one step of the search. False if it is over. */
  #searchOn(): boolean {
    this.#search ??= circuitsOf(this.rule);
    const { done, value } = this.#search.next();
    this.#circuits = value ?? this.#circuits;
    return !done;
  }

  #find(loop: Loop, layout?: LineLayout): Kept | undefined {
    return this.#kept.find(
      (kept) =>
        kept.loop === loop &&
        kept.layout?.pitch === layout?.pitch &&
        (this.layers === 1 || kept.layout?.layerBytes === layout?.layerBytes),
    );
  }

  /** Gives the program in use if it cannot be bettered. */
  #compile(circuits: RowPair, loop: Loop, layout?: LineLayout): Program {
    const current = this.program(loop, layout);
    const compiled =
      loop === "lines"
        ? linesLoop(circuits, layout as LineLayout)
        : (loop === "squares" ? squaresLoop : bricksLoop)(circuits, this.rule);
    if (compiled.cost >= current.cost) return current;
    const bytes = encodeModule(compiled);
    try {
      return { ...current, module: new WebAssembly.Module(bytes), data: new Int32Array(0), cost: compiled.cost };
    } catch {
      // Cloudflare Workers compile no bytes, and Chrome before 115 no more than 4 kB at once.
      return current;
    }
  }
}
