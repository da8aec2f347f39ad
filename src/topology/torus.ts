// Boards whose reads and edits wrap around: the plane, tiled with copies of the board.
import { min, wrap } from "../geometry.js";
import type { Int, Rect } from "../types.js";
import { spellSide } from "./side.js";
import type { Piece, Topology } from "./topology.js";

/** Opposite edges join, and one pair may do so with a shift. With one side of Infinity it is a tube. */
export function torus(width: number, height: number, shiftX = 0, shiftY = 0): Topology {
  const hasEnds = width + height < Infinity;
  const locate = (x: Int, y: Int): [Int, Int] => [
    wrapped(shifted(x, shiftX, y, height), width),
    wrapped(shifted(y, shiftY, x, width), height),
  ];
  return {
    boundary: hasEnds ? "toroidal" : "tube",
    width,
    height,
    suffix: `T${spellSide(width, shiftX)},${spellSide(height, shiftY)}`,
    isFinite: hasEnds,
    wraps: true,
    shiftX,
    shiftY,
    hasPlainEdges: hasEnds && !shiftX && !shiftY,
    locate,
    *pieces(rect: Rect<bigint>): Generator<Piece> {
      // The copies lie like bricks, so the rectangle is first cut along the unbroken joints.
      const columnsAt = (top: bigint) => laps(rect.x, rect.width, locate(rect.x, top)[0], width);
      const rowsAt = (left: bigint) => laps(rect.y, rect.height, locate(left, rect.y)[1], height);
      for (const outer of shiftY ? columnsAt(rect.y) : rowsAt(rect.x)) {
        for (const inner of shiftY ? rowsAt(outer.from) : columnsAt(outer.from)) {
          const [columns, rows] = shiftY ? [outer, inner] : [inner, outer];
          const [x, y] = [columns.start, rows.start];
          yield { x, y, width: columns.length, height: rows.length, dx: columns.from - x, dy: rows.from - y };
        }
      }
    },
    beyond: (x, y) => locate(x, y) as [number, number],
  };
}

function wrapped(position: Int, size: number): Int {
  return size === Infinity ? position : wrap(position, size);
}

/** A position, moved by `shift` for each lap that has been made along the other axis. */
function shifted(position: Int, shift: number, other: Int, otherSize: number): Int {
  if (!shift) return position;
  const lapCount = (BigInt(other) - BigInt(wrap(other, otherSize))) / BigInt(otherSize);
  return BigInt(position) + lapCount * BigInt(shift);
}

/** Part of a span that does not cross an edge. The position `from` is `start` on the board. */
interface Lap {
  readonly from: bigint;
  readonly start: bigint;
  readonly length: bigint;
}

function* laps(from: bigint, count: bigint, first: Int, size: number): Generator<Lap> {
  for (let start = BigInt(first); count > 0n; start = 0n) {
    const length = size === Infinity ? count : min(count, BigInt(size) - start);
    yield { from, start, length };
    from += length;
    count -= length;
  }
}
