// Keeps the board and the rule files when the page is left, in the tab's own storage.
import { Life } from "wasm-life";
import { openedRuleFiles, type RuleFile, restoreRuleFile } from "../board/rule-files.js";
import type { Simulation } from "../simulation.js";

/** The board that was left last. Tabs hold this across an upgrade, so its name and layout must stay. */
const LAST = "wasm-life board";
/** The one before it that was left at another address, for the browser's Back and Forward. */
const EARLIER = "wasm-life earlier board";
const RULE_FILES = "wasm-life rule files";

interface Stored {
  readonly address: string;
  readonly board: unknown;
}

interface Kept {
  readonly life: Life;
  /** Whether the visitor has come back to where this board was left, and has not opened an address anew. */
  readonly isReturn: boolean;
}

export function connectReload(simulation: Simulation): void {
  /** Where the board was stored, and whether it fitted. It is forgotten once the board may have changed. */
  let stored: { address: string; fits: boolean } | undefined;
  const keep = (): boolean => {
    if (stored?.address !== location.href) stored = { address: location.href, fits: storeBoard(simulation.life) };
    write(RULE_FILES, openedRuleFiles());
    return stored.fits;
  };
  const forget = (): void => {
    stored = undefined;
  };
  simulation.on("cells", forget);
  // Back may wake this page after another has used the storage.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    forget();
    setAside(read(LAST));
  });
  // A phone discards a tab in the background with no other warning.
  document.addEventListener("visibilitychange", () => document.hidden && keep());
  addEventListener("pagehide", keep);
  addEventListener("beforeunload", (event) => keep() || event.preventDefault());
}

/** Brings back the rule files, and gives the board that the tab last had here, or else anywhere. */
export function restoreTab(): Kept | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    for (const file of read<RuleFile[]>(RULE_FILES) ?? []) restoreRuleFile(file);
    const [last, earlier] = [read<Stored>(LAST), read<Stored>(EARLIER)];
    const here = visit?.type === "navigate" ? undefined : [last, earlier].find((one) => one?.address === location.href);
    setAside(last);
    const stored = here ?? last;
    return stored && { life: Life.fromJSON(stored.board), isReturn: stored === here };
  } catch {
    // What cannot be read is as good as absent.
    return undefined;
  }
}

function setAside(last: Stored | undefined): void {
  if (last && last.address !== location.href) write(EARLIER, last);
}

function storeBoard(board: Life): boolean {
  const stored: Stored = { address: location.href, board };
  return write(LAST, stored, EARLIER, RULE_FILES);
}

/** The storage can be turned off, so any use of it may throw. */
function read<T>(key: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value fitted. The `spare` keys make way for it if they must. */
function write(key: string, value: unknown, ...spare: string[]): boolean {
  try {
    // Otherwise an older value would come back in place of one that does not fit.
    sessionStorage.removeItem(key);
    const text = JSON.stringify(value);
    try {
      sessionStorage.setItem(key, text);
    } catch {
      for (const other of spare) sessionStorage.removeItem(other);
      sessionStorage.setItem(key, text);
    }
    return true;
  } catch {
    return false;
  }
}
