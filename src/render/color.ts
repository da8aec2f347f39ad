/** A colour as `0xRRGGBBAA`. */
export type Color = number;

export const OPAQUE = 255;

/** From red, green, blue and alpha, each from 0 to 255. They are rounded. */
export function colorOf(channels: number[]): Color {
  return channels.reduce((color, channel) => color * 256 + Math.round(channel), 0);
}

export function alphaOf(color: Color): number {
  return color & OPAQUE;
}

export function rgbOf(color: Color): number[] {
  return [color >>> 24, (color >>> 16) & 255, (color >>> 8) & 255];
}

/** The colour `share` of the way to another. Each counts by its alpha, so a fade to transparent keeps its hue. */
export function mix(from: Color, to: Color, share: number): Color {
  const toWeight = alphaOf(to) * share;
  const alpha = alphaOf(from) * (1 - share) + toWeight;
  const target = rgbOf(to);
  const rgb = rgbOf(from).map((value, at) => value + (target[at] - value) * (alpha ? toWeight / alpha : share));
  return colorOf([...rgb, alpha]);
}

/** From `#rrggbb` or `#rrggbbaa`. */
export function fromHex(text: string): Color {
  return Number.parseInt(text.slice(1).padEnd(8, "f"), 16);
}

/** As `#rrggbbaa`. */
export function toHex(color: Color): string {
  return `#${color.toString(16).padStart(8, "0")}`;
}

/** The colour's four bytes as one element of an `Int32Array`. Hosts of WebAssembly are little-endian. */
export function toPixel(color: Color): number {
  return (color << 24) | ((color & 0xff00) << 8) | ((color >>> 8) & 0xff00) | (color >>> 24);
}
