import { getSystemErrorMap } from "node:util";
import { faultOf, type Remedy } from "../faults.js";
import type { OptionName } from "./options.js";
import { Interruption, statusAfter } from "./signals.js";
import { printable } from "./text.js";

/** Its `cause` stopped a run or its write, and its message says where the work so far went. */
export class UnfinishedRun extends Error {}

/** The library's options that a flag sets. A rule or a size may have come from a file instead. */
const FLAGS: Record<string, OptionName | undefined> = {
  boundary: "boundary",
  threads: "threads",
  symmetry: "symmetry",
  phases: "phases",
  shrink: "shrink",
  cellSize: "cell-size",
  gap: "gap",
  liveColor: "live-color",
  deadColor: "dead-color",
  gridColor: "grid-color",
  palette: "palette",
  frames: "frames",
  stride: "stride",
  delay: "delay",
};

const ADVICE: Record<Remedy, string | undefined> = {
  clip: "Pass --clip to drop those outside.",
  flatten: "To keep only which cells are alive, pass --no-history.",
  keepStates: "Leave out --no-history to keep the states.",
  macrocell: "Use a .mc file.",
  rle: "Use a .rle file.",
  plane: "Use --boundary unbounded.",
  ruleFile: "If it is in a .rule, .table or .tree file, name the folder with --rules DIR.",
  asRule: "Give it with --rule.",
  largerCounts: "For larger counts, use HROT.",
  // The command has no such option, or the problem says enough.
  plainEdges: undefined,
  symbols: undefined,
  fromJSON: undefined,
  validJSON: undefined,
  ownSize: "For a smaller field, use --size.",
  fewerPhases: "Look for fewer, as with --phases 1.",
  smallerView: "Use --region or --shrink.",
  smallerCells: "Use --region, --shrink or a smaller --cell-size.",
};

/** One line, with no stack and no control character. */
export function explain(error: unknown): string {
  if (error instanceof UnfinishedRun) return `${explain(error.cause)} ${printable(error.message)}`;
  return printable(reasonOf(error).replace(/\s*\n\s*/g, " "));
}

export function statusOf(error: unknown): number {
  const cause = error instanceof UnfinishedRun ? error.cause : error;
  return cause instanceof Interruption ? statusAfter(cause.signal) : 1;
}

/** Does some work, and puts what it was before the reason if it fails. */
export async function attempt<T>(failure: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`${failure}: ${reasonOf(cause)}`, { cause });
  }
}

/** What went wrong, in the terms of the command line. */
export function reasonOf(error: unknown): string {
  const { errno, syscall } = Object(error) as NodeJS.ErrnoException;
  const words = syscall && errno && getSystemErrorMap().get(errno)?.[1];
  if (words) return `${words}.`;
  const { option, problem, remedy } = faultOf(error);
  return [option && nameOf(option), problem, remedy && ADVICE[remedy]].filter(Boolean).join(" ");
}

/** An option may be one item of a list, as `palette[2]` is. */
function nameOf(option: string): string {
  const [name] = option.split("[");
  return FLAGS[name] ? `--${FLAGS[name]}${option.slice(name.length)}` : option;
}
