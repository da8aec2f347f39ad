// The workers of one run. Each keeps a strip of the field, and sends it back at checkpoints. The field itself
// always holds the last checkpoint, so it can be read, left, or stepped onward alone if anything goes wrong.
import type { Helpers, Run, SharedField, Slices } from "../engines/engine.js";
import { kernelModule } from "../wasm/module.js";
import { gather, packBlock } from "./checkpoint.js";
import type { Host } from "./host.js";
import { Thread, threadsToSpare } from "./pool.js";
import { chooseSplit } from "./split.js";
import { cutStrips, type Strip } from "./strips.js";
import { type Job, listen, type Message, type Order } from "./worker.js";

export class Crew implements Helpers {
  /** Set while the run can do nothing but wait for the workers. */
  waiting: Promise<void> | undefined;
  wake: (() => void) | undefined;
  readonly #host: Host;
  readonly #mostThreads: number;
  readonly #threads: Thread[] = [];
  readonly #ports: MessagePort[] = [];
  #strips: Strip[] = [];
  #leg = 0;
  #answers: Uint8Array[] = [];
  #unanswered = 0;
  #stage: "new" | "hired" | "loaded" | "over" = "new";

  constructor(host: Host, mostThreads: number) {
    this.#host = host;
    this.#mostThreads = Math.min(mostThreads, host.cores);
  }

  get isReady(): boolean {
    return this.#stage !== "new" && this.#stage !== "over" && !this.#unanswered;
  }

  *advance(field: SharedField, run: Run, until: bigint): Slices {
    try {
      if (this.#stage === "new") yield* this.#hire(field, Number(run.left));
      if (this.isReady) yield* this.#runLegs(field, run, until);
    } catch {
      // The host refused a worker, or memory for a strip. One thread needs neither.
      this.#fail();
    }
  }

  dismiss(): void {
    this.#close(this.#stage === "loaded" && this.#unanswered > 0);
  }

  *#hire(field: SharedField, generations: number): Slices {
    const split = chooseSplit(field, generations, Math.min(this.#mostThreads, threadsToSpare()));
    if (!split) return this.dismiss();
    const { Channel } = this.#host;
    const { bytes, state } = field.open();
    const shared = {
      module: kernelModule(),
      rule: bytes.slice(0, state),
      wraps: field.grid.boundary === "toroidal",
      stride: Math.floor(split.ghosts / field.radius),
    };
    this.#strips = cutStrips(field, split);
    this.#leg = split.leg;
    this.#unanswered = split.count;
    this.#stage = "hired";
    const ring = this.#strips.map(() => new Channel());
    for (const [index, strip] of this.#strips.entries()) {
      if (this.#stage !== "hired") return;
      const thread = Thread.hire(this.#host, () => this.#fail());
      this.#threads.push(thread);
      const { port1, port2 } = new Channel();
      this.#ports.push(port1);
      listen(port1, (answer: Uint8Array) => {
        this.#answers[index] = answer;
        if (!--this.#unanswered) this.wake?.();
      });
      const ports = [port2, ring[index].port1, ring[(index + 1) % split.count].port2];
      thread.worker.postMessage({ ...shared, ...strip, ports } satisfies Job, ports);
      yield 0;
    }
  }

  *#runLegs(field: SharedField, run: Run, until: bigint): Slices {
    const strips: Uint8Array[] = [];
    if (this.#stage === "hired") for (const { home } of this.#strips) strips.push(yield* packBlock(field, home));
    let generations = this.#order(run.left - until, strips);
    while (generations) {
      while (this.#stage === "loaded" && this.#unanswered) {
        this.waiting = new Promise((resolve) => {
          this.wake = resolve;
        });
        yield 0;
        this.waiting = undefined;
      }
      if (this.#unanswered) return;
      const cells = this.#answers;
      const reached = run.left - BigInt(generations);
      // The workers go on while their cells are put away.
      generations = this.#order(reached - until);
      yield* gather(field, this.#strips, cells);
      run.left = reached;
      for (const [index, port] of this.#ports.entries()) {
        port.postMessage({ spent: cells[index] } satisfies Message, [cells[index].buffer]);
      }
    }
  }

  /** Starts the next leg, and returns its length. */
  #order(remaining: bigint, strips: readonly Uint8Array[] = []): number {
    // A short last leg is not worth a checkpoint of its own.
    const generations = remaining < 1.5 * this.#leg ? Number(remaining) : this.#leg;
    this.#answers = [];
    if (!generations || !this.isReady) return 0;
    this.#stage = "loaded";
    this.#unanswered = this.#ports.length;
    this.#ports.forEach((port, index) => {
      const cells = strips[index];
      port.postMessage({ generations, cells } satisfies Order, cells ? [cells.buffer] : []);
    });
    return generations;
  }

  #fail(): void {
    this.#close(true);
    this.wake?.();
  }

  #close(endsWorkers: boolean): void {
    this.#stage = "over";
    for (const port of this.#ports.splice(0)) {
      port.postMessage(null satisfies Order);
      port.close();
    }
    for (const thread of this.#threads.splice(0)) {
      if (endsWorkers) thread.end();
      else thread.release();
    }
  }
}
