// One worker of a soup search, as the calling thread sees it. If it cannot start, or dies, the others do its share.

import { censusModule } from "../../build/census.js";
import { hashlifeModule } from "../../build/hashlife.js";
import { WORKER_TEXT } from "../../build/search-worker-text.js";
import { tilesModule } from "../../build/tiles.js";
import { programsOf } from "../programs/source.js";
import type { TableRule } from "../rules/rule.js";
import type { Host } from "../threads/host.js";
import { listen } from "../threads/listen.js";
import { Thread } from "../threads/pool.js";
import { compile } from "../wasm/compile.js";
import type { Ledger } from "./ledger.js";
import type { Programs, SearchJob, SearchMessage } from "./search-messages.js";
import type { Batch } from "./searcher.js";
import type { Tally } from "./tally.js";

/** The calling thread searches too, and answers only between its turns. So a worker has its next batches in hand. */
const BATCHES_IN_HAND = 3;
/** A new worker is slow until its code has been optimised, so an old one waits a while for another search. */
const IDLE_MILLISECONDS = 10_000;

/** Returns the function that dismisses the worker. It throws whatever the host does if it forbids workers. */
export function startSearchThread(host: Host, rule: TableRule, ledger: Ledger): () => void {
  const modules = { census: compile(censusModule), tiles: compile(tilesModule), hashlife: compile(hashlifeModule) };
  let programs = latestPrograms(rule);
  const inHand: Batch[] = [];
  let state: "starting" | "working" | "dead" = "starting";
  const thread = Thread.acquire(host, WORKER_TEXT, () => {
    state = "dead";
    ledger.giveBack(inHand.splice(0));
  });
  const { port1: port, port2 } = new host.Channel();
  listen(port, (tally: Tally | null) => {
    if (state === "dead") return;
    state = "working";
    const finished = tally && inHand.shift();
    if (finished) ledger.add(finished, tally);
    const latest = latestPrograms(rule);
    if (latest.squares !== programs.squares || latest.bricks !== programs.bricks) {
      programs = latest;
      port.postMessage(programs satisfies SearchMessage);
    }
    while (inHand.length < BATCHES_IN_HAND) {
      const batch = ledger.take();
      if (!batch) break;
      inHand.push(batch);
      port.postMessage(batch satisfies SearchMessage);
    }
  });
  const job: SearchJob = { rule, modules, programs, port: port2 };
  const dismiss = (): void => {
    port.close();
    if (state === "working" && !inHand.length) thread.release(IDLE_MILLISECONDS);
    else thread.end();
    state = "dead";
  };
  try {
    thread.worker.postMessage(job, [port2]);
  } catch (error) {
    // Some hosts start a worker, but will not post it a module.
    dismiss();
    throw error;
  }
  return dismiss;
}

function latestPrograms(rule: TableRule): Programs {
  const source = programsOf(rule);
  return { squares: source.program("squares"), bricks: source.program("bricks") };
}
