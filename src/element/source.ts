// From what the tag says to a board.
import { badValue } from "../arguments.js";
import { type Boundary, Life, type LifeOptions, type RandomOptions, type Size } from "../index.js";
import { DEFAULT_SPEED } from "../render/player/loop.js";

/** Any of these takes the place of the element's text. */
export const PATTERN_ATTRIBUTES = ["src", "random"];
export const BOARD_ATTRIBUTES = [...PATTERN_ATTRIBUTES, "size", "rule", "boundary"];

const RANDOM_SIZE: Size = { width: 160, height: 90 };

/** Plain data, so that two can be compared. */
interface Source {
  readonly src?: string;
  readonly random?: string;
  readonly text?: string;
  readonly size?: string;
  readonly rule?: string;
  readonly boundary?: string;
}

export function sourceOf(element: Element): Source {
  const attribute = (name: string): string | undefined => element.getAttribute(name)?.trim() || undefined;
  const [src, size, rule, boundary] = ["src", "size", "rule", "boundary"].map(attribute);
  const random = isOn(element, "random") ? (attribute("random") ?? "") : undefined;
  const text = src || random !== undefined ? undefined : textIn(element);
  return { src, random, text, size, rule, boundary };
}

/** A blog's editor may end the lines with tags, as well as or instead of line breaks. */
function textIn(element: Element): string {
  let text = "";
  let isAfterTag = false;
  for (const node of element.childNodes) {
    if (node.nodeType === Node.TEXT_NODE)
      text += isAfterTag ? node.textContent?.replace(/^ *\n/, "") : node.textContent;
    if (node.nodeType === Node.ELEMENT_NODE) text += textIn(node as Element);
    isAfterTag = /^(BR|P|DIV)$/.test(node.nodeName);
    if (isAfterTag) text += "\n";
  }
  return text;
}

/** Some frameworks write a flag that is off as `"false"`. */
export function isOn(element: Element, name: string): boolean {
  return (element.getAttribute(name) ?? "false") !== "false";
}

/** Only a board that must be fetched is a promise. */
export function boardFrom(source: Source, signal: AbortSignal): Life | Promise<Life> {
  const { src, random, text = "", size, rule } = source;
  const sides = size === undefined ? undefined : sizeOf(size);
  const boundary = (source.boundary as Boundary | undefined) ?? (sides && "toroidal");
  const options: LifeOptions = { rule, boundary, ...sides };
  if (src && random !== undefined) throw new TypeError("The board has both src and random, expected one of them.");
  if (src) return fetched(src, options, signal);
  if (random !== undefined) {
    const isSized = sides || rule?.includes(":");
    return Life.random({ ...options, ...(!isSized && RANDOM_SIZE), density: densityOf(random) } as RandomOptions);
  }
  return text.trim() ? Life.parse(text, options) : Life.empty(options);
}

export function speedOf(element: Element): number {
  const text = element.getAttribute("speed")?.trim();
  if (!text) return DEFAULT_SPEED;
  const speed = Number(text);
  if (speed >= 0 && speed < Infinity) return speed;
  throw badValue("speed", text, "string", 'generations a second, such as "30"');
}

function sizeOf(text: string): Size {
  const [, width, height] = /^0*([1-9]\d*)\s*[x×]\s*0*([1-9]\d*)$/i.exec(text) ?? [];
  if (!width) throw badValue("size", text, "string", 'a width and a height, such as "160x90"');
  return { width: Number(width), height: Number(height) };
}

function densityOf(text: string): number | undefined {
  if (text === "" || text === "true") return undefined;
  const density = Number(text);
  if (density >= 0 && density <= 1) return density;
  throw badValue("random", text, "string", 'the share of cells that are alive, such as "0.3"');
}

async function fetched(src: string, options: LifeOptions, signal: AbortSignal): Promise<Life> {
  const failure = `The pattern ${src} could not be fetched`;
  const response = await fetch(src, { signal }).catch((cause) => Promise.reject(new Error(`${failure}.`, { cause })));
  if (!response.ok) throw new Error(`${failure}: the server answered ${response.status}.`);
  return Life.load(response, options);
}
