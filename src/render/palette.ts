// A GIF's palette is built by adding, again and again, the colour that is furthest from any already in it. That
// ends with every colour exact if they all fit, and otherwise with a full palette that is spread evenly among them.
import { alphaOf, type Color, OPAQUE, rgbOf } from "./color.js";
import type { Picture } from "./picture.js";
import { colorsInUse, MAX_PALETTE } from "./pixels.js";

interface Palette {
  /** Each entry is `[red, green, blue]`. */
  readonly palette: number[][];
  /** For each colour in use, the index of its nearest entry. */
  readonly inks: Int32Array;
  /** Whether entry 0 is kept for transparency. */
  readonly transparent: boolean;
}

/** The rest is open to every shade, or a rule of many states would leave no room for its fades. */
const ROOM_FOR_STATES = 192;

export function paletteOf(picture: Picture): Palette {
  const colors = colorsInUse(picture);
  const transparent = !colors.every(isSolid);
  const palette = transparent ? [[0, 0, 0]] : [];
  const inks = new Int32Array(colors.length);
  // A clear colour starts with no error, so it keeps entry 0.
  const errors = Float64Array.from(colors, (color) => (isSolid(color) ? Number.POSITIVE_INFINITY : 0));
  for (const { shades, room } of byImportance(picture, colors.length)) {
    while (palette.length < room) {
      let worst = shades[0];
      for (const shade of shades) if (errors[shade] > errors[worst]) worst = shade;
      if (!errors[worst]) break;
      for (let shade = 0; shade < colors.length; shade++) {
        const error = squaredDistance(colors[shade], colors[worst]);
        if (error >= errors[shade]) continue;
        errors[shade] = error;
        inks[shade] = palette.length;
      }
      palette.push(rgbOf(colors[worst]));
    }
  }
  return { palette, inks, transparent };
}

/** Indices into the colours in use, in groups. Each in turn may add entries until the palette has `room` of them. */
function byImportance({ life: { states = 2 }, colors }: Picture, count: number): { shades: number[]; room: number }[] {
  const all = Array.from({ length: count }, (_, shade) => shade);
  const deadAndGrid = all.filter((shade) => shade === 0 || shade === colors.length);
  // With aging, the first shades are the states' own colours, and the last are their full tints.
  const endsOfFades = all.filter((shade) => shade < states || shade >= colors.length - states);
  return [
    { shades: deadAndGrid, room: MAX_PALETTE },
    { shades: endsOfFades, room: ROOM_FOR_STATES },
    { shades: all, room: MAX_PALETTE },
  ];
}

function isSolid(color: Color): boolean {
  return alphaOf(color) > OPAQUE / 2;
}

/** This runs up to 2^24 times for a palette, so it does without the arrays of `rgbOf`. */
function squaredDistance(one: Color, other: Color): number {
  const red = (one >>> 24) - (other >>> 24);
  const green = ((one >>> 16) & 255) - ((other >>> 16) & 255);
  const blue = ((one >>> 8) & 255) - ((other >>> 8) & 255);
  return red * red + green * green + blue * blue;
}
