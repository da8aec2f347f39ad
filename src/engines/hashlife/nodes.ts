// HashLife's memory (assembly/hashlife), as a tree that grows and is collected within a limit.

import { type HashlifeExports, hashlifeModule } from "../../../build/hashlife.js";
import { installProgram, type ProgramSource } from "../../programs/program.js";
import { type Bitmap, setBitmap } from "../../quadtree/bitmap.js";
import { LEAST_ROOT_LEVEL, type Quadtree, type Store } from "../../quadtree/quadtree.js";
import { Tenant } from "../../wasm/tenant.js";
import type { Workspace } from "../../wasm/workspace.js";
import { type BrickKind, brickKindOf } from "./bricks.js";
import { Growth } from "./growth.js";

type NodeSpace = Workspace<HashlifeExports>;

/** The hash table is left out, since it can be rebuilt. */
interface SavedNodes {
  readonly slots: Uint8Array;
  readonly kinds: Uint8Array;
  readonly frames: Uint8Array;
}

const LEAST_CAPACITY = 1024;
/** Growing costs a rebuild of the table, so small stores grow in long strides. */
const SMALL_CAPACITY = 1 << 20;
/** The work to visit a slot in a collection, or to enter it in the table. */
const WORK_PER_SLOT = 30;
/** A budget that outlasts any store. */
const EVERYTHING = 2 ** 26;

export abstract class Nodes extends Tenant<SavedNodes, HashlifeExports> {
  /** The most bytes that the nodes may take. */
  limit: number;
  /** How often the store has needed to grow and could not. */
  timesFull = 0;
  protected readonly programs: ProgramSource;
  protected readonly brickKind: BrickKind;
  protected root = 0;
  protected level: number = LEAST_ROOT_LEVEL;
  /** How many collections have had to drop results that were still in use. */
  protected shortages = 0;
  #growth = new Growth(0, 0);
  #isCollecting = false;
  /** Whether the table was lost by leaving a workspace, and has not been rebuilt since. */
  #wasEvicted = false;

  constructor(programs: ProgramSource, limit: number) {
    super(hashlifeModule);
    this.programs = programs;
    this.brickKind = brickKindOf(programs);
    this.limit = limit;
  }

  /** The memory in use. */
  get bytes(): number {
    const { wasm } = this.open();
    return bytesFor(wasm, capacityOf(wasm));
  }

  override discard(): void {
    super.discard();
    this.root = 0;
    this.level = LEAST_ROOT_LEVEL;
    this.#isCollecting = false;
  }

