// From a file or pasted text to a board.
import { Life } from "wasm-life";
import { loadText } from "../../../src/formats/load.js";
import { hasRuleExtension } from "../../../src/rules/files/file-names.js";
import { isRuleFile as isRuleText } from "../../../src/rules/files/rule-file.js";
import { refusing } from "../refusals.js";
import { fragmentIn, fromFragment } from "./link.js";
import { withRuleFiles } from "./rule-files.js";

/** Enough of a file to tell its kind, after any opening comments. */
const HEAD_LENGTH = 10_000;
export const UNOPENED = {
  limit: "This is too large for the playground to open.",
  other: "This could not be read. If it is a folder, open the files that are in it.",
};
const DAMAGED = "The saved board is damaged or cut short.";

/** What was dropped, picked or pasted. Only a file has a name. */
export interface Source {
  readonly text: string;
  readonly name?: string;
}

export async function sourceOf(blob: Blob): Promise<Source> {
  return { text: await loadText(blob), name: blob instanceof File ? blob.name : undefined };
}

/** An RLE file may hold a rule too, but only after its cells. */
export function isRuleFile({ text, name = "" }: Source): boolean {
  if (hasRuleExtension(name)) return true;
  const lines = text
    .slice(0, HEAD_LENGTH)
    .split(/[\r\n]/)
    .map((line) => line.trim());
  return isRuleText(lines.find((line) => isRuleText(line) || /^[^#@]/.test(line)) ?? "");
}

/** Reads a pattern file, a board that was saved as JSON, or a link. */
export async function readBoard({ text, name }: Source): Promise<Life> {
  const life = await boardIn(text);
  if (name !== undefined) life.info.name ??= name.replace(/\.\w+(\.gz)?$/, "");
  return life;
}

async function boardIn(text: string): Promise<Life> {
  const trimmed = text.trim();
  const fragment = fragmentIn(trimmed.slice(0, HEAD_LENGTH));
  if (fragment) return fromFragment(fragment);
  // No pattern format begins with a brace.
  if (trimmed.startsWith("{"))
    return refusing({ ...UNOPENED, other: DAMAGED }, () => Life.fromJSON(JSON.parse(trimmed)));
  return withRuleFiles((options) => Life.parse(text, options));
}
