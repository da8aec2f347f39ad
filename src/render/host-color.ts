// The colours that only a browser knows, such as oklch(). They are read as text from a canvas's fillStyle. A painted
// pixel would not do: alpha has been multiplied into it, and a browser may add noise to it against fingerprinting.
import { type Color, colorOf } from "./color.js";
import { parseColor } from "./color-syntax.js";

let context: OffscreenCanvasRenderingContext2D | null | undefined;

/** Undefined if the host has no canvas, or that does not know the colour. One outside sRGB is clipped to it. */
export function askHost(text: string): Color | undefined {
  const known = restate(text);
  // Mixing a colour with itself converts it.
  const converted = known && restate(`color-mix(in srgb,${known},${known})`);
  if (!converted) return undefined;
  const [, numbers] = /^color\(srgb (.*)\)$/.exec(converted) ?? [];
  if (!numbers) return parseColor(converted);
  const [red, green, blue, alpha = 1] = numbers.split(/[ /]+/).map((number) => Number(number) || 0);
  return colorOf([red, green, blue, alpha].map((share) => 255 * Math.min(Math.max(share, 0), 1)));
}

/** The colour in the canvas's own words. */
function restate(text: string): string | undefined {
  if (typeof OffscreenCanvas === "function") context ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return undefined;
  // A canvas ignores what it cannot read, and so keeps the gradient.
  context.fillStyle = context.createLinearGradient(0, 0, 0, 0);
  context.fillStyle = text;
  return typeof context.fillStyle === "string" ? context.fillStyle : undefined;
}
