// The coordinator. It cuts a search into ranges, queues them for the workers, and prints their sum as JSON.
import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import { Queue, QueueEvents } from "bullmq";
import { mergeSearches, type SearchResult, type SoupSymmetry, searchSoups } from "wasm-life/census";
import { connection, QUEUE, type Range } from "./queue.js";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "cluster_" },
    rule: { type: "string", default: "B3/S23" },
    symmetry: { type: "string", default: "C1" },
    count: { type: "string", default: "1000000" },
    range: { type: "string", default: "50000" },
  },
});
const [count, size] = [values.count, values.range].map(Number);
if (![count, size].every((number) => Number.isSafeInteger(number) && number > 0)) {
  throw new RangeError("--count and --range must be whole numbers above 0.");
}

// A search of no soups checks the options here, before any worker fails on them.
const options = { seed: values.seed, rule: values.rule, symmetry: values.symmetry as SoupSymmetry };
const { seed, rule, symmetry } = await searchSoups({ ...options, count: 0 });

const queue = new Queue<Range, SearchResult>(QUEUE, { connection });
const events = new QueueEvents(QUEUE, { connection });
try {
  await events.waitUntilReady();
  const jobs = [];
  for (let start = 0; start < count; start += size) {
    const range = { seed, rule, symmetry, start, count: Math.min(size, count - start) };
    // A job is named by its content, and Redis keeps its result. So a second run finds the work of the first, and two
    // searches never mix.
    const jobId = createHash("sha256").update(JSON.stringify(range)).digest("hex");
    const job = await queue.add("range", range, { jobId });
    if (await job.isFailed()) await job.retry();
    jobs.push(job);
  }

  const results = [];
  for (const job of jobs) {
    results.push(await job.waitUntilFinished(events));
    console.error(`${results.length} of ${jobs.length} ranges are done`);
  }
  console.log(JSON.stringify(mergeSearches(results), undefined, 2));
} finally {
  await Promise.all([queue.close(), events.close()]);
}
