import { colord, extend } from "colord";
import names from "colord/plugins/names";
import { badValue } from "../arguments.js";
import { type Color, fromHex } from "./color.js";
import { askHost } from "./host-color.js";

/** Checks the value of an option, and gives its colour. */
export type ColorReader = (name: string, value: unknown) => Color;

const MAX_PARSED = 1024;

/** For any host. Names, hex, rgb() and hsl() have the same values on all. */
export const readColor: ColorReader = /* @__PURE__ */ readerOf((text) => parseAnywhere(text) ?? askHost(text));

/** For what runs only on a page, which so need not bundle a parser. */
export const readColorOnPage: ColorReader = /* @__PURE__ */ readerOf(askHost);

export function dependsOnPage(text: string): boolean {
  return /currentcolor|var\(/i.test(text);
}

function readerOf(parse: (text: string) => Color | undefined): ColorReader {
  // An animation names the same colours in every frame, so they are parsed once.
  const parsed = new Map<unknown, Color>();
  return (name, value) => {
    const known = parsed.get(value);
    if (known !== undefined) return known;
    const text = typeof value === "string" ? value.trim().toLowerCase() : "";
    // A canvas would take currentColor as black, even inside another colour or spelt with an escape.
    if (dependsOnPage(text)) {
      throw badValue(name, value, "string", "a fixed colour; currentColor and var() are only for toSVG without aging");
    }
    const color = text.includes("\\") ? undefined : parse(text);
    if (color === undefined) {
      const expected = 'a CSS colour, such as "red", "#0a8", "rgb(0 170 136)" or, in a browser, "oklch(0.7 0.1 170)"';
      throw badValue(name, value, "string", expected);
    }
    if (parsed.size === MAX_PARSED) parsed.clear();
    parsed.set(value, color);
    return color;
  };
}

function parseAnywhere(text: string): Color | undefined {
  extend([names]);
  const color = colord(text);
  // colord looks names up in a plain object, where it would also find "constructor".
  return color.isValid() && !(text in Object.prototype) ? fromHex(color.toHex()) : undefined;
}
