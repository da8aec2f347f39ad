// The script of a worker that steps one partition of a field. The build turns it into text.
import type { FieldExports } from "../../build/field.js";
import { layOut } from "../engines/field/layout.js";
import { installProgram } from "../programs/program.js";
import { Workspace } from "../wasm/workspace.js";
import { listen } from "./listen.js";
import type { Job, Message } from "./messages.js";
import type { Exchange } from "./partitions.js";

declare const parentPort: MessagePort;

interface Link extends Exchange {
  readonly port: MessagePort;
  /** A neighbour may be one exchange ahead. */
  readonly inbox: Uint8Array[];
  /** An array that came by this link and can go back by it. New memory costs more than the copying does. */
  spent?: Uint8Array;
}

const workspace = new Workspace();

function give(wasm: FieldExports, { port, gives: { size, place }, spent }: Link): void {
  const spare = wasm.fieldSpare();
  wasm.fieldCopyArea(wasm.fieldCells(), spare, false, 0, size, ...place);
  // An array that has been sent has no length.
  const cells = spent?.length ? spent : new Uint8Array(size);
  cells.set(workspace.bytes.subarray(spare, spare + size));
  port.postMessage(cells, [cells.buffer]);
}

function take(wasm: FieldExports, link: Link, cells: Uint8Array): void {
  const spare = wasm.fieldSpare();
  workspace.bytes.set(cells, spare);
  wasm.fieldCopyArea(wasm.fieldCells(), spare, true, 0, link.takes.size, ...link.takes.place);
  link.spent = cells;
}

/** Edges go straight from worker to worker, so a busy main thread holds up only checkpoints. */
function serve({ module, program, layout, edges, birthOnZero, stride, exchanges, ports }: Job): void {
  const wasm = workspace.instanceOf(module) as unknown as FieldExports;
  installProgram(workspace, program);
  layOut(wasm, layout, edges);
  workspace.reserve(wasm.fieldExtend(0, birthOnZero));
  const [main, ...sides] = exchanges.map((exchange, index): Link => ({ ...exchange, port: ports[index], inbox: [] }));
  let left = 0;

  const proceed = (): void => {
    while (left && sides.every((side) => side.inbox.length)) {
      for (const side of sides) take(wasm, side, side.inbox.shift() as Uint8Array);
      const until = Math.max(left - stride, 0);
      while (left > until) left -= wasm.fieldAdvanceAwake(left - until, Infinity);
      for (const link of left ? sides : [main]) give(wasm, link);
    }
  };

  for (const { port, inbox } of sides) {
    listen(port, (edge: Uint8Array) => {
      inbox.push(edge);
      proceed();
    });
  }
  listen(main.port, (message: Message) => {
    if (!message) {
      for (const port of ports) port.close();
    } else if ("spent" in message) {
      main.spent = message.spent;
    } else {
      if (message.cells) take(wasm, main, message.cells);
      for (const side of sides) give(wasm, side);
      left = message.generations;
      proceed();
    }
  });
  main.port.postMessage(true);
}

listen(parentPort, serve);
