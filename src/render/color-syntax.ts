// The colours that every host reads to the same values: names, hex, rgb() and hsl(). The text is in lower case.
import { type Color, colorOf, OPAQUE } from "./color.js";
import { hexOfName } from "./color-names.js";

const DEGREES_IN: Record<string, number> = { "": 1, deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 };

export function parseColor(text: string): Color | undefined {
  return parseHex(hexOfName(text) ?? text) ?? parseFunction(text);
}

function parseHex(text: string): Color | undefined {
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(text)) return undefined;
  const digits = text.length > 5 ? text.slice(1) : text.slice(1).replace(/./g, "$&$&");
  return Number.parseInt(digits.padEnd(8, "f"), 16);
}

function parseFunction(text: string): Color | undefined {
  const [, model, inside] = /^(rgb|hsl)a?\((.*)\)$/s.exec(text) ?? [];
  if (!model) return undefined;
  const hasCommas = inside.includes(",");
  const [spaced, ...afterSlash] = inside.split("/");
  const channels = hasCommas ? inside.split(",") : spaced.trim().split(/\s+/);
  const [alpha = "1", extra] = hasCommas ? channels.splice(3) : afterSlash;
  if (channels.length !== 3 || extra !== undefined) return undefined;

  // With commas, hsl() needs its per cent signs, and rgb() takes all three or none.
  const signs = channels.filter((channel) => channel.includes("%")).length;
  if (hasCommas && (model === "hsl" ? signs !== 2 : signs % 3)) return undefined;

  const rgb = model === "hsl" ? fromHSL(channels) : channels.map((channel) => amountOf(channel, 255));
  // Alpha counts to three decimal places.
  const rgba = [...rgb, OPAQUE * (Math.round(1000 * amountOf(alpha, 1)) / 1000)];
  return rgba.some(Number.isNaN) ? undefined : colorOf(rgba);
}

/** The conversion of CSS Color Module Level 4. */
function fromHSL(channels: string[]): number[] {
  const [hue, unit] = splitUnit(channels[0]);
  const hours = (((hue * DEGREES_IN[unit]) % 360) + 360) / 30;
  const [saturation, lightness] = channels.slice(1).map((channel) => amountOf(channel, 100) / 100);
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((offset) => {
    const hour = (offset + hours) % 12;
    const share = lightness - reach * Math.max(Math.min(hour - 3, 9 - hour, 1), -1);
    // An exact half must round up, even if the arithmetic falls just short of it.
    return Math.round(255e9 * share) / 1e9;
  });
}

/** A number from 0 to `most`, or a percentage of it. NaN if it is neither. */
function amountOf(text: string, most: number): number {
  const [number, unit] = splitUnit(text);
  const amount = unit === "%" ? number / (100 / most) : unit ? Number.NaN : number;
  return Math.min(Math.max(amount, 0), most);
}

function splitUnit(text: string): [number, string] {
  const [, number, unit] = /^([+-]?(?:\d*\.)?\d+(?:e[+-]?\d+)?)([%a-z]*)$/.exec(text.trim()) ?? [];
  return [Number(number), unit];
}
