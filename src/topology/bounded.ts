// Boards whose reads and edits end at the edges.
import type { Int } from "../types.js";
import { spellSide } from "./side.js";
import type { Source, Topology } from "./topology.js";

/** Dead cells past every edge. With one side of Infinity it is a strip. */
export function bounded(width: number, height: number): Topology {
  const hasEnds = width + height < Infinity;
  const holds = (x: Int, y: Int): boolean => isOnAxis(x, width) && isOnAxis(y, height);
  return {
    boundary: hasEnds ? "bounded" : "strip",
    width,
    height,
    suffix: `P${spellSide(width)},${spellSide(height)}`,
    isFinite: hasEnds,
    wraps: false,
    shiftX: 0,
    shiftY: 0,
    hasPlainEdges: hasEnds,
    locate: (x, y) => (holds(x, y) ? [narrowed(x, width), narrowed(y, height)] : undefined),
    pieces(rect) {
      const [x, across] = clipped(rect.x, rect.width, width);
      const [y, down] = clipped(rect.y, rect.height, height);
      return across > 0n && down > 0n ? [{ x, y, width: across, height: down, dx: 0n, dy: 0n }] : [];
    },
    beyond: (x, y): Source => (holds(x, y) ? [x, y] : 0),
  };
}

function isOnAxis(position: Int, size: number): boolean {
  return size === Infinity || (position >= 0 && position < size);
}

function narrowed(position: Int, size: number): Int {
  return size === Infinity ? position : Number(position);
}

function clipped(start: bigint, length: bigint, size: number): [start: bigint, length: bigint] {
  if (size === Infinity) return [start, length];
  const first = start < 0n ? 0n : start;
  return [first, (start + length > size ? BigInt(size) : start + length) - first];
}
