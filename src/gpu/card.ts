// An open device, with what it keeps from one run to the next.
import type { RowPair } from "../compiler/circuit.js";
import type { Outline } from "../engines/back-end.js";
import { layoutOf } from "../engines/field/layout.js";
import { finish, type Pausing } from "../pausing.js";
import type { ProgramSource } from "../programs/program.js";
import { Candidate } from "./candidate.js";
import type { Device } from "./device.js";

/** The processor's work that earns a shader, in one run or several. It earns a step of the search for circuits too. */
const SHADER_PRICE = 128e6;
/** A smaller circuit replaces a shader only for a run of this much work, since the processor must stand in meanwhile. */
const RENEWAL_PRICE = 1e12;
/** A run on the device is far shorter than on the processor, so it earns only this share of that search. */
const SEARCH_SHARE = 1 / 64;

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

  /** Counts a run's work toward a rule's shader. Once that is earned, it searches for the rule's circuits. */
  *earn({ programs, grid }: Outline, work: number): Pausing<boolean> {
    const total = (this.#work.get(programs) ?? 0) + work;
    this.#work.set(programs, total);
    if (!programs.circuitsFor || total < SHADER_PRICE) return false;
    for (const pause of programs.circuitsFor(total)) {
      if (circuitsOf(programs)) break;
      yield pause;
    }
    yield* programs.circuitsFor(work * SEARCH_SHARE);
    // The device is judged against the loop that the processor would soon have compiled.
    programs.charge(work, "lines", layoutOf(grid.width, grid.height));
    return true;
  }

  /** None while the rule has no circuits. */
  candidateFor(programs: ProgramSource, work: number): Candidate | undefined {
    const circuits = circuitsOf(programs);
    const kept = this.#candidates.get(programs);
    if (!circuits || (kept && (kept.circuits === circuits || work < RENEWAL_PRICE))) return kept;
    const candidate = new Candidate(this.device, programs, circuits);
    this.#candidates.set(programs, candidate);
    return candidate;
  }
}

function circuitsOf(programs: ProgramSource): RowPair | undefined {
  return programs.circuitsFor && finish(programs.circuitsFor(0));
}
