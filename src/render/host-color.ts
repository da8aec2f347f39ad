// Colours as a browser's canvas reads them. They come as text from its fillStyle. A painted pixel would not do: alpha
// has been multiplied into it, and a browser may add noise to it against fingerprinting.
import { type Color, colorOf, fromHex } from "./color.js";

let context: OffscreenCanvasRenderingContext2D | null | undefined;

/** Undefined if the host has no canvas, or that does not know the colour. One outside sRGB is clipped to it. */
export function askHost(text: string): Color | undefined {
  const known = restate(text);
  // Mixing a colour with itself converts it.
  const converted = known && /^(#|rgb)/.test(known) ? known : known && restate(`color-mix(in srgb,${known},${known})`);
  if (!converted) return undefined;
  if (converted.startsWith("#")) return fromHex(converted);
  // It is rgba(0, 51, 255, 0.5), or color(srgb 0 0.2 1 / 0.5), in which any number may be "none".
  const numbers = converted.match(/none|-?\d[-+.\de]*/g)?.map((number) => Number(number) || 0) ?? [];
  const [red, green, blue, alpha = 1] = numbers;
  const scale = converted.startsWith("rgb") ? 1 : 255;
  const channels = [red * scale, green * scale, blue * scale, alpha * 255];
  return colorOf(channels.map((channel) => Math.min(Math.max(channel, 0), 255)));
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
