// Cutting a field into a ring of partitions, each of which is a field itself, with the same boundary and rule.
//
//   the field      | A A B B B B C C C C D D |
//   partition 0    | A A b c D D |                 lower case: the halo, copies of a neighbour's edge
//   partition 1    | a B B B B c |
//   partition 2    | b C C C C d |
//
// Partition 0 is the field with its middle cut out, so it has both true edges, and no boundary is a special case.
// Every false edge lies behind a halo, and its errors creep through it by the rule's radius each generation.
// The letters are columns or, on a tall and narrow field, lines (assembly/field/layout.ts).
import type { Area, Outline } from "../engines/back-end.js";
import { BANDS } from "../engines/field/layout.js";
import type { Split } from "./split.js";

/** What a partition sends to another thread, and where it puts what it receives. */
export interface Exchange {
  readonly gives: Area;
  readonly takes: Area;
}

export interface Partition {
  readonly width: number;
  readonly height: number;
  /** Its own cells, in the whole field. */
  readonly home: Area;
  /** With the main thread, the partition before and the partition after. */
  readonly exchanges: readonly Exchange[];
}

export function cutPartitions(
  { grid: { width, height }, lines, programs }: Outline,
  { count, halo }: Pick<Split, "count" | "halo">,
): Partition[] {
  const isTall = lines > width;
  const cut = (index: number): number => Math.floor(((isTall ? lines : width) * (index - 0.5)) / count);
  const area = (start: number, length: number): Area => ({
    place: isTall ? [0, start, width] : [start, 0, length],
    size: length * (isTall ? width : lines) * programs.layers,
  });

  return Array.from({ length: count }, (_, index) => {
    const own = cut(index + 1) - cut(index);
    const length = own + 2 * halo;
    const start = index ? halo : cut(0);
    const end = start + own;
    const padding = index ? 0 : lines * BANDS - height;
    return {
      width: isTall ? width : length,
      height: isTall ? length * BANDS - padding : height,
      home: area(cut(index), own),
      exchanges: [
        { gives: area(start, own), takes: area(start, own) },
        { gives: area(start, halo), takes: area(start - halo, halo) },
        { gives: area(end - halo, halo), takes: area(end, halo) },
      ],
    };
  });
}
