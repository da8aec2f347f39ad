// HashLife's memory (assembly/hashlife), as a tree that grows and is collected within a limit.
import { LimitError } from "../errors.js";
import type { Rule } from "../rules/rule.js";
import { LEAST_ROOT_LEVEL, type Store, type Tree } from "../tree/tree.js";
import { Tenant } from "../wasm/tenant.js";
import type { Workspace } from "../wasm/workspace.js";
import type { Slices } from "./engine.js";
import { installRule } from "./program.js";

interface SavedNodes {
  readonly slots: Uint8Array;
  readonly kinds: Uint8Array;
}

const LEAST_CAPACITY = 1024;
/** Growing costs a rebuild of the table, so small stores grow in long strides. */
const SMALL_CAPACITY = 1 << 20;
const NODES_PER_BITMAP = 5;
const WORK_PER_ENTRY = 30;
const EVERYTHING = 2 ** 26;

export abstract class Nodes extends Tenant<SavedNodes> {
  protected readonly rule: Rule;
  /** The most bytes that the nodes may take. */
  protected readonly limit: number;
  protected root = 0;
  protected level: number = LEAST_ROOT_LEVEL;
  /** How many collections have had to drop results that were still in use. */
  protected shortages = 0;

  constructor(rule: Rule, limit: number) {
    super();
    this.rule = rule;
    this.limit = limit;
  }

  /** The memory in use. */
  get bytes(): number {
    const workspace = this.open();
    return bytesFor(workspace, capacityOf(workspace));
  }

  override discard(): void {
    super.discard();
    this.root = 0;
    this.level = LEAST_ROOT_LEVEL;
  }

  /** The cells, for reading only. */
  protected tree(): Tree<number> {
    const workspace = this.open();
    const { kernel } = workspace;
    const store: Store<number> = {
      empty: 0,
      child: (branch, quadrant) => workspace.words[(branch >> 2) + quadrant],
      bitmap(leaf) {
        kernel.nodeToBitmap(leaf);
        return workspace.bitmap;
      },
      join: (nw, ne, sw, se) => {
        this.#growFor(workspace, 1);
        return kernel.nodeJoin(nw, ne, sw, se);
      },
      leaf: (bitmap) => {
        workspace.bitmap.set(bitmap);
        this.#growFor(workspace, NODES_PER_BITMAP);
        return kernel.nodeFromBitmap();
      },
    };
    return { store, root: this.root, level: this.level };
  }

  /** Calls a function that makes nodes. Collecting moves them, so if they run out it is called again afterwards. */
  protected build(make: (tree: Tree<number>) => Tree<number>): Tree<number> {
    const { kernel } = this.open();
    kernel.nodesRebuild(EVERYTHING);
    try {
      return make(this.tree());
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      kernel.nodesForgetFrames();
      this.#collect(false);
      kernel.nodesRebuild(EVERYTHING);
      return make(this.tree());
    }
  }

  /** Refills the table, if it was lost by growing, collecting or moving. */
  protected *reindex(slice: number): Slices {
    while (!this.open().kernel.nodesRebuild(Math.ceil(slice / WORK_PER_ENTRY))) yield slice;
  }

  /** Grows, or else collects, so that `needed` slots are free. False if the nodes in use leave too few. */
  protected makeRoom(needed: number): boolean {
    const workspace = this.open();
    const { kernel } = workspace;
    if (kernel.nodesRoom() >= needed || this.#grow(workspace, needed)) return true;
    const capacity = capacityOf(workspace);
    this.#collect(true);
    if (kernel.nodesRoom() >= needed + capacity / 4) return true;
    this.#collect(false);
    this.shortages++;
    return kernel.nodesRoom() >= needed + capacity / 16;
  }

  protected outOfMemory(): LimitError {
    return new LimitError(`The pattern needs more memory for HashLife than maxMemory (${this.limit} bytes) allows.`);
  }

  #growFor(workspace: Workspace, needed: number): void {
    const { kernel } = workspace;
    if (kernel.nodesRoom() >= needed) return;
    const hasGrown = this.#grow(workspace, needed);
    kernel.nodesRebuild(EVERYTHING);
    if (!hasGrown) throw this.outOfMemory();
  }

  /** Grows as far as the limit allows, and returns whether that frees enough. */
  #grow(workspace: Workspace, needed: number): boolean {
    const { kernel, state } = workspace;
    const capacity = capacityOf(workspace);
    const most = Math.floor((this.limit - bytesFor(workspace, 0)) / kernel.BYTES_PER_NODE.value);
    const wanted = Math.max(LEAST_CAPACITY, capacity * (capacity < SMALL_CAPACITY ? 4 : 2), capacity + 2 * needed);
    const grown = Math.min(wanted, most);
    if (grown > capacity) {
      this.reserve(workspace, state + bytesFor(workspace, grown));
      kernel.nodesResize(grown);
    }
    return kernel.nodesRoom() >= needed;
  }

  #collect(withResults: boolean): void {
    const workspace = this.open();
    const capacity = capacityOf(workspace);
    this.root = workspace.kernel.nodesCollect(this.root, withResults);
    workspace.kernel.nodesResize(capacity);
  }

  protected save({ kernel, bytes, state }: Workspace): SavedNodes {
    const kinds = kernel.nodesKinds();
    return { slots: bytes.slice(state, kernel.nodesTop()), kinds: bytes.slice(kinds, kinds + kernel.nodesCount()) };
  }

  protected restore(workspace: Workspace, saved: SavedNodes | undefined): void {
    const { kernel, state } = workspace;
    installRule(workspace, this.rule);
    kernel.nodesReset();
    if (saved) {
      this.reserve(workspace, state + saved.slots.length);
      workspace.bytes.set(saved.slots, state);
      const capacity = capacityOf(workspace);
      this.reserve(workspace, state + bytesFor(workspace, capacity));
      workspace.bytes.set(saved.kinds, kernel.nodesKinds());
    }
    kernel.nodesResize(capacityOf(workspace));
    kernel.nodesForgetFrames();
  }
}

function capacityOf({ kernel }: Workspace): number {
  return kernel.nodesCount() + kernel.nodesRoom();
}

function bytesFor({ kernel }: Workspace, capacity: number): number {
  return kernel.NODES_FIXED_BYTES.value + capacity * kernel.BYTES_PER_NODE.value;
}
