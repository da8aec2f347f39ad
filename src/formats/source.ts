// A file as a format is given it.
import type { PatternInfo } from "../types.js";
import { type FileRule, resolveRule, takeRule } from "./file-rule.js";
import { isComment, readInfo } from "./info.js";
import { Lines } from "./lines.js";
import type { ReadOptions } from "./pattern.js";

export interface Source {
  readonly text: string;
  /** The comment lines at the top. */
  readonly comments: readonly string[];
  /** The first line that is no comment, or "" if there is none, and the text from there on. */
  readonly line: string;
  readonly body: string;
  /** A walk from the start, for the reader. */
  readonly lines: Lines;
  readonly options: ReadOptions;
}

export function sourceOf(text: string, options: ReadOptions = {}): Source {
  const top = new Lines(text);
  const comments: string[] = [];
  while (top.nextFilled() && isComment(top.line)) comments.push(top.line);
  return { text, comments, line: top.line, body: text.slice(top.start), lines: new Lines(text), options };
}

/** What a file's comments say of it, in a format that has no header. */
export function readComments(
  { lines, options }: Source,
  comments = lines.marked().filter(isComment),
  { ruleMark, keys }: { ruleMark?: RegExp; keys?: string[] } = {},
): FileRule & { info: PatternInfo; generation: bigint; settings: Map<string, string> } {
  const marked = takeRule(comments, options, ruleMark) || undefined;
  const { info, settings } = readInfo(comments, keys);
  const rule = resolveRule(settings.get("rule") ?? marked, { ...options, inline: settings.get("file") });
  return { ...rule, info, generation: 0n, settings };
}
