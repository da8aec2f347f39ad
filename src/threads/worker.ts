// What a worker runs. It is kept as text because minifiers, transpilers and coverage tools all rewrite functions
// to lean on names outside them. test/threads/worker.test.ts checks the text against the types below.
import type { Exports } from "../wasm/workspace.js";
import type { Strip, Trade } from "./strips.js";

/** A worker's part in one run. It answers on the main thread's port once it is ready for orders. */
export interface Job extends Strip {
  readonly module: WebAssembly.Module;
  /** The kernel's memory below STATE, which holds the rule in force. */
  readonly rule: Uint8Array;
  readonly wraps: boolean;
  /** The generations that the ghosts last for. */
  readonly stride: number;
  /** One for each of `trades`. */
  readonly ports: readonly MessagePort[];
}

/** To advance and then send the cells back; the first order brings them. `null` ends the job. */
export type Order = { readonly generations: number; readonly cells?: Uint8Array } | null;

export interface Link extends Trade {
  readonly port: MessagePort;
  /** A neighbour may be one trade ahead. */
  readonly inbox: Uint8Array[];
}

export type Serve = (kernel: Exports, job: Job) => void;

/** A `Serve`. Edges go straight from worker to worker, so a busy main thread holds up only checkpoints. */
export const SERVE: string = `(kernel, { width, height, wraps, rule, stride, trades, ports }) => {
  const { memory } = kernel;
  memory.grow(Math.max(0, Math.ceil((kernel.fieldEnd(width, height) - memory.buffer.byteLength) / 65536)));
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(rule);
  kernel.fieldInit(width, height, wraps);
  /** @type {Link[]} */
  const [main, ...sides] = trades.map((trade, index) => ({ ...trade, port: ports[index], inbox: [] }));
  let left = 0;

  /** @param {Link} link */
  const give = ({ port, gives: { size, place } }) => {
    const spare = kernel.fieldSpare();
    kernel.fieldCopyBlock(kernel.fieldCells(), spare, false, 0, size, ...place);
    const cells = bytes.slice(spare, spare + size);
    port.postMessage(cells, [cells.buffer]);
  };
  /** @param {Link} link */
  const take = ({ inbox, takes: { size, place } }) => {
    const spare = kernel.fieldSpare();
    bytes.set(inbox.splice(0, 1)[0], spare);
    kernel.fieldCopyBlock(kernel.fieldCells(), spare, true, 0, size, ...place);
  };
  const proceed = () => {
    while (left && sides.every((side) => side.inbox.length)) {
      const generations = Math.min(left, stride);
      sides.forEach(take);
      kernel.fieldAdvance(generations);
      sides.forEach(give);
      left -= generations;
      if (!left) give(main);
    }
  };

  for (const { port, inbox } of sides) {
    port.onmessage = ({ data }) => {
      inbox.push(data);
      proceed();
    };
  }
  /** @param {MessageEvent<Order>} event */
  main.port.onmessage = ({ data }) => {
    if (!data) return ports.forEach((port) => port.close());
    if (data.cells) {
      main.inbox.push(data.cells);
      take(main);
      sides.forEach(give);
    }
    left = data.generations;
    proceed();
  };
  main.port.postMessage(true);
}`;

/** The whole script, given an expression for the worker's port to its parent. */
export function workerSource(port: string): string {
  return `let kernel;
${port}.onmessage = ({ data }) => (${SERVE})((kernel ??= new WebAssembly.Instance(data.module).exports), data);`;
}
