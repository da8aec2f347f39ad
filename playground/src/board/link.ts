// A board in the fragment of an address, which a browser sends to no server: "#board=1.", then the board's RLE,
// deflated and in base64url. Links outlive releases, so another layout needs another version.
import { Life, LimitError, PatternError } from "wasm-life";
import { Refusal, refusing } from "../refusals.js";
import { hasRLESides } from "./field.js";
import { withRuleFiles } from "./rule-files.js";

const PREFIX = "#board=";
const VERSION = "1";
const MAX_LINK_LENGTH = 8000;
const MAX_TEXT_LENGTH = 100_000;
const MAX_POPULATION = 100_000;
const MAX_FIELD_SIDE = 8192;
const MAX_MEMORY = 2 ** 25;
const ANY_STATES = "/2/256";

const TOO_LARGE = "The board is too large for a link. Save it as a file instead.";
const OVERSIZED = "The link holds a larger board than a link may.";
const DAMAGED = "The link is damaged. Perhaps only a part of it was copied.";

/** The fragment of an address that holds a board. */
export function fragmentIn(address: string): string | undefined {
  try {
    const { hash } = new URL(address);
    return hash.startsWith(PREFIX) ? hash : undefined;
  } catch {
    return undefined;
  }
}

export async function toFragment(life: Life): Promise<string> {
  if (life.population > MAX_POPULATION || !hasRLESides(life)) throw new Refusal(TOO_LARGE);
  const copy = life.clone();
  // Comments are often longer than the pattern.
  copy.info.comments = [];
  const text = new TextEncoder().encode(await refusing({ limit: TOO_LARGE }, () => copy.toRLE()));
  if (text.length > MAX_TEXT_LENGTH) throw new Refusal(TOO_LARGE);
  const bytes = await piped(text, new CompressionStream("deflate"));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `${PREFIX}${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (fragment.length > MAX_LINK_LENGTH) throw new Refusal(TOO_LARGE);
  // A link that is handed out must open.
  await fromFragment(fragment).catch(() => Promise.reject(new Refusal(TOO_LARGE)));
  return fragment;
}

/** Anyone can write a link, and a few characters can ask for gigabytes, so each stage is bounded before the next. */
export async function fromFragment(fragment: string): Promise<Life> {
  if (fragment.length > MAX_LINK_LENGTH) throw new Refusal(OVERSIZED);
  const [, version, data] = /^(\d+)\.(.*)$/.exec(fragment.slice(PREFIX.length)) ?? [];
  if (!version) throw new Refusal(DAMAGED);
  if (version !== VERSION) throw new Refusal("The link was made by a later version of the playground.");
  const bytes = await inflated(data).catch(() => Promise.reject(new Refusal(DAMAGED)));
  if (bytes.length > MAX_TEXT_LENGTH) throw new Refusal(OVERSIZED);
  const text = new TextDecoder().decode(bytes);
  if (namesLargeField(text) || populationOf(text) > MAX_POPULATION) throw new Refusal(OVERSIZED);
  return refusing({ limit: OVERSIZED, other: DAMAGED }, () => withRuleFiles((options) => Life.parse(text, options)));
}

/** Looks at the text, since reading it would allocate the field. */
function namesLargeField(text: string): boolean {
  const suffixes = text.replace(/[^\S\r\n]/g, "").match(/:[TPKCSW][-+*,\d]+/gi) ?? [];
  return suffixes.some((suffix) => suffix.match(/\d+/g)?.some((side) => Number(side) > MAX_FIELD_SIDE));
}

function populationOf(text: string): number {
  try {
    // Not under its own rule: with birth on 0, a copy to the plane would complement the field.
    return Life.parse(text, { rule: ANY_STATES, boundary: "unbounded", maxMemory: MAX_MEMORY }).population;
  } catch (error) {
    if (error instanceof LimitError) return Infinity;
    // The line of a text that nobody sees would be no help.
    throw error instanceof PatternError ? new Refusal(DAMAGED) : error;
  }
}

/** Deflate shrinks by about 1,000 at most, so the limit on a link's length bounds this too. */
async function inflated(data: string): Promise<Uint8Array> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  return piped(bytes, new DecompressionStream("deflate"));
}

async function piped(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());
}
