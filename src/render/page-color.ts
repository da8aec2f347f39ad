// The colours that an SVG passes on as text, for the page that shows it to resolve. Each is checked against a part
// of CSS's grammar, so that nonsense is refused on any host, and nothing but a colour can reach the document.
import { parseColor } from "./color-syntax.js";

/** Far longer than any real colour. It bounds the nesting. */
const MAX_LENGTH = 1000;

const PROPERTY = /^--[\p{L}\p{N}_-]+$/u;
const NUMBER = /^[+-]?(\d*\.)?\d+(e[+-]?\d+)?/;
const RGB_SPACES = /^(srgb|srgb-linear|display-p3|a98-rgb|prophoto-rgb|rec2020|xyz|xyz-d50|xyz-d65)$/;
const HUE_METHOD = /^(hsl|hwb|lch|oklch)( (shorter|longer|increasing|decreasing) hue)?$/;

/** Whether the text is a colour, and one that `parseColor` cannot read. */
export function isPageColor(text: string): boolean {
  // JavaScript counts more characters as white space, and as capitals of ASCII letters, than CSS does.
  if (text.length > MAX_LENGTH || /[^\S \t\r\n]|\u212a/.test(text)) return false;
  const plain = text.toLowerCase().replace(/\s+/g, " ");
  return parseColor(plain) === undefined && isColor(plain);
}

/** Splits at each separator that is outside all brackets. */
export function splitOutside(text: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "(") depth++;
    if (character === ")") depth--;
    if (character === separator && !depth) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts;
}

function isColor(text: string): boolean {
  if (text === "currentcolor" || parseColor(text) !== undefined) return true;
  const [, name, inside = ""] = /^([a-z-]+)\((.*)\)$/.exec(text) ?? [];
  const parts = splitOutside(inside, ",").map((part) => part.trim());
  switch (name) {
    case "var":
      return PROPERTY.test(parts[0]) && parts.length <= 2 && parts.slice(1).every(isColor);
    case "light-dark":
      return parts.length === 2 && parts.every(isColor);
    case "color-mix":
      return parts.length === 3 && isMethod(parts[0]) && parts.slice(1).every(isIngredient);
    case "color": {
      const [space, ...channels] = wordsOf(inside);
      return RGB_SPACES.test(space) && areChannels(channels.join(" "));
    }
    case "rgb":
    case "rgba":
    case "lab":
    case "oklab":
      return areChannels(inside);
    case "hsl":
    case "hsla":
    case "hwb":
      return areChannels(inside, 0);
    case "lch":
    case "oklch":
      return areChannels(inside, 2);
    default:
      return false;
  }
}

function wordsOf(text: string): string[] {
  return splitOutside(text, " ").filter(Boolean);
}

function isMethod(text: string): boolean {
  const space = text.slice("in ".length);
  return text.startsWith("in ") && (RGB_SPACES.test(space) || HUE_METHOD.test(space) || /^(ok)?lab$/.test(space));
}

/** A colour, with or without its share. */
function isIngredient(text: string): boolean {
  const words = wordsOf(text);
  const others = words.filter((word) => unitOf(word) !== "%" || word.startsWith("-") || Number.parseFloat(word) > 100);
  return words.length <= 2 && others.length === 1 && isColor(others[0]);
}

/** Three channels, of which the one at `hueAt` is an angle, and perhaps an alpha after a slash. */
function areChannels(text: string, hueAt?: number): boolean {
  // A variable may hold several channels, as in hsl(var(--accent) / 50%), so they cannot be counted.
  const words = text.split(/[ ,/]+/).filter(Boolean);
  if (words.some(isVariable)) return words.every((word) => isVariable(word) || isAmount(word) || isAngle(word));
  const [channels, alpha = ["1"], extra] = text.split("/").map(wordsOf);
  if (channels.length !== 3 || alpha.length !== 1 || extra) return false;
  return [...channels, ...alpha].every((word, at) => (at === hueAt ? isAngle(word) : isAmount(word)));
}

function isVariable(word: string): boolean {
  return word.startsWith("var(") && word.endsWith(")") && PROPERTY.test(word.slice("var(".length, -1));
}

function isAmount(word: string): boolean {
  return word === "none" || ["", "%"].some((unit) => unit === unitOf(word));
}

function isAngle(word: string): boolean {
  return word === "none" || ["", "deg", "grad", "rad", "turn"].some((unit) => unit === unitOf(word));
}

/** What follows a number. Undefined if the word does not begin with one. */
function unitOf(word: string): string | undefined {
  return NUMBER.test(word) ? word.replace(NUMBER, "") : undefined;
}
