// An open device, with what it keeps from one run to the next.
import type { RowPair } from "../compiler/circuit.js";
import type { Outline } from "../engines/back-end.js";
import { layoutOf } from "../engines/field/layout.js";
import { finish, type Pausing } from "../pausing.js";
import { LOOP_PRICE, SEARCH_PRICE } from "../programs/compiled.js";
import type { ProgramSource } from "../programs/program.js";
import { Candidate } from "./candidate.js";
import type { Device } from "./device.js";

/** The processor's work that earns a rule a shader. Work that is still ahead does not count: a field may settle at once. */
const SHADER_PRICE = 100e6;
/** The search for circuits gains most in its first few steps. */
const LEAST_SEARCH = 4 * SEARCH_PRICE;
/** A run on the device is far shorter than on the processor, so it earns only this share of further steps. */
const SEARCH_SHARE = 1 / 256;

export class Card {
  readonly device: Device;
  readonly isSoftware: boolean;
  readonly cores: number;
  cellUpdates = 0n;
  readonly #work = new WeakMap<ProgramSource, number>();
  readonly #candidates = new WeakMap<ProgramSource, Candidate>();

  constructor(device: Device, isSoftware: boolean, cores: number) {
    this.device = device;
    this.isSoftware = isSoftware;
    this.cores = cores;
  }

  /** Counts work that the processor has done under a rule, and tells whether that has now earned a shader. */
  earns(programs: ProgramSource, work: number): boolean {
    const total = (this.#work.get(programs) ?? 0) + work;
    this.#work.set(programs, total);
    return total >= SHADER_PRICE;
  }

  /** For a run that has this much work ahead. There is none if that finds no circuits for the rule. */
  *candidateFor({ programs, grid }: Outline, ahead: number): Pausing<Candidate | undefined> {
    const circuits = this.#candidates.has(programs) ? undefined : yield* searchFor(programs, ahead);
    // Another run may have been quicker.
    if (circuits && !this.#candidates.has(programs)) {
      this.#candidates.set(programs, new Candidate(this.device, programs, circuits));
    }
    // The device is judged against the loop that the processor would soon have compiled for this field.
    programs.charge(LOOP_PRICE, "lines", layoutOf(grid.width, grid.height));
    return this.#candidates.get(programs);
  }
}

function* searchFor(programs: ProgramSource, ahead: number): Pausing<RowPair | undefined> {
  if (!programs.circuitsFor) return undefined;
  // A first circuit speeds the processor up too, so all the work counts toward that.
  for (const pause of programs.circuitsFor(ahead)) {
    if (finish(programs.circuitsFor(0))) break;
    yield pause;
  }
  return yield* programs.circuitsFor(LEAST_SEARCH + ahead * SEARCH_SHARE);
}
