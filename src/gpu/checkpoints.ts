// Keeps a field's cells on the device, and brings them back at checkpoints. The field holds the last checkpoint
// throughout, so whatever goes wrong on the device costs only the time since.
import { type Countdown, type SharedField, untilCheckpoint } from "../engines/back-end.js";
import { type Pausing, waitFor } from "../pausing.js";
import type { Topology } from "../topology/topology.js";
import { DeviceField, type Kernel } from "./field.js";
import { type Estimate, now } from "./pace.js";

export interface Plan {
  readonly kernel: Kernel;
  readonly estimate: Estimate;
  /** Told of each checkpoint that arrives, and the time that it took. It says whether to go on with what remains. */
  goesOn(generations: number, time: number, remaining: number): boolean;
  /** Told once the field has it. */
  onDelivered(generations: number): void;
}

export class Checkpoints {
  #onDevice: DeviceField | undefined;
  /** Which field's cells the device has, and at what point of the run. Each field has a grid of its own. */
  #held: { readonly grid: Topology; readonly left: bigint } | undefined;

  holds({ grid }: SharedField, { left }: Countdown): boolean {
    return this.#held?.grid === grid && this.#held.left === left;
  }

  /** Lowers `run.left` toward `until`, and throws if the device fails. */
  *advance(field: SharedField, run: Countdown, until: bigint, plan: Plan): Pausing {
    const { estimate } = plan;
    const interval = estimate.checkpointInterval;
    let start = now();
    const onDevice = yield* this.#load(field, run, plan);
    let generations = untilCheckpoint(Number(run.left - until), interval);
    let cells = onDevice.cellsAfter(generations);
    while (generations) {
      const checkpoint = yield* waitFor(cells);
      const done = generations;
      const remaining = Number(run.left - BigInt(done) - until);
      generations = plan.goesOn(done, now() - start, remaining) ? untilCheckpoint(remaining, interval) : 0;
      start = now();
      if (generations) {
        // The device goes on while its cells are put away, and the run may be left before it waits for the next.
        cells = onDevice.cellsAfter(generations);
        cells.catch(() => {});
      }
      yield* field.adopt(onDevice.homes, checkpoint);
      run.left -= BigInt(done);
      plan.onDelivered(done);
      yield estimate.timeFor(done, true);
    }
    this.#held = { grid: field.grid, left: run.left };
  }

  /** Frees the device's memory. */
  unload(): void {
    this.#onDevice?.destroy();
    this.#onDevice = this.#held = undefined;
  }

  *#load(field: SharedField, run: Countdown, { kernel, estimate }: Plan): Pausing<DeviceField> {
    if (!this.#onDevice || !this.holds(field, run)) {
      this.unload();
      this.#onDevice = new DeviceField(kernel, field, estimate.pace);
      yield* this.#onDevice.load(field);
    }
    this.#held = undefined;
    return this.#onDevice;
  }
}
