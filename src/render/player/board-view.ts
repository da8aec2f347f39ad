// What a player shows: a board, framed and coloured by a picture's options.
import { checkRegion } from "../../arguments.js";
import { intersection, max, NO_RECT } from "../../geometry.js";
import type { Rect } from "../../types.js";
import type { PictureOptions, Playable } from "../types.js";
import { liveBoxOf } from "../view.js";
import { clipToBoard, extentOf, hasExtent, isField } from "./extent.js";
import { paintCells } from "./paint.js";
import { ROOMY, Viewport } from "./viewport.js";

/** What the view asks of its player. */
export interface Scene {
  readonly life: Playable;
  /** Sizes are in the page's pixels. */
  readonly options: PictureOptions;
  /** Options that depend on the board, or on how large its cells are. */
  style?(life: Playable, cellSize: number): PictureOptions;
  onPainted(): void;
}

export class BoardView extends Viewport {
  readonly #scene: Scene;

  constructor(canvas: HTMLCanvasElement, scene: Scene, signal: AbortSignal) {
    super(canvas, signal);
    this.#scene = scene;
  }

  get region(): Rect<bigint> {
    const { life, options } = this.#scene;
    const { region } = this.camera;
    if (!options.region) return clipToBoard(life, region);
    return intersection(region, checkRegion(options.region)) ?? NO_RECT;
  }

  /** Goes to the view that a board begins with. */
  reset(): void {
    const { cellSize, gap, shrink = 1 } = this.#scene.options;
    if (cellSize) {
      const step = cellSize * this.pixelRatio + this.#gapOf(gap);
      this.camera.center(this.extent ?? extentOf(this.#scene.life), step / Number(shrink));
    } else this.fitCamera();
    this.follow(!cellSize);
  }

  protected get extent(): Rect<bigint> | undefined {
    const { life, options } = this.#scene;
    if (options.region) return checkRegion(options.region);
    if (options.crop) return life.bounds ? liveBoxOf(life) : undefined;
    return hasExtent(life) ? extentOf(life) : undefined;
  }

  /** What stays where it is fills the canvas. What may move gets room to. */
  protected fitCamera(): void {
    const { life, options } = this.#scene;
    const extent = this.extent ?? extentOf(life);
    if (options.region || (isField(life) && !options.crop)) this.camera.center(extent);
    else this.camera.fit(extent, ROOMY);
  }

  protected render(context: CanvasRenderingContext2D): void {
    const { camera, region } = this;
    const { life, options, style } = this.#scene;
    const { crop, gap, shrink = 1, ...rest } = { ...options, ...style?.(life, camera.scale / this.pixelRatio) };
    const shot = { ...rest, region, gap: this.#gapOf(gap), shrink: max(camera.shrink, BigInt(shrink)) };
    paintCells(context, camera, life, shot);
  }

  protected override onPainted(): void {
    this.#scene.onPainted();
  }

  /** In whole pixels, so that every line is as wide as the rest. */
  #gapOf(gap = 0): number {
    return gap && (Math.round(gap * this.pixelRatio) || 1);
  }
}
