// The name, author and comments of a file, and the settings that this library keeps among them.
//
//     #C Found in 1969          a comment; in plaintext, the mark is ! alone
//     #C@continued "\nby Guy"   more of the line above, as JSON: whatever a plain line would not give back
//     #C@file @TABLE            a setting, here a line of a rule file
import type { PatternInfo } from "../types.js";

/** What a line can hold as it is. Golly reads the end of a much longer one as cells, and a terminal obeys controls. */
const PLAIN = /^(\t|[^\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]){0,2000}/u;
const QUOTED_PIECES = /\n?[^\n]{1,300}|\n/gu;
const LEFT_BY_JSON = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
const CONTINUED = /^(?:#C|!)@continued ("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4}){0,600}")$/u;

export const SETTING = /^(?:#C|!)@(\w+) ?(.*)/s;
const MARK = /^(?:#[CcD](?![A-Za-z])|#[NO](?=\s|$)|.)\s?/;
/** Plaintext and Life 1.05 have no marks for these two, and label a comment instead. */
const LABEL = /^(name|author):/i;

/** A line that mixes only `#` and `.` is a row of cells, not a comment. */
export function isComment(line: string): boolean {
  return line[0] === "!" || (line[0] === "#" && (/[^#.]/.test(line) || !line.includes(".")));
}

/** Sorts comment lines into the info, and the texts of those settings that the format obeys. */
export function readInfo(lines: string[], keys: string[] = []): { info: PatternInfo; settings: Map<string, string> } {
  const texts = new Map(["comments", "name", "author", ...keys].map((key) => [key, [] as string[]]));
  const listOf = (key: string): string[] => texts.get(key) as string[];
  const entryOn = (line: string): [key: string, text: string] => {
    const [, setting, value] = SETTING.exec(line) ?? [];
    if (keys.includes(setting)) return [setting, value];
    const [mark] = MARK.exec(line) as RegExpExecArray;
    const text = line.slice(mark.length);
    const label = /^(!|#D)/.test(mark) ? LABEL.exec(text) : null;
    const key = label?.[1].toLowerCase() ?? { "#N": "name", "#O": "author" }[mark.slice(0, 2)];
    // Only the first counts. An empty label does too: it keeps a later comment from being taken for one.
    const isFirst = key && (label ? !listOf(key).length : !listOf(key).at(-1));
    return isFirst ? [key, text.slice(label?.[0].length).trim()] : ["comments", text];
  };
  let last: string[] | undefined;
  for (const line of lines) {
    const quoted = CONTINUED.exec(line)?.[1];
    if (last && quoted) last[last.length - 1] += JSON.parse(quoted);
    else {
      const [key, text] = entryOn(line);
      last = listOf(key);
      last.push(text);
    }
  }
  const [name, author] = ["name", "author"].map((key) => listOf(key).at(-1) || undefined);
  const given = keys.filter((key) => listOf(key).length);
  return {
    // The strings are copied, since a slice keeps the whole of a file alive.
    info: JSON.parse(JSON.stringify({ comments: listOf("comments"), name, author })),
    settings: new Map(given.map((key) => [key, listOf(key).join("\n")])),
  };
}

type Settings = Record<string, string | undefined>;

/** The lines from which `readInfo` gets back exactly this info and these settings. One with no value is left out. */
export function writeInfo({ name, author, comments }: PatternInfo, mark: "#C" | "!", settings: Settings = {}): string {
  let lines = "";
  // Text that would be mistaken for something else is all quoted.
  const add = (start: string, text: string, isMistakable = false): void => {
    const plain = isMistakable ? "" : (PLAIN.exec(text) as RegExpExecArray)[0].trimEnd();
    lines += `${(start + plain).trimEnd()}\n`;
    for (const piece of text.slice(plain.length).match(QUOTED_PIECES) ?? []) {
      lines += `${mark}@continued ${quoted(piece)}\n`;
    }
  };
  if (name) add(mark === "!" ? "!Name: " : "#N ", name, /^\s/.test(name));
  if (author) add(mark === "!" ? "!Author: " : "#O ", author, /^\s/.test(author));
  for (const text of comments) {
    if (mark === "!" && !/^\s/.test(text)) add(mark, text, LABEL.test(text) || text[0] === "@");
    else add(`${mark} `, text);
  }
  for (const [key, text] of Object.entries(settings)) {
    for (const line of text?.trimEnd().split("\n") ?? []) add(`${mark}@${key} `, line);
  }
  return lines;
}

function quoted(text: string): string {
  return JSON.stringify(text).replace(LEFT_BY_JSON, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
