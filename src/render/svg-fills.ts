import { badValue } from "../arguments.js";
import { alphaOf, type Color, OPAQUE, toHex } from "./color.js";
import { dependsOnPage, readColor } from "./read-color.js";
import { escapeXML } from "./xml.js";

/** The alpha of a colour that may be anything from transparent to opaque. */
const UNKNOWN_ALPHA = 128;

/** A variable, or a function of CSS that may hold one. */
const CALL = /^(var\(\s*--|(?!var)[a-z-]+\().*\)$/is;
/** What could have the page fetch something, or hide that it does. */
const REFERENCE = /url\(|\\/i;

/** The colours of one SVG. One that is passed on as text has a negative number, whose last byte is still an alpha. */
export class Fills {
  readonly #texts = new Map<Color, string>();

  read(name: string, value: unknown): Color {
    const text = typeof value === "string" ? value.trim() : "";
    if (!dependsOnPage(text)) return readColor(name, value);
    const isCurrent = text.toLowerCase() === "currentcolor";
    if (!isCurrent && (!CALL.test(text) || REFERENCE.test(text))) {
      throw badValue(name, value, "string", 'a CSS colour, such as "var(--name)" or "var(--name, red)"');
    }
    // The colour of text is taken to be opaque, which lets the dead cells be one rectangle.
    const color = -256 * (this.#texts.size + 1) + (isCurrent ? OPAQUE : UNKNOWN_ALPHA);
    this.#texts.set(color, isCurrent ? "currentColor" : text);
    return color;
  }

  attributesOf(color: Color): string {
    const text = this.#texts.get(color);
    // Unlike a style, this attribute holds one value, and a page's Content-Security-Policy does not block it.
    if (text) return `fill="${escapeXML(text)}"`;
    // Many SVG editors do not read a hexadecimal alpha, so it is written apart.
    const fill = `fill="${toHex(color).slice(0, "#rrggbb".length)}"`;
    return alphaOf(color) === OPAQUE ? fill : `${fill} fill-opacity="${Number((alphaOf(color) / OPAQUE).toFixed(4))}"`;
  }
}
