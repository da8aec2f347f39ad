// The canvas: keeps it sharp, repaints it when something has changed, and moves its camera.
import type { Life, Rect } from "wasm-life";
import { Aging } from "wasm-life/render";
import { extentOf, isField } from "../board/field.js";
import { choose, chosenIn, element, isPressed, setPressed, setText } from "../dom.js";
import { formatCount, formatPowerOfTwo } from "../format.js";
import { oncePerFrame } from "../frames.js";
import type { Simulation } from "../simulation.js";
import { hidesStates } from "./blocks.js";
import { Camera, type Point } from "./camera.js";
import { trailsOf } from "./colors.js";
import { paint } from "./paint.js";

/** Where the page is longer than the screen, and a finger on the board must be able to scroll it. */
const PHONE = "(width < 800px) and (pointer: coarse)";
/** The share of the view that a fitted pattern may take. One that is followed gets room to grow. */
const SNUG = 0.96;
const ROOMY = 0.8;

export class Stage {
  readonly canvas = element("board", HTMLCanvasElement);
  readonly camera = new Camera();
  readonly #repaint = oncePerFrame(() => this.#paint());
  readonly #simulation: Simulation;
  #aging: Aging | undefined;
  /** The grid of the board that is shown. */
  #grid = "";
  /** Device pixels to one of the camera's. It is whole, so that every cell is the same size. */
  #density = 1;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    simulation.on("cells", this.#repaint);
    simulation.on("board", () => {
      const { grid } = simulation.life;
      if (grid !== this.#grid) this.isFollowing = true;
      this.#grid = grid;
      if (this.isFollowing) this.fit();
      this.#restartTrails();
    });
    simulation.on("pattern", () => {
      this.isFollowing = true;
      this.fit();
    });
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", () => this.#restartTrails());
    const phone = matchMedia(PHONE);
    const suitScreen = (): void => choose("tool", phone.matches ? "scroll" : "draw");
    phone.addEventListener("change", suitScreen);
    suitScreen();
    for (const type of ["focus", "blur", "keydown"]) this.canvas.addEventListener(type, this.#repaint);
    element("tool", HTMLFieldSetElement).addEventListener("change", () => {
      phone.removeEventListener("change", suitScreen);
      this.hint("");
      this.#repaint();
    });
    new ResizeObserver(() => this.#paint()).observe(this.canvas);
    this.#resize();
  }

  get isFollowing(): boolean {
    return isPressed("follow");
  }

  set isFollowing(follows: boolean) {
    setPressed("follow", follows);
    this.#repaint();
  }

  /** What a drag is for: "draw", "move" or "scroll". */
  get tool(): string | undefined {
    return chosenIn("tool");
  }

  /** Whether a drag draws. Zoomed out past a pixel a cell, it always pans. */
  get isDrawing(): boolean {
    return this.camera.shrink === 1n && this.tool === "draw";
  }

  /** Whether cells are large enough to draw. If not, says so. */
  checkScale(): boolean {
    const isClose = this.camera.shrink === 1n;
    if (!isClose) this.hint("Zoom in to draw: each pixel here holds many cells.");
    return isClose;
  }

  /** Shows advice on the board, until the tool or the zoom changes. */
  hint(text: string): void {
    setText("hint", text);
  }

  showTrails(isOn: boolean): void {
    setPressed("trails", isOn);
    this.#restartTrails();
  }

  pan(x: number, y: number): void {
    this.camera.pan(x, y);
    this.isFollowing = false;
  }

  zoom(levels: number, anchor?: Point): void {
    this.camera.zoom(levels, anchor);
    this.hint("");
    this.isFollowing = false;
  }

  fit(): void {
    this.hint("");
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

  #restartTrails(): void {
    this.#aging = isPressed("trails") ? new Aging(trailsOf(this.#simulation.life)) : undefined;
    this.#repaint();
  }

  #fitCamera(): void {
    const { life } = this.#simulation;
    this.camera.fit(extentOf(life), isField(life) ? SNUG : ROOMY);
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
    const extent = shownExtentOf(life);
    if (this.isFollowing && extent && !camera.shows(extent)) this.#fitCamera();
    context.setTransform(this.#density, 0, 0, this.#density, canvas.width >> 1, canvas.height >> 1);
    paint(context, life, camera, this.#aging);
    canvas.classList.toggle("moves", !this.isDrawing);
    setText("scale", describeScale(life, extent, camera));
  }
}

function shownExtentOf(life: Life): Rect<bigint> | null {
  return isField(life) || life.population ? extentOf(life) : null;
}

function describeScale(life: Life, extent: Rect<bigint> | null, { cellSize, shrink, region }: Camera): string {
  const size = extent ? `${formatCount(extent.width)} by ${formatCount(extent.height)} cells` : "No live cells";
  const advice = hidesStates(life, region, shrink) ? " · zoom in to see states" : "";
  return `${size} · zoom ${cellSize}:${formatPowerOfTwo(shrink)}${advice}`;
}
