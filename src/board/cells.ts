// Listing, counting and comparing live cells, at a cost that follows the cells and not the space between them.
import { badValue, checkCell } from "../arguments.js";
import { contains, describeRect } from "../geometry.js";
import { copyBitmap, layersUsed, liveCount } from "../quadtree/bitmap.js";
import { sameBitmaps, sameCells } from "../quadtree/compare.js";
import { populationOf } from "../quadtree/measure.js";
import type { Quadtree } from "../quadtree/quadtree.js";
import { leavesOf, type PlacedBitmap } from "../quadtree/walk.js";
import type { Rect } from "../types.js";
import type { Board } from "./board.js";

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
/** The cells whose coordinates are safe integers. */
const SAFE_AREA: Rect<bigint> = { x: -SAFE, y: -SAFE, width: 2n * SAFE + 1n, height: 2n * SAFE + 1n };

export function checkSafeCoordinates({ bounds }: Board): void {
  if (bounds && !contains(SAFE_AREA, bounds)) {
    throw new RangeError(`The live cells cover ${describeRect(bounds)}, past 2^53. Read them by region instead.`);
  }
}

/** The leaves as they are now, whatever happens to the board later. Their coordinates are safe integers. */
export function frozenLeaves(board: Board): Iterable<PlacedBitmap> {
  checkSafeCoordinates(board);
  const { engine } = board;
  // A tree may stand for more leaves than could be listed, so it is copied as a tree.
  if (engine.quadtree?.()) return leavesOf(engine.shape());
  return Array.from(engine.leaves(), ({ x, y, bitmap }) => ({ x, y, bitmap: copyBitmap(bitmap, layersUsed(bitmap)) }));
}

/** A state whose cells can be counted. */
export function readState({ settings: { grid, rule } }: Board, value: unknown): number {
  const state = checkCell("state", value, rule.states);
  if (state || grid?.isFinite) return state;
  throw badValue("state", state, "number", "a live state, as the board is endless");
}

export function countState(board: Board, value: unknown): bigint | number {
  const { engine } = board;
  const { grid, rule } = board.settings;
  const state = readState(board, value);
  if (!state && grid) return grid.width * grid.height - Number(board.population);
  if (rule.states === 2) return board.population;
  if (engine.populationIn) return engine.populationIn(state);
  const tree = engine.quadtree?.();
  if (tree) return populationOf(tree, state);
  let count = 0;
  for (const { bitmap } of engine.leaves()) count += liveCount(bitmap, state);
  return count;
}

export function haveSameCells(one: Board, other: Board): boolean {
  if (one === other) return true;
  const quickAnswer = one.engine.sameCells?.(other.engine);
  if (quickAnswer !== undefined) return quickAnswer;
  if (one.population !== other.population) return false;
  return isWithin(one, other) ?? isWithin(other, one) ?? sameCells(quadtreeOf(one), quadtreeOf(other));
}

/**
 * Whether each leaf of one board is a leaf of the other, if the first can be listed and the second looked up.
 * That spares building quadtrees, which for scattered cells takes ten times as long.
 */
function isWithin({ engine }: Board, { engine: other }: Board): boolean | undefined {
  const bitmapAt = other.bitmapAt?.bind(other);
  if (!bitmapAt || engine.quadtree?.()) return undefined;
  for (const { x, y, bitmap } of engine.leaves()) if (!sameBitmaps(bitmap, () => bitmapAt(x, y))) return false;
  return true;
}

function quadtreeOf({ engine }: Board): Quadtree<unknown> {
  return engine.quadtree?.() ?? engine.shape();
}
