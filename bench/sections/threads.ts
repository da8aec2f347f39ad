import { availableParallelism } from "node:os";
import { duration, rate, ratio, square } from "../report/format.js";
import type { Report } from "../report/report.js";
import { probe } from "../support/processes.js";

const SIZE = 8192;
const GENERATIONS = 1000;

export default function threads(): Report {
  const counts = [1, 2, 4, 8, 16].filter((count) => count <= Math.max(2, availableParallelism()));
  const times = probe("threads", { size: SIZE, generations: GENERATIONS, counts });
  const rows = times.map((seconds, index) => [
    `\`threads: ${counts[index]}\``,
    duration(seconds),
    rate((SIZE * SIZE * GENERATIONS) / seconds),
    ratio(times[0], seconds),
  ]);
  return { header: [`\`runAsync(${GENERATIONS})\`, ${square(SIZE)} torus`, "Time", "Speed", "Speed-up"], rows };
}
