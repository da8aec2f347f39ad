// A canvas with a camera on it. It stays sharp, follows the pattern, and repaints when something has changed.
import type { Rect } from "../../types.js";
import { Camera, type Cell, type Point } from "./camera.js";
import { followSize, pixelRatioOf } from "./surface.js";

/** The share of the view that a followed pattern takes when it is fitted, which leaves it room to move and grow. */
export const ROOMY = 0.8;
/** It shows on any board. */
const SKETCH_COLOR = "#888b";

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (context) return context;
  throw new TypeError("The canvas gives no 2D context. It has another kind already, or this host cannot paint.");
}

export abstract class Viewport {
  readonly canvas: HTMLCanvasElement;
  readonly camera = new Camera();
  /** Whether the camera keeps the extent in view. */
  isFollowing = true;
  /** While a stroke lasts, its cells that are not on the board yet. */
  sketch: Cell[] | undefined;
  /** The canvas's pixels to one of the page's. */
  protected pixelRatio: number;
  readonly #context: CanvasRenderingContext2D;
  readonly #signal: AbortSignal | undefined;
  /** The content box in CSS pixels, once the page has laid the canvas out. */
  #box: Rect | undefined;
  #frame = 0;

  /** It lets go of the canvas when the signal is aborted. */
  constructor(canvas: HTMLCanvasElement, signal?: AbortSignal) {
    this.canvas = canvas;
    this.pixelRatio = pixelRatioOf(canvas);
    this.#context = contextOf(canvas);
    this.#signal = signal;
    followSize(canvas, (box) => this.#resize(box), signal);
  }

  /** The cells that are shown. */
  abstract get region(): Rect<bigint>;
  /** The cells that following keeps in view, if there are any. */
  protected abstract get extent(): Rect<bigint> | undefined;
  protected abstract fitCamera(): void;
  /** The canvas is clear, and the context's origin is the centre of the view. */
  protected abstract render(context: CanvasRenderingContext2D): void;

  pan(x: number, y: number): void {
    this.camera.pan(x, y);
    this.follow(false);
  }

  zoom(levels: number, anchor?: Point): void {
    this.camera.zoom(levels, anchor);
    this.follow(false);
  }

  fit(): void {
    this.fitCamera();
    this.repaint();
  }

  follow(follows: boolean): void {
    this.isFollowing = follows;
    this.repaint();
  }

  /** The pixel that is under the mouse or a finger. */
  pointOf({ offsetX, offsetY }: MouseEvent): Point {
    const { x = 0, y = 0 } = this.#box ?? {};
    // CSS zoom has enlarged the event's offset already, but not the box.
    const toPixel = (offset: number, padding: number, side: number): number =>
      Math.floor(offset * devicePixelRatio - padding * this.pixelRatio) - (side >> 1);
    return { x: toPixel(offsetX, x, this.camera.width), y: toPixel(offsetY, y, this.camera.height) };
  }

  /** Paints in the next frame, however often it is called. */
  repaint(): void {
    this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  paint(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (!this.#box || this.#signal?.aborted) return;
    const { camera, sketch } = this;
    const extent = this.isFollowing && !sketch && this.extent;
    if (extent && !camera.shows(extent)) this.fitCamera();

    const context = this.#context;
    context.resetTransform();
    context.clearRect(0, 0, camera.width, camera.height);
    context.save();
    try {
      context.translate(camera.width >> 1, camera.height >> 1);
      this.render(context);
      context.fillStyle = SKETCH_COLOR;
      for (const { x, y } of sketch?.map((cell) => camera.pointOf(cell)) ?? []) {
        context.fillRect(x, y, camera.scale, camera.scale);
      }
    } finally {
      context.restore();
    }
    this.onPainted?.();
  }

  protected onPainted?(): void;

  #resize(box: Rect): void {
    const { camera, canvas } = this;
    this.#box = box;
    camera.width = canvas.width;
    camera.height = canvas.height;
    const ratio = pixelRatioOf(canvas);
    camera.density = Math.floor(ratio) || 1;
    if (ratio !== this.pixelRatio) camera.zoomTo((camera.scale / this.pixelRatio) * ratio);
    this.pixelRatio = ratio;
    if (this.isFollowing) this.fitCamera();
    this.paint();
  }
}
