// The colours of states, with Golly's defaults.
import { upTo } from "./lists.js";

type Rgb = readonly number[];

export const RED: Rgb = [255, 0, 0];
export const YELLOW: Rgb = [255, 255, 0];

export function hexColor(rgb: Rgb): string {
  return `#${rgb.map((part) => (part & 255).toString(16).padStart(2, "0")).join("")}`;
}

/** Dark grey for state 0, and even steps from `first` to `last` over the live states. */
export function gradient(states: number, first: Rgb, last: Rgb): string[] {
  const steps = Math.max(states - 2, 1);
  const live = upTo(states - 1).map((step) =>
    first.map((part, at) => Math.round(part + ((last[at] - part) * step) / steps)),
  );
  return ["#303030", ...live.map(hexColor)];
}

/** Colours from a list such as "303030 00ff00". */
export function colorList(text: string): string[] {
  return text.split(" ").map((digits) => `#${digits}`);
}
