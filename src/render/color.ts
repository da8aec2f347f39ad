import { badValue } from "../arguments.js";

/** A colour as `0xRRGGBBAA`. */
export type Color = number;

export const OPAQUE = 255;

const HEX_COLOR = /^#(?:[\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i;

export function readColor(name: string, value: unknown): Color {
  if (typeof value !== "string" || !HEX_COLOR.test(value)) {
    const expected = 'a colour written "#rgb", "#rrggbb" or "#rrggbbaa"';
    throw badValue(name, value, "string", expected);
  }
  const digits = value.length === "#rgb".length ? value.slice(1).replace(/./g, "$&$&") : value.slice(1);
  return Number.parseInt(digits.padEnd(8, "f"), 16);
}

export function alphaOf(color: Color): number {
  return color & OPAQUE;
}

/** As `#rrggbbaa`. */
export function toHex(color: Color): string {
  return `#${color.toString(16).padStart(8, "0")}`;
}

const word = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(4));

/** The colour's four bytes as one element of an `Int32Array`. Hosts of WebAssembly are little-endian. */
export function toPixel(color: Color): number {
  word.setUint32(0, color);
  return word.getInt32(0, true);
}
