// The canvas: keeps it sharp, repaints it when something has changed, and moves its camera.
import type { Rect } from "wasm-life";
import { element, setText } from "../dom.js";
import { formatCount, formatPowerOfTwo } from "../format.js";
import { oncePerFrame } from "../frames.js";
import type { Simulation } from "../simulation.js";
import { Camera, type Point } from "./camera.js";
import { fieldOf } from "./field.js";
import { paint } from "./paint.js";

const ORIGIN: Rect<bigint> = { x: 0n, y: 0n, width: 1n, height: 1n };
/** The share of the view that a fitted pattern may take. One that is followed gets room to grow. */
const SNUG = 0.96;
const ROOMY = 0.8;

export class Stage {
  readonly canvas = element("board", HTMLCanvasElement);
  readonly camera = new Camera();
  readonly #repaint = oncePerFrame(() => this.#paint());
  readonly #simulation: Simulation;
  readonly #followButton = element("follow", HTMLButtonElement);
  readonly #tool = element("tool", HTMLFieldSetElement);
  /** Device pixels to one of the camera's. It is whole, so that every cell is the same size. */
  #density = 1;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    simulation.on("cells", this.#repaint);
    simulation.on("board", () => this.isFollowing && this.fit());
    simulation.on("pattern", () => {
      this.isFollowing = true;
      this.fit();
    });
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", this.#repaint);
    for (const type of ["focus", "blur", "keydown"]) this.canvas.addEventListener(type, this.#repaint);
    this.#tool.addEventListener("change", this.#repaint);
    new ResizeObserver(() => this.#paint()).observe(this.canvas);
    this.#resize();
  }

  get isFollowing(): boolean {
    return this.#followButton.getAttribute("aria-pressed") === "true";
  }

  set isFollowing(follows: boolean) {
    this.#followButton.setAttribute("aria-pressed", String(follows));
    this.#repaint();
  }

  /** Whether a drag draws. Zoomed out past a pixel a cell, it always pans. */
  get isDrawing(): boolean {
    return this.camera.shrink === 1n && this.#tool.querySelector('[value="draw"]:checked') !== null;
  }

  pan(x: number, y: number): void {
    this.camera.pan(x, y);
    this.isFollowing = false;
  }

  zoom(levels: number, anchor?: Point): void {
    this.camera.zoom(levels, anchor);
    this.isFollowing = false;
  }

  fit(): void {
    this.#fitCamera();
    this.#repaint();
  }

  /** The camera's pixel that is under the mouse or a finger. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const toPixel = (offset: number, side: number): number =>
      Math.floor((offset * devicePixelRatio - (side >> 1)) / this.#density);
    return { x: toPixel(clientX - left, this.canvas.width), y: toPixel(clientY - top, this.canvas.height) };
  }

  #fitCamera(): void {
    const { life } = this.#simulation;
    const field = fieldOf(life);
    this.camera.fit(field ?? life.exact.bounds ?? ORIGIN, field ? SNUG : ROOMY);
  }

  #resize(): void {
    const { canvas, camera } = this;
    const box = canvas.getBoundingClientRect();
    const width = Math.round(box.width * devicePixelRatio);
    const height = Math.round(box.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#density = Math.max(Math.floor(devicePixelRatio), 1);
    camera.width = width / this.#density;
    camera.height = height / this.#density;
  }

  #paint(): void {
    const { canvas, camera } = this;
    const { life } = this.#simulation;
    const context = canvas.getContext("2d");
    if (!context) return;
    this.#resize();
    const extent = fieldOf(life) ?? life.exact.bounds;
    if (this.isFollowing && extent && !camera.shows(extent)) this.#fitCamera();
    context.setTransform(this.#density, 0, 0, this.#density, canvas.width >> 1, canvas.height >> 1);
    paint(context, life, camera);
    canvas.classList.toggle("moves", !this.isDrawing);
    setText("scale", describeScale(extent, camera));
  }
}

function describeScale(extent: Rect<bigint> | null, { cellSize, shrink }: Camera): string {
  const size = extent ? `${formatCount(extent.width)} by ${formatCount(extent.height)} cells` : "No live cells";
  return `${size} · zoom ${cellSize}:${formatPowerOfTwo(shrink)}`;
}