  /** The workspace, with no node halfway to its new place. */
  protected readable(): NodeSpace {
    const workspace = this.open();
    if (this.#isCollecting && workspace.wasm.nodesAreMoving()) this.#finishCollection(workspace);
    return workspace;
  }

  /** The cells, for use at once. Nodes may be made only where room has been made for them. */
  protected currentQuadtree(): Quadtree<number> {
    const workspace = this.readable();
    return { store: storeOf(() => workspace), root: this.root, level: this.level };
  }

  /** The cells, for reading while other boards are used. */
  protected lastingQuadtree(): Quadtree<number> {
    this.#finishCollection(this.open());
    return { store: storeOf(() => this.open()), root: this.root, level: this.level };
  }

  /** Takes the tree that a step of this many generations, or an edit, has made. */
  protected replace({ root, level }: Quadtree<number>, generations: number): void {
    this.root = root;
    this.level = level;
    this.#growth.record(generations, this.open().wasm.nodesCount());
  }

  /** Replaces the tree with one made from it, which may take a second try. False if that does not fit. */
  protected tryEdit(edit: (tree: Quadtree<number>) => Quadtree<number>): boolean {
    if (this.#attempt(edit, this.#growth.isEarned)) return true;
    const workspace = this.open();
    workspace.wasm.nodesForgetFrames();
    this.#beginCollection(false);
    this.#finishCollection(workspace);
    this.#growIfCrowded(0);
    return this.#attempt(edit, true);
  }

  #attempt(edit: (tree: Quadtree<number>) => Quadtree<number>, mayGrow: boolean): boolean {
    const workspace = this.open();
    const { wasm } = workspace;
    this.#finishCollection(workspace);
    wasm.nodesRebuild(EVERYTHING);
    let fits = true;
    const hasRoom = (needed: number): boolean => {
      if (fits && wasm.nodesRoom() < needed) {
        fits = mayGrow && this.#grow(needed);
        wasm.nodesRebuild(EVERYTHING);
      }
      return fits;
    };
    // Once the store is full, the edit runs to its end on empty nodes, and is thrown away.
    const tree = this.currentQuadtree();
    const { store } = tree;
    const join: Store<number>["join"] = (nw, ne, sw, se) => (hasRoom(1) ? store.join(nw, ne, sw, se) : 0);
    const leaf = (bitmap: Bitmap): number => (hasRoom(this.brickKind.slotsPerLeaf) ? store.leaf(bitmap) : 0);
    const edited = edit({ ...tree, store: { ...store, join, leaf } });
    if (fits) this.replace(edited, 0);
    return fits;
  }

  /** Grows or collects until `needed` nodes can be made. False if those in use leave too little room. */
  protected *makeRoom(needed: number, slice: number): Generator<number, boolean> {
    const budget = Math.min(Math.ceil(slice / WORK_PER_SLOT), EVERYTHING);
    yield* this.#collect(budget);
    if (!this.#hasRoom(needed, 0) && !(this.#growth.isEarned && this.#grow(needed))) {
      this.#beginCollection(true);
      yield* this.#collect(budget);
      this.#growIfCrowded(needed);
      if (!this.#hasRoom(needed, 1 / 4)) {
        this.shortages++;
        this.#beginCollection(false);
        yield* this.#collect(budget);
        if (!this.#hasRoom(needed, 1 / 16)) return false;
      }
    }
    // A board that is evicted at every pause would never finish its table in slices.
    while (!this.open().wasm.nodesRebuild(this.#wasEvicted ? EVERYTHING : budget)) yield slice;
    this.#wasEvicted = false;
    return true;
  }

  /** Whether `needed` slots are free, and a share of the store besides. */
  #hasRoom(needed: number, share: number): boolean {
    const { wasm } = this.open();
    return wasm.nodesRoom() >= needed + share * capacityOf(wasm);
  }

  /** A collection that frees little would soon be followed by another. */
  #growIfCrowded(needed: number): void {
    if (!this.#hasRoom(needed, 1 / 2)) this.#grow(needed);
  }

  /** Grows as far as the limit and the host allow, and returns whether that frees enough. */
  #grow(needed: number): boolean {
    const workspace = this.open();
    const { wasm, boardStart } = workspace;
    const capacity = capacityOf(wasm);
    const most = Math.floor((this.limit - bytesFor(wasm, 0)) / wasm.BYTES_PER_NODE.value);
    const wanted = Math.max(LEAST_CAPACITY, capacity * (capacity < SMALL_CAPACITY ? 4 : 2), capacity + 2 * needed);
    const grown = Math.min(wanted, most);
    if (grown > capacity && this.tryReserve(workspace, boardStart + bytesFor(wasm, grown))) {
      wasm.nodesResize(grown);
      this.#growth = new Growth(wasm.nodesCount(), grown);
    } else {
      this.timesFull++;
    }
    return wasm.nodesRoom() >= needed;
  }

  #beginCollection(keepsResults: boolean): void {
    this.open().wasm.nodesBeginCollection(this.root, keepsResults);
    this.#isCollecting = true;
  }

  /** Carries on with any collection. Whatever needs the nodes during a pause finishes it instead. */
  *#collect(budget: number): Generator<number, void> {
    while (this.#isCollecting) yield this.#collectSome(this.open(), budget) * WORK_PER_SLOT;
  }

  #finishCollection(workspace: NodeSpace): void {
    while (this.#isCollecting) this.#collectSome(workspace, EVERYTHING);
  }

  /** Returns the slots visited. */
  #collectSome({ wasm }: NodeSpace, budget: number): number {
    if (wasm.nodesCollect(budget)) {
      this.#isCollecting = false;
      this.root = wasm.nodesCollectedRoot();
      this.#growth = new Growth(wasm.nodesCount(), capacityOf(wasm));
    }
    return budget - wasm.nodesBudgetLeft();
  }

  protected save(workspace: NodeSpace): SavedNodes {
    this.#finishCollection(workspace);
    const { wasm, bytes } = workspace;
    return {
      slots: workspace.saveBoard(wasm.nodesTop()),
      kinds: bytes.slice(wasm.nodesKinds(), wasm.nodesKinds() + wasm.nodesCount()),
      frames: bytes.slice(wasm.nodesFramesStart(), wasm.nodesFramesEnd()),
    };
  }

  protected restore(workspace: NodeSpace, saved: SavedNodes | undefined): void {
    const { wasm } = workspace;
    installProgram(workspace, this.brickKind.programs.program("bricks"));
    wasm.nodesReset(this.brickKind.isSmall);
    wasm.nodesForgetFrames();
    if (saved) {
      this.reserve(workspace, workspace.boardStart + saved.slots.length);
      workspace.restoreBoard(saved.slots);
      this.reserve(workspace, workspace.boardStart + bytesFor(wasm, capacityOf(wasm)));
      workspace.bytes.set(saved.kinds, wasm.nodesKinds());
      workspace.bytes.set(saved.frames, wasm.nodesFramesStart());
    } else {
      this.#growth = new Growth(0, 0);
    }
    wasm.nodesResize(capacityOf(wasm));
    this.#wasEvicted = true;
  }
}

function storeOf(open: () => NodeSpace): Store<number> {
  return {
    empty: 0,
    child: (branch, quadrant) => open().words[(branch >> 2) + quadrant],
    bitmap: (leaf) => bitmapOf(open(), leaf),
    join: (nw, ne, sw, se) => open().wasm.nodeJoin(nw, ne, sw, se),
    leaf(cells) {
      const { bitmap, wasm } = open();
      setBitmap(bitmap, cells);
      return wasm.nodeFromBitmap();
    },
  };
}

/** A leaf's cells, in the workspace's bitmap. */
export function bitmapOf({ wasm, bitmap }: NodeSpace, leaf: number): Bitmap {
  wasm.nodeToBitmap(leaf);
  return bitmap;
}

export function capacityOf(wasm: HashlifeExports): number {
  return wasm.nodesCount() + wasm.nodesRoom();
}

function bytesFor(wasm: HashlifeExports, capacity: number): number {
  return wasm.NODES_FIXED_BYTES.value + capacity * wasm.BYTES_PER_NODE.value;
}
