// The workers of one run. Each keeps a partition of the field, and sends it back at checkpoints. The field itself
// always holds the last checkpoint, so it can be read, left, or stepped onward alone if anything goes wrong.

import { fieldModule } from "../../build/field.js";
import { WORKER_TEXT } from "../../build/partition-worker-text.js";
import { type BackEnd, type Countdown, type SharedField, untilCheckpoint } from "../engines/back-end.js";
import { edgesOf, layoutOf } from "../engines/field/layout.js";
import { type Pausing, waitFor } from "../pausing.js";
import type { Topology } from "../topology/topology.js";
import { compile } from "../wasm/compile.js";
import { findHost, type Host } from "./host.js";
import { listen } from "./listen.js";
import type { Job, Message } from "./messages.js";
import { cutPartitions, type Partition } from "./partitions.js";
import { Thread, threadsToSpare } from "./pool.js";
import { chooseSplit, type Split } from "./split.js";

/** Workers stand still while the last checkpoint before a stop is put away, so stops come many checkpoints apart. */
const CHECKPOINTS_PER_STOP = 16;

/** The back end for a run that may use this many threads. One thread needs none. */
export function workersOf(threads: number): BackEnd | undefined {
  return threads > 1 ? new WorkerGroup(threads) : undefined;
}

export class WorkerGroup implements BackEnd {
  readonly #mostThreads: number;
  readonly #threads: Thread[] = [];
  readonly #ports: MessagePort[] = [];
  /** The grid of the field that was cut into partitions. Each field has a grid of its own. */
  #grid: Topology | undefined;
  #partitions: Partition[] = [];
  #checkpointInterval = 0;
  #answers: Uint8Array[] = [];
  #unanswered = 0;
  /** Workers that are "loaded" hold the field's latest cells, and "idle" ones do not. */
  #stage: "new" | "idle" | "loaded" | "over" = "new";
  #hasFailed = false;
  /** Ends the wait for the workers' answers. */
  #wake: (() => void) | undefined;

  constructor(mostThreads: number) {
    this.#mostThreads = mostThreads;
  }

  get leastStride(): number {
    return this.#stage === "loaded" ? CHECKPOINTS_PER_STOP * this.#checkpointInterval : 0;
  }

  /** Until workers have started, the cores are unknown, so it counts on only two. */
  get speedUp(): number {
    return this.#stage === "over" ? 1 : this.#partitions.length || 2;
  }

