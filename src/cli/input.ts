// From a file and the shared options to a board.
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { unzipped } from "../formats/load.js";
import { decode } from "../formats/text.js";
import { Life, type LifeOptions, RuleError } from "../index.js";
import { hasRuleExtension } from "../rules/files/file-names.js";
import { sidesOf } from "../topology/frame.js";
import { attempt } from "./errors.js";
import type { Options } from "./options.js";
import { withBar } from "./progress.js";
import { ruleAt, rulesIn } from "./rule-files.js";

/** A file of this many bytes takes a while to read, in which there is no pause. */
const LONG_FILE = 2 ** 23;

export async function loadBoard(file: string, options: Options): Promise<Life> {
  const choices = await choicesOf(options);
  const life = await attempt(`Cannot read ${nameOfFile(file)}`, async () => {
    const bytes = await readBytes(file);
    return withBar("Reading", () => boardOf(bytes, choices), bytes.length > LONG_FILE);
  });
  if (choices.height !== undefined && life.grid && !sidesOf(life).height) {
    throw new Error(`A ${life.boundary} has no height. Use --size ${choices.width}x0.`);
  }
  return life;
}

export function nameOfFile(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** What a file holds, or for "-" standard input, with any gzip undone. */
export async function readBytes(file: string): Promise<Uint8Array> {
  const content = file === "-" ? await buffer(process.stdin) : await readFile(file);
  return withBar("Unpacking", () => unzipped(content));
}

async function boardOf(bytes: Uint8Array, choices: LifeOptions): Promise<Life> {
  const open = openerOf(bytes);
  const { width, height, ...unsized } = choices;
  const isOnPlane = (life: Life): boolean => life.boundary === "unbounded";
  // An odd Wolfram rule does not run on the plane.
  const needsOneRow = (error: unknown): boolean | Promise<never> =>
    (height === 1 && error instanceof RuleError) || Promise.reject(error);
  // A size alone resizes a field, and puts a pattern from the plane on a torus.
  const needsField = width !== undefined && !choices.boundary && (await open(unsized).then(isOnPlane, needsOneRow));
  return open(needsField ? { ...choices, boundary: "toroidal" } : choices);
}

function openerOf(bytes: Uint8Array): (choices: LifeOptions) => Promise<Life> {
  // No pattern format begins with a brace.
  const isSavedBoard = /^\s*\{/.test(decode(bytes.subarray(0, 100)));
  return async (choices) =>
    isSavedBoard ? Life.fromJSON(JSON.parse(decode(bytes)), choices) : Life.load(bytes, choices);
}

/** The library's options, for those that were given. */
export async function choicesOf(options: Options): Promise<LifeOptions> {
  const { rule, boundary, size, clip } = options;
  const rules = options.rules === undefined ? undefined : await rulesIn(options.rules);
  // As in Golly, a height of 0 is endless. The library refuses it on a field.
  const isEndless = size?.height === 0 && [undefined, "tube", "strip"].includes(boundary);
  const choices = {
    rule: rule && hasRuleExtension(rule) ? await ruleAt(rule, rules) : rule,
    rules,
    boundary: boundary ?? (isEndless ? "tube" : undefined),
    width: size?.width,
    height: isEndless ? undefined : size?.height,
    clip,
    history: options["no-history"] ? false : options.history,
  };
  return Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));
}
