import { Aging } from "./aging.js";
import type { Color } from "./color.js";

/** Fades only deaths. A tint on young cells would hide their states. */
export class Trails extends Aging {
  constructor(trailColor: string) {
    super({ trailColor, frames: 16 });
  }

  protected override tintOf(state: number, ownColor: Color): Color {
    return state ? ownColor : super.tintOf(state, ownColor);
  }
}
