// Hosts allow few WebAssembly memories (Chromium, 125), and nothing tells us promptly when a board is dropped.
// So boards share a few workspaces. A board stays in one between calls, and is saved to an ordinary array
// only when another needs the room. A large board takes its workspace out of the pool and keeps it for life.
import { LimitError } from "../errors.js";
import type { WasmModule } from "./compile.js";
import { Workspace } from "./workspace.js";

const POOL_SIZE = 16;
/** The pool grows this far for boards that keep coming back, if they are costly to copy. */
const BUSY_POOL_SIZE = 48;
const COSTLY_BYTES = 32 << 10;
const LARGE_BYTES = 4 << 20;

const vacant: Workspace[] = [];
const residents: Tenant<unknown, unknown>[] = [];
let clock = 0;

/** State that lives in a workspace while it is in use, and as a `Saved` value otherwise. */
export abstract class Tenant<Saved, Wasm> {
  readonly #module: WasmModule<Wasm> | undefined;
  #workspace: Workspace<Wasm> | undefined;
  #saved: Saved | undefined;
  #lastUsed = 0;
  /** The memory that the state last asked for. */
  #bytes = 0;

  constructor(module?: WasmModule<Wasm>) {
    this.#module = module;
  }

  /** Copies the state out. The value is never changed afterwards, so clones may share it. */
  protected abstract save(workspace: Workspace<Wasm>): Saved;

  /** Sets up a workspace, which holds another board's leftovers, from a saved state or else as empty. */
  protected abstract restore(workspace: Workspace<Wasm>, saved: Saved | undefined): void;

  /** The workspace with this state in it. It may be lost whenever another tenant runs, so ask again after that. */
  protected open(): Workspace<Wasm> {
    this.#lastUsed = ++clock;
    return this.#workspace ?? this.#moveIn();
  }

  /** Grows the open workspace to reach an address. */
  protected reserve(workspace: Workspace, end: number): void {
    workspace.reserve(end);
    this.#bytes = end - workspace.state;
    if (workspace.bytes.length > LARGE_BYTES && residents.includes(this)) this.#leavePool();
  }

  /** As `reserve`, but false if the host refuses. */
  protected tryReserve(workspace: Workspace, end: number): boolean {
    return (
      unlessRefused(() => {
        this.reserve(workspace, end);
        return true;
      }) ?? false
    );
  }

  /** The state, while it is out of any workspace. Reading it there spares a move. Clones share it, so it is read-only. */
  protected get saved(): Saved | undefined {
    return this.#saved;
  }

  /** Gives a tenant that has not been opened yet a copy of this state. */
  protected copyTo<T extends Tenant<Saved, Wasm>>(copy: T): T {
    copy.#saved = this.#workspace ? this.save(this.#workspace) : this.#saved;
    return copy;
  }

  /** Forgets the state, which spares the pool from saving it. The next `open` starts empty. */
  discard(): void {
    if (this.#workspace && this.#unlist()) vacant.push(this.#workspace);
    this.#workspace = this.#saved = undefined;
  }

  #moveIn(): Workspace<Wasm> {
    const poolSize = this.#saved && this.#bytes > COSTLY_BYTES ? BUSY_POOL_SIZE : POOL_SIZE;
    const workspace = (vacant.pop() ?? Tenant.#makeRoom(poolSize)) as Workspace<Wasm>;
    residents.push(this);
    this.#workspace = workspace;
    try {
      if (this.#module) workspace.use(this.#module);
      this.restore(workspace, this.#saved);
    } catch (error) {
      if (this.#unlist()) vacant.push(workspace);
      this.#workspace = undefined;
      throw error;
    }
    this.#saved = undefined;
    return workspace;
  }

  /** The pool must keep a workspace, so it lets this one go only if the host grants a spare. */
  #leavePool(): void {
    const spare = vacant.pop() ?? tryWorkspace();
    if (!spare) return;
    vacant.push(spare);
    this.#unlist();
  }

  #unlist(): boolean {
    const index = residents.indexOf(this);
    if (index < 0) return false;
    // Their order means nothing, and `splice` would be a tenth of the cost of a small board.
    residents[index] = residents[residents.length - 1];
    residents.pop();
    return true;
  }

  static #makeRoom(poolSize: number): Workspace {
    if (!residents.length) return new Workspace();
    const fresh = residents.length < poolSize && tryWorkspace();
    if (fresh) return fresh;
    const oldest = residents.reduce((one, other) => (one.#lastUsed < other.#lastUsed ? one : other));
    const workspace = oldest.#workspace as Workspace;
    oldest.#saved = oldest.save(workspace);
    oldest.#workspace = undefined;
    oldest.#unlist();
    return workspace;
  }
}

function tryWorkspace(): Workspace | undefined {
  return unlessRefused(() => new Workspace());
}

/** Undefined if the host has no more memory to give. */
export function unlessRefused<T>(allocate: () => T): T | undefined {
  try {
    return allocate();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

class Visitor extends Tenant<undefined, unknown> {
  protected save(): undefined {}
  protected restore(): void {}

  visit(): Workspace {
    return this.open();
  }
}

let visitor: Visitor | undefined;

/** A workspace for a job that keeps no state, and uses no board while it lasts. */
export function spareWorkspace<Wasm>(module: WasmModule<Wasm>): Workspace<Wasm> {
  visitor ??= new Visitor();
  return visitor.visit().use(module);
}
