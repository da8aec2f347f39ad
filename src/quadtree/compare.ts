import { sameWords } from "../hash.js";
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, layersUsed, MOST_LAYERS } from "./bitmap.js";
import { PairMemo } from "./fold.js";
import { type Quadtree, trim } from "./quadtree.js";

let kept: Bitmap | undefined;

/** Compares a bitmap with one that has yet to be fetched, which may overwrite it. Blank layers at the end do not count. */
export function sameBitmaps(one: Bitmap, fetchOther: () => Bitmap): boolean {
  const layers = layersUsed(one);
  kept ??= new Int32Array(MOST_LAYERS * LEAF_SIZE);
  kept.set(one);
  const other = fetchOther();
  return layers === layersUsed(other) && sameWords(kept, other, layers * LEAF_SIZE);
}

/** Whether two quadtrees, in any stores, hold the same cells. Each distinct pair of nodes is visited once. */
export function sameCells<A, B>(first: Quadtree<A>, second: Quadtree<B>): boolean {
  const [one, other] = [trim(first), trim(second)];
  const known = one.isUnshared || other.isUnshared ? undefined : new PairMemo<A, B, boolean>();
  const matches = (node: A, twin: B, level: number): boolean => {
    if (!node || !twin) return !node && !twin;
    const find = (): boolean =>
      level === LEAF_LEVEL
        ? sameBitmaps(one.store.bitmap(node), () => other.store.bitmap(twin))
        : [0, 1, 2, 3].every((at) => matches(one.store.child(node, at), other.store.child(twin, at), level - 1));
    return known ? known.get(node, twin, find) : find();
  };
  return one.level === other.level && matches(one.root, other.root, one.level);
}
