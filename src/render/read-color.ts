import { badValue } from "../arguments.js";
import type { Color } from "./color.js";
import { parseColor } from "./color-syntax.js";
import { askHost } from "./host-color.js";

/** Checks the value of an option, and gives its colour. */
export type ColorReader = (name: string, value: unknown) => Color;

/** An animation names the same colours in every frame, so they are parsed once. */
const parsed = /* @__PURE__ */ new Map<unknown, Color>();
const MAX_PARSED = 1024;

export function readColor(name: string, value: unknown): Color {
  const known = parsed.get(value);
  if (known !== undefined) return known;
  const color = readNewColor(name, value);
  if (parsed.size === MAX_PARSED) parsed.clear();
  parsed.set(value, color);
  return color;
}

export function dependsOnPage(text: string): boolean {
  return /currentcolor|var\(/i.test(text);
}

function readNewColor(name: string, value: unknown): Color {
  const text = typeof value === "string" ? value.trim().toLowerCase() : "";
  // A canvas would take currentColor as black, even inside another colour or spelt with an escape.
  if (dependsOnPage(text)) {
    throw badValue(name, value, "string", "a fixed colour; currentColor and var() are only for toSVG without aging");
  }
  const color = parseColor(text) ?? (text.includes("\\") ? undefined : askHost(text));
  if (color !== undefined) return color;
  const expected = 'a CSS colour, such as "red", "#0a8", "rgb(0 170 136)" or, in a browser, "oklch(0.7 0.1 170)"';
  throw badValue(name, value, "string", expected);
}