  *advance(field: SharedField, run: Countdown, until: bigint): Pausing {
    const hasWorkers = this.#stage === "loaded";
    if (field.grid !== this.#grid && !this.#hasFailed) {
      this.#close(hasWorkers && this.#unanswered > 0);
      this.#stage = "new";
      this.#grid = field.grid;
    }
    if (this.#stage === "new" && isBusy(field, this.#mostThreads)) {
      yield* this.#start(field, Number(run.left));
      // Workers that have just stepped another field are ready at once.
      if (hasWorkers) yield* this.#answered();
    }
    if (this.#unanswered || this.#stage === "new" || this.#stage === "over") return;
    if (isBusy(field, this.#partitions.length)) yield* this.#runCheckpoints(field, run, until);
    if (run.left > until && this.#stage === "loaded") this.#stage = "idle";
  }

  dismiss(): void {
    this.#close(this.#stage === "loaded" && this.#unanswered > 0);
  }

  *#start(field: SharedField, generations: number): Pausing {
    const splitFor = (cores: number): Split | undefined =>
      chooseSplit(field, generations, Math.min(this.#mostThreads, cores, threadsToSpare()));
    const host = splitFor(Infinity) && (yield* waitFor(findHost()));
    const split = host?.Channel && splitFor(host.cores);
    if (!host || !split) return this.dismiss();
    const { Channel } = host;
    const { programs } = field;
    // A worker keeps its program to the end, so its work is counted toward the best one in advance.
    const work = (generations * field.generationWork) / split.count;
    yield* programs.circuitsFor?.(work) ?? [];
    const shared = {
      module: compile(fieldModule),
      edges: edgesOf(field.grid),
      birthOnZero: programs.rule.birthOnZero,
      stride: Math.floor(split.halo / programs.rule.radius),
    };
    this.#partitions = cutPartitions(field, split);
    this.#checkpointInterval = split.checkpointInterval;
    this.#unanswered = split.count;
    this.#stage = "idle";
    const ring = this.#partitions.map(() => new Channel());
    for (const [index, { width, height, exchanges }] of this.#partitions.entries()) {
      if (this.#stage !== "idle") return;
      const { port1, port2 } = new Channel();
      this.#ports.push(port1);
      listen(port1, (answer: Uint8Array) => {
        if (!this.#ports.includes(port1)) return;
        this.#answers[index] = answer;
        if (!--this.#unanswered) this.#wake?.();
      });
      const ports = [port2, ring[index].port1, ring[(index + 1) % split.count].port2];
      const layout = layoutOf(width, height);
      programs.charge(work, "lines", layout);
      this.#startWorker(host, { ...shared, program: programs.program("lines", layout), layout, exchanges, ports });
      yield 0;
    }
  }

  #startWorker(host: Host, job: Job): void {
    try {
      const thread = Thread.acquire(host, WORKER_TEXT, () => this.#fail());
      this.#threads.push(thread);
      thread.worker.postMessage(job, [...job.ports]);
    } catch {
      // Each host has an error of its own for a worker that it forbids, or for a module that it will not post.
      this.#fail();
    }
  }

  *#runCheckpoints(field: SharedField, run: Countdown, until: bigint): Pausing {
    const partitions = this.#stage === "idle" ? yield* this.#pack(field) : [];
    let generations = this.#order(run.left - until, partitions);
    const homes = this.#partitions.map(({ home }) => home);
    while (generations) {
      yield* this.#answered();
      if (this.#unanswered) return;
      const cells = this.#answers;
      const work = (generations * field.generationWork) / cells.length;
      const reached = run.left - BigInt(generations);
      // The workers go on while their cells are put away.
      generations = isBusy(field, this.#partitions.length) ? this.#order(reached - until) : 0;
      yield* field.adopt(homes, cells);
      run.left = reached;
      for (const [index, port] of this.#ports.entries()) {
        port.postMessage({ spent: cells[index] } satisfies Message, [cells[index].buffer]);
      }
      yield work;
    }
  }

  /** Waits until the workers have answered, or failed. */
  *#answered(): Pausing {
    while (this.#stage !== "over" && this.#unanswered) {
      yield new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  *#pack(field: SharedField): Pausing<Uint8Array[]> {
    const partitions: Uint8Array[] = [];
    try {
      for (const { home } of this.#partitions) partitions.push(yield* field.pack(home));
    } catch (error) {
      // The host refused memory for the copies, which one thread does not need.
      if (!(error instanceof RangeError)) throw error;
      this.dismiss();
    }
    return partitions;
  }

  /** Sends the workers on to the next checkpoint, and returns how far that is. */
  #order(remaining: bigint, partitions: readonly Uint8Array[] = []): number {
    const generations = untilCheckpoint(Number(remaining), this.#checkpointInterval);
    this.#answers = [];
    if (!generations || this.#stage === "over") return 0;
    this.#stage = "loaded";
    this.#unanswered = this.#ports.length;
    this.#ports.forEach((port, index) => {
      const cells = partitions[index];
      port.postMessage({ generations, cells } satisfies Message, cells ? [cells.buffer] : []);
    });
    return generations;
  }

  #fail(): void {
    this.#hasFailed = true;
    this.#close(true);
    this.#wake?.();
  }

  #close(endsWorkers: boolean): void {
    this.#stage = "over";
    for (const port of this.#ports.splice(0)) {
      port.postMessage(null satisfies Message);
      port.close();
    }
    for (const thread of this.#threads.splice(0)) {
      if (endsWorkers) thread.end();
      else thread.release();
    }
  }
}

/** Whether workers, which step every cell, would beat one thread that lets quiet zones sleep. */
function isBusy(field: SharedField, threads: number): boolean {
  return field.activity() * threads >= 1;
}
