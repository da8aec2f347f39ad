import { duration, megabytes, square, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { probe } from "../support/processes.js";

const COUNT = 150_000;
const SIZE = 16;

export default function boards(): Report {
  const rows = (["toroidal", "bounded", "unbounded"] as const).map((boundary) => {
    const { seconds, bytes } = probe("boards", { count: COUNT, size: SIZE, boundary });
    return [boundary, duration(seconds / COUNT), megabytes(bytes)];
  });
  return { header: [`${whole(COUNT)} boards of ${square(SIZE)}`, "Per board", "Peak memory"], rows };
}
