import { availableParallelism } from "node:os";
import { duration, ratio, square, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { probe } from "../support/processes.js";

const JOBS = [
  { size: 8192, boundary: "toroidal", generations: 900 },
  { size: 4096, boundary: "unbounded", generations: 2000 },
] as const;

export default function threads(): Report {
  const counts = [1, 2, 4, 8, 16].filter((count) => count <= Math.max(2, availableParallelism()));
  const rows = JOBS.flatMap((job) => {
    const times = probe("threads", { ...job, counts });
    return times.map((seconds, index) => [
      `${square(job.size)}, ${job.boundary}`,
      whole(job.generations),
      String(counts[index]),
      duration(seconds),
      ratio(times[0], seconds),
    ]);
  });
  return { header: ["Soup", "Generations", "`threads`", "Time", "Speed-up"], rows };
}
