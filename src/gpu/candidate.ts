// A rule's shader on one device, and what is known of it. It is made ready in the background, while the processor steps.
import type { RowPair } from "../compiler/circuit.js";
import type { ProgramSource } from "../programs/program.js";
import { finishAsync } from "../turns.js";
import type { Device } from "./device.js";
import type { Kernel } from "./field.js";
import { now, type Pace } from "./pace.js";
import { shaderOf } from "./shader.js";
import { agrees, paceOf } from "./trials.js";

/** A timing can be spoilt by other work. So a device that is being passed over is timed again, ever less often. */
const FIRST_INTERVAL = 2e9;
const LONGEST_INTERVAL = 60e9;
/** What the device may lose against the processor, before its timing is doubted. Its wins add to that, up to the most. */
const FIRST_CREDIT = 100e6;
const MOST_CREDIT = 1e9;

export class Candidate {
  /** Set once it has agreed with the processor. One that fails is never used. */
  kernel: Kernel | undefined;
  /** None until it has been timed, or while that timing is in doubt. */
  pace: Pace | undefined;
  /** While it is being compiled, checked or timed. It never rejects. */
  preparing: Promise<void> | undefined;
  readonly #programs: ProgramSource;
  #credit = 0;
  #timeAgainAt = 0;
  #interval = FIRST_INTERVAL;

  constructor(device: Device, programs: ProgramSource, circuits: RowPair) {
    this.#programs = programs;
    this.#prepare(async () => {
      const shader = shaderOf(circuits);
      const [sweep, pack, unpack] = await device.compile(shader.code, ["sweep", "pack", "unpack"]);
      const kernel = { ...shader, device, pipelines: { sweep, pack, unpack } };
      if (await finishAsync(agrees(kernel, programs))) this.kernel = kernel;
    });
  }

  /** Starts to time it, unless that was done lately. */
  time(): void {
    const { kernel } = this;
    if (!kernel || this.preparing || now() < this.#timeAgainAt) return;
    this.#timeAgainAt = now() + this.#interval;
    this.#interval = Math.min(2 * this.#interval, LONGEST_INTERVAL);
    this.#prepare(async () => {
      const pace = await paceOf(kernel, this.#programs);
      const { latency, operation } = this.pace ?? pace;
      this.pace = { latency: Math.min(latency, pace.latency), operation: Math.min(operation, pace.operation) };
      this.#credit = FIRST_CREDIT;
    });
  }

  /** Records how much sooner than the processor it did a job, or below 0 how much later. False once it is in doubt. */
  record(gain: number): boolean {
    this.#credit = Math.min(this.#credit + gain, MOST_CREDIT);
    if (this.#credit < 0) this.pace = undefined;
    return this.#credit >= 0;
  }

  #prepare(job: () => Promise<void>): void {
    const end = (): void => {
      this.preparing = undefined;
    };
    this.preparing = job().then(end, end);
  }
}
