// A block's age is kept in 16 bits: the lowest says whether it is live, and the rest count the pictures that its
// fade has left. Its shade is `step × states + state`, where step 0 is the state's own colour and the last step is
// the full tint.
import { checkOptions } from "../arguments.js";
import { checkWhole } from "../limits.js";
import type { Rect } from "../types.js";
import { type Color, mix } from "./color.js";
import { readColor } from "./read-color.js";

const MAX_FRAMES = 10_000;
/** A colour's channels have no finer steps, and with these a shade fits in 16 bits. */
const MAX_STEPS = 255;
/** Stands for the age of a block that was out of view. */
const UNSEEN = -1;

/** How an `Aging` fades births and deaths. Colours are written as in `PictureOptions`. */
export interface AgingOptions {
  /** The colour of a cell in the first picture after its birth. Default `"#0a8"`. */
  newColor?: string;
  /** The colour of a cell in the first picture after its death. Default `"#f96"`. */
  trailColor?: string;
  /** How many pictures the fade takes, up to 10,000. Default 8. */
  frames?: number;
}

/** Which cells a picture shows. Its position and size count blocks of `shrink` × `shrink` cells. */
export interface Sight {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: number;
  readonly height: number;
  readonly shrink: bigint;
  /** Whether every live cell of the board is in view. */
  readonly isWhole: boolean;
}

/** What one picture showed. It does not keep the board alive. */
interface Frame extends Sight {
  readonly ages: Uint16Array;
}

/**
 * Remembers the pictures that it is passed to, so that births and deaths fade in the later ones.
 * Nothing is tinted in the first picture. Use one for each animation.
 *
 * @example
 * const aging = new Aging({ trailColor: "orange", frames: 12 });
 * setInterval(() => draw(life.step(), context, { aging }), 50);
 */
export class Aging {
  readonly #newColor: Color;
  readonly #trailColor: Color;
  readonly #frames: number;
  readonly #steps: number;
  #stateColors: readonly Color[] = [];
  #fades: readonly Color[] = [];
  #previous: Frame | undefined;
  #current: Frame | undefined;
  #shades: Uint16Array | undefined;

  /** @throws RangeError if a colour cannot be read, or `frames` is not from 1 to 10,000. */
  constructor(options?: AgingOptions) {
    const checked = checkOptions("options", options, ["newColor", "trailColor", "frames"]);
    const { newColor = "#0a8", trailColor = "#f96", frames = 8 } = checked;
    this.#newColor = readColor("newColor", newColor);
    this.#trailColor = readColor("trailColor", trailColor);
    this.#frames = checkWhole("frames", frames, MAX_FRAMES);
    this.#steps = Math.min(frames, MAX_STEPS);
  }

  /** @internal The colour of each shade, from that of each state. */
  fadesOf(colors: readonly Color[]): readonly Color[] {
    const known = this.#stateColors;
    if (known.length === colors.length && known.every((color, state) => color === colors[state])) return this.#fades;
    this.#stateColors = colors;
    this.#fades = Array.from({ length: (this.#steps + 1) * colors.length }, (_, shade) => {
      const state = shade % colors.length;
      const step = Math.floor(shade / colors.length);
      return mix(colors[state], this.tintOf(state, colors[state]), step / this.#steps);
    });
    return this.#fades;
  }

  /** @internal The colour from which a cell that has just come to a state fades. */
  protected tintOf(state: number, _ownColor: Color): Color {
    return state ? this.#newColor : this.#trailColor;
  }

  /** @internal Ages a part of a picture, and gives its shades. The top-left part begins a new frame. */
  shadesOf(picture: Sight & { readonly colors: readonly Color[] }, part: Rect, states: Uint8Array): Uint16Array {
    if (!this.#current || (!part.x && !part.y)) this.#current = this.#nextFrame(picture);
    const { ages } = this.#current;
    const shades = withRoom(this.#shades, part.width * part.height);
    this.#shades = shades;
    const before = this.#previous?.shrink === picture.shrink ? this.#previous : undefined;
    // Ages belong to cells and not to pixels, so they stay in place when the view moves.
    const left = before ? Number(picture.x - before.x) + part.x : 0;
    const top = before ? Number(picture.y - before.y) + part.y : 0;
    const outside = before?.isWhole ? 0 : UNSEEN;
    const stateCount = picture.colors.length / (this.#steps + 1);
    const frames = this.#frames;
    const steps = this.#steps;
    for (let y = 0, cell = 0; y < part.height; y++) {
      const hadRow = before && top + y >= 0 && top + y < before.height;
      const row = (part.y + y) * picture.width + part.x;
      for (let x = 0; x < part.width; x++, cell++) {
        const wasInView = hadRow && left + x >= 0 && left + x < before.width;
        const age = wasInView ? before.ages[(top + y) * before.width + left + x] : outside;
        const live = states[cell] ? 1 : 0;
        const remaining = age === UNSEEN ? 0 : (age & 1) === live ? Math.max((age >> 1) - 1, 0) : frames;
        ages[row + x] = (remaining << 1) | live;
        shades[cell] = Math.ceil((remaining * steps) / frames) * stateCount + states[cell];
      }
    }
    return shades;
  }

  /** Two buffers take turns, so that a frame allocates none. */
  #nextFrame({ x, y, width, height, shrink, isWhole }: Sight): Frame {
    const ages = withRoom(this.#previous?.ages, width * height);
    this.#previous = this.#current;
    return { x, y, width, height, shrink, isWhole, ages };
  }

  /** Marks an `Aging` from any copy of the package. It also tells Vue not to wrap it in a proxy. */
  get [Symbol.toStringTag](): string {
    return "Aging";
  }
}

/** A buffer at least doubles, so that a pattern that spreads does not need a new one each frame. */
function withRoom(buffer: Uint16Array | undefined, length: number): Uint16Array {
  return buffer && buffer.length >= length ? buffer : new Uint16Array(Math.max(length, 2 * (buffer?.length ?? 0)));
}
