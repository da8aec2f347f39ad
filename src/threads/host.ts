// Starting workers: by worker_threads in Node, Bun and Deno, and as Web Workers elsewhere.
import { type Job, workerSource } from "./worker.js";

export interface HostWorker {
  postMessage(job: Job, transfer: MessagePort[]): void;
  terminate(): unknown;
  /** Whether the worker keeps the process alive, on hosts that have a process. */
  ref?(): void;
  unref?(): void;
}

export interface Host {
  readonly cores: number;
  readonly Channel: typeof MessageChannel;
  /** A host that forbids workers may throw, call `onDeath` later, or give one that never answers. */
  spawn(onDeath: () => void): HostWorker;
}

let scriptUrl: string | undefined;

export async function findHost(): Promise<Host> {
  const { process } = globalThis;
  // Electron's pages have a `process`, but only Web Workers.
  const isNode = process?.versions?.node && !("type" in process && process.type === "renderer");
  return isNode ? nodeHost().catch(webHost) : webHost();
}

/** A name that bundlers can see would make them warn, or look for the module in a browser build. */
async function builtin<Module>(name: string): Promise<Module> {
  return (
    (globalThis.process.getBuiltinModule?.(name) as Module) ?? import(/* webpackIgnore: true */ /* @vite-ignore */ name)
  );
}

async function nodeHost(): Promise<Host> {
  const threads = await builtin<typeof import("node:worker_threads")>("node:worker_threads");
  const os = await builtin<typeof import("node:os")>("node:os");
  const source = workerSource('require("node:worker_threads").parentPort');
  return {
    cores: os.availableParallelism(),
    Channel: threads.MessageChannel as unknown as typeof MessageChannel,
    spawn(onDeath) {
      // Inherited options would load the program's hooks in each worker, or make the script an ES module.
      const worker = new threads.Worker(source, { eval: true, execArgv: [], env: {} });
      return worker.on("error", onDeath).on("exit", onDeath) as unknown as HostWorker;
    },
  };
}

function webHost(): Host {
  return {
    cores: globalThis.navigator?.hardwareConcurrency ?? Infinity,
    Channel: globalThis.MessageChannel,
    spawn(onDeath) {
      scriptUrl ??= URL.createObjectURL(new Blob([workerSource("self")], { type: "text/javascript" }));
      const worker = new Worker(scriptUrl);
      worker.onerror = (event) => {
        event.preventDefault();
        onDeath();
      };
      return worker;
    },
  };
}
