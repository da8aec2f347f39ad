import { checkChoice, checkFlag, checkOptions, kindOf, mismatch } from "../../arguments.js";
import { errorOf } from "../../faults.js";
import { PICTURE_OPTIONS } from "../picture.js";
import type { Playable } from "../types.js";
import { CanvasPlayer, type Host } from "./player.js";
import type { AnimateOptions, Canvas, Player } from "./types.js";
import { contextOf } from "./viewport.js";

/**
 * Plays a board on a canvas, in place of any player that it had. The canvas keeps the size that the page gives it, and
 * is painted at the device's pixel ratio.
 *
 * @throws TypeError or RangeError if an option cannot be used.
 * @example
 * const player = animate(Life.random({ width: 160, height: 90 }), canvas, { speed: 30, pointer: "draw" });
 * button.onclick = player.pause;
 */
export function animate<Board extends Playable>(
  life: Board,
  canvas: Canvas,
  options?: AnimateOptions<Board>,
): Player<Board>;
/** @internal For `<life-board>`, which is in another entry, and so cannot import the class. */
export function animate<Board extends Playable>(
  life: Board,
  canvas: Canvas,
  options: AnimateOptions<Board>,
  host: Host,
): CanvasPlayer<Board>;
export function animate<Board extends Playable>(
  life: Board,
  canvas: Canvas,
  options?: AnimateOptions<Board>,
  host: Host = {},
): Player<Board> {
  if (kindOf(canvas) !== "HTMLCanvasElement")
    throw errorOf(TypeError, mismatch("canvas", canvas, "a <canvas> element"));
  // Before the colours are read, since a host that cannot paint would blame those.
  contextOf(canvas);
  const checked = checkOptions("options", options, [...PICTURE_OPTIONS, "speed", "paused", "pointer", "onFrame"]);
  const { paused, pointer, onFrame } = checked;
  checkFlag("paused", paused);
  if (pointer !== undefined) checkChoice("pointer", pointer, ["draw", "pan"]);
  if (onFrame !== undefined && typeof onFrame !== "function") {
    throw errorOf(TypeError, mismatch("onFrame", onFrame, "a function"));
  }
  return new CanvasPlayer(life, canvas, checked, host);
}
