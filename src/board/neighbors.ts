// Each cell's count of neighbours, as the rule sees them.
import { LimitError } from "../errors.js";
import { intersection, toNumbers, toRect } from "../geometry.js";
import { weightedSums } from "../programs/wide.js";
import type { Topology } from "../topology/topology.js";
import type { Rect, View } from "../types.js";
import type { Board } from "./board.js";
import { listViewport, read } from "./view.js";

/** Counting goes sector by sector, so that the margin round a long, thin view never takes much memory. */
const SECTOR_SIDE = 1024;
/** V8 keeps a longer list as a dictionary, which is slow enough to look like a hang and can exhaust the heap. */
const MAX_ROW_BITS = 25;
/** Under a rule of long range, even one row costs as much as all the rows that it sees. */
const MAX_SEEN_BITS = 30;

export function readNeighborCounts(board: Board, view: View | undefined): number[][] {
  if (view?.shrink !== undefined) {
    throw new TypeError("neighborCounts counts single cells, so its view takes no shrink.");
  }
  const { x, y, width, height } = listViewport(board, view);
  if (!width) return [[]];
  if (width > 2 ** MAX_ROW_BITS) {
    throw new LimitError(`The view is ${width} cells wide; the limit for neighborCounts is 2^${MAX_ROW_BITS}.`);
  }
  const { grid, rule } = board.settings;
  if ((width + 2 * rule.radius) * (height + 2 * rule.radius) > 2 ** MAX_SEEN_BITS) {
    throw new LimitError(
      `The view and the rule's range round it cover more than the limit of 2^${MAX_SEEN_BITS} cells.`,
    );
  }
  const counts = Array.from({ length: height }, () => new Array<number>(width));
  const whole = toRect(x, y, width, height);
  // Only the board's own cells see across its joins. Around them, a view is as around a bounded field.
  const joined = grid?.isFinite && !grid.wraps ? intersection(whole, board.frame) : null;
  const count = (area: Rect<bigint>, joins?: Topology): void => {
    for (const sector of sectorsOf(area)) {
      const [left, top] = [Number(sector.x - x), Number(sector.y - y)];
      for (const [row, sums] of countSector(board, sector, joins).entries()) {
        const out = counts[top + row];
        for (let column = 0; column < sums.length; column++) out[left + column] = sums[column];
      }
    }
  };
  if (joined?.width !== whole.width || joined.height !== whole.height) count(whole);
  if (joined) count(joined, grid);
  return counts;
}

function* sectorsOf(area: Rect<bigint>): Generator<Rect<bigint>> {
  const { width, height } = toNumbers(area);
  for (let top = 0; top < height; top += SECTOR_SIDE) {
    for (let left = 0; left < width; left += SECTOR_SIDE) {
      const [x, y] = [area.x + BigInt(left), area.y + BigInt(top)];
      yield toRect(x, y, Math.min(SECTOR_SIDE, width - left), Math.min(SECTOR_SIDE, height - top));
    }
  }
}

function countSector(board: Board, sector: Rect<bigint>, joins: Topology | undefined): number[][] {
  const { rule } = board.settings;
  const { width, height } = toNumbers(sector);
  const margin = BigInt(rule.radius);
  const padded = toRect(sector.x - margin, sector.y - margin, width + 2 * rule.radius, height + 2 * rule.radius);
  const cells = read(board, { ...toNumbers(padded), x: padded.x, y: padded.y, shift: 0 });
  if (joins) fillPastEdges(board, joins, toNumbers(padded), cells);
  return weightedSums(cells, width, height, rule, Number((sector.x + sector.y) & 1n));
}

/** Writes what the rule sees into those of an area's cells that lie outside the board. */
function fillPastEdges({ engine }: Board, grid: Topology, area: Rect, cells: Uint8Array): void {
  for (let row = 0; row < area.height; row++) {
    const y = area.y + row;
    const fill = (from: number, to: number): void => {
      for (let x = from; x < to; x++) {
        const source = grid.beyond(x, y);
        cells[row * area.width + x - area.x] = typeof source === "number" ? source : engine.get(...source);
      }
    };
    const right = area.x + area.width;
    if (y < 0 || y >= grid.height) {
      fill(area.x, right);
    } else {
      fill(area.x, 0);
      fill(grid.width, right);
    }
  }
}
