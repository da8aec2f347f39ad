// Undo and redo, as two stacks. An entry holds the state on the far side of an action.

export type Direction = "undo" | "redo";

interface Entry<State> {
  /** What was done, such as "drawing". */
  readonly action: string;
  readonly state: State;
}

const MAX_ENTRIES = 1000;
const MAX_BYTES = 2 ** 28;

export class History<State extends { readonly bytes: number }> {
  readonly #stacks: Record<Direction, Entry<State>[]> = { undo: [], redo: [] };

  /** The action that would be undone or redone. */
  next(direction: Direction): string | undefined {
    return this.#stacks[direction].at(-1)?.action;
  }

  /** Whether undoing can reach a state of some kind. */
  holds(matches: (state: State) => boolean): boolean {
    return this.#stacks.undo.some(({ state }) => matches(state));
  }

  /** Takes the state from before an action. Past the limits the oldest entries go, but never this one. */
  record(action: string, state: State): void {
    const { undo } = this.#stacks;
    this.#stacks.redo = [];
    undo.push({ action, state });
    let bytes = undo.reduce((sum, entry) => sum + entry.state.bytes, 0);
    while (undo.length > 1 && (undo.length > MAX_ENTRIES || bytes > MAX_BYTES)) {
      bytes -= undo[0].state.bytes;
      undo.shift();
    }
  }

  /** `swap` puts a state in force and returns the one that it replaced. If it throws, the history stays. */
  travel(direction: Direction, swap: (state: State) => State): void {
    const entry = this.#stacks[direction].at(-1);
    if (!entry) return;
    this.#stacks[direction === "undo" ? "redo" : "undo"].push({ action: entry.action, state: swap(entry.state) });
    this.#stacks[direction].pop();
  }
}
