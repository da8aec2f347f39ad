// Searches ranges from the queue until it is stopped. Start one on each machine, before or after the coordinator.
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { Worker } from "bullmq";
import { type SearchResult, searchSoups } from "wasm-life/census";
import { connection, QUEUE, type Range } from "./queue.js";

const { values } = parseArgs({ options: { threads: { type: "string" } } });
const threads = Number(values.threads ?? availableParallelism());

async function search(range: Range): Promise<SearchResult> {
  console.log(`Searching from soup ${range.start}`);
  return searchSoups({ ...range, threads });
}

// A search leaves the event loop free to renew its job's lock. So the lock can be short, and the range of a worker that
// has died soon goes to another.
const locks = { lockDuration: 5000, stalledInterval: 1000, maxStalledCount: 10 };
const worker = new Worker<Range, SearchResult>(QUEUE, ({ data }) => search(data), { connection, ...locks });
worker.on("error", (error) => console.error(error.message));
