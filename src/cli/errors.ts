import { getSystemErrorMap } from "node:util";
import { Interruption, statusAfter } from "./signals.js";
import { printable } from "./text.js";

/** Its `cause` stopped a run or its write, and its message says where the board went. */
export class UnfinishedRun extends Error {}

/** The library's advice names its calls and options. These are the same things on the command line. */
const TRANSLATIONS: [RegExp, string][] = [
  [/\btoMacrocell\b/g, "a .mc file"],
  [/\btoRLE\b/g, "a .rle file"],
  [/(?:\{ )?\bclip: true(?: \})?/g, "--clip"],
  [/\b(?:life\.)?clone\(\{ history: false \}\)|\{ history: false \}|\bhistory: false/g, "--no-history"],
  [/\bcellSize\b/g, "--cell-size"],
  [/\b(live|dead|grid)Color\b/g, "--$1-color"],
  [/(^|: )(boundary|threads|shrink|gap|frames|stride|delay|palette)(?=( is| has|\[))/g, "$1--$2"],
  [/\b(\d+)n(?=, expected)/g, "$1"],
  [/\blife\.clone\(\{ boundary: "(\w+)" \}\)/g, "--boundary $1"],
  [/\bdata is .*, expected the result of toJSON.*/g, "this JSON is not a saved board."],
  [/--trails: --frames\b/g, "--trails"],
  [/\bUse region(,| or) shrink/g, "Use --region$1 --shrink"],
  [/\b(?:the )?(?:rules option|option rules)\b/g, "--rules DIR"],
];

/** One line, with no stack and no control character. */
export function explain(error: unknown): string {
  // The name of the saved file must not be translated.
  if (error instanceof UnfinishedRun) return `${explain(error.cause)} ${printable(error.message)}`;
  const line = printable(reasonOf(error).replace(/\s*\n\s*/g, " "));
  return TRANSLATIONS.reduce((text, [from, to]) => text.replace(from, to), line);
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

export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno, syscall } = error as NodeJS.ErrnoException;
  const words = syscall && errno && getSystemErrorMap().get(errno)?.[1];
  return words ? `${words}.` : error.message;
}
