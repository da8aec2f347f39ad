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

/** The main thread also returns each checkpoint's array, to be filled again. */
export type Message = Order | { readonly spent: Uint8Array };

export interface Link extends Trade {
  readonly port: MessagePort;
  /** A neighbour may be one trade ahead. */
  readonly inbox: Uint8Array[];
  /** An array that came by this link and can go back by it. New memory costs more than the copying does. */
  spent?: Uint8Array;
}

export type Listen = <Data>(port: MessagePort, receive: (data: Data) => void) => void;
export type Serve = (kernel: Exports, job: Job, listen: Listen) => void;

/** In Node 22 and later, the first `onmessage` event loads all of `fetch`, which takes longer than a worker's start. */
export const listen: Listen = (port, receive) => {
  if ("on" in port && typeof port.on === "function") port.on("message", receive);
  else port.onmessage = ({ data }) => receive(data);
};

/** `listen`, as text. */
export const LISTEN: string = `(port, receive) => {
  if ("on" in port && typeof port.on === "function") port.on("message", receive);
  else port.onmessage = ({ data }) => receive(data);
}`;

/** A `Serve`. Edges go straight from worker to worker, so a busy main thread holds up only checkpoints. */
export const SERVE: string = `(kernel, { width, height, wraps, rule, stride, trades, ports }, listen) => {
  const { memory } = kernel;
  memory.grow(Math.max(0, Math.ceil((kernel.fieldEnd(width, height) - memory.buffer.byteLength) / 65536)));
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(rule);
  kernel.fieldInit(width, height, wraps);
  /** @type {Link[]} */
  const [main, ...sides] = trades.map((trade, index) => ({ ...trade, port: ports[index], inbox: [] }));
  let left = 0;

  /** @param {Link} link */
  const give = ({ port, gives: { size, place }, spent }) => {
    const spare = kernel.fieldSpare();
    kernel.fieldCopyBlock(kernel.fieldCells(), spare, false, 0, size, ...place);
    const cells = spent?.length ? spent : new Uint8Array(size);
    cells.set(bytes.subarray(spare, spare + size));
    port.postMessage(cells, [cells.buffer]);
  };
  /** @param {Link} link */
  const take = (link) => {
    const { size, place } = link.takes;
    const spare = kernel.fieldSpare();
    [link.spent] = link.inbox.splice(0, 1);
    bytes.set(link.spent, spare);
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
    listen(port, (/** @type {Uint8Array} */ edge) => {
      inbox.push(edge);
      proceed();
    });
  }
  listen(main.port, (/** @type {Message} */ data) => {
    if (!data) return ports.forEach((port) => port.close());
    if ("spent" in data) return Object.assign(main, data);
    if (data.cells) {
      main.inbox.push(data.cells);
      take(main);
      sides.forEach(give);
    }
    left = data.generations;
    proceed();
  });
  main.port.postMessage(true);
}`;

/** The whole script, given an expression for the worker's port to its parent. */
export function workerSource(port: string): string {
  return `const listen = ${LISTEN};
const serve = ${SERVE};
let kernel;
listen(${port}, (job) => serve((kernel ??= new WebAssembly.Instance(job.module).exports), job, listen));`;
}
