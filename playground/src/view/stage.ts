// The board's canvas, with the hints and buttons that go with its camera.
import type { Life, Rect } from "wasm-life";
import { hidesStates } from "../../../src/render/player/blocks.js";
import type { Camera, Point } from "../../../src/render/player/camera.js";
import { clipToBoard, extentOf, hasExtent, isField } from "../../../src/render/player/extent.js";
import { ROOMY, Viewport } from "../../../src/render/player/viewport.js";
import { Trails } from "../../../src/render/trails.js";
import { choose, chosenIn, element, isPressed, setPressed, setText } from "../dom.js";
import { formatCount, formatPowerOfTwo } from "../format.js";
import type { Simulation } from "../simulation.js";
import { themeColor } from "./colors.js";
import { paint } from "./paint.js";

/** Where the page is longer than the screen, and a finger on the board must be able to scroll it. */
const PHONE = "(width < 800px) and (pointer: coarse)";
/** The share of the view that a fitted field may take. */
const SNUG = 0.96;

export class Stage extends Viewport {
  readonly #simulation: Simulation;
  #trails: Trails | undefined;
  /** The grid of the board that is shown. */
  #grid = "";

  constructor(simulation: Simulation) {
    super(element("board", HTMLCanvasElement));
    this.#simulation = simulation;
    simulation.watch(this.canvas);
    simulation.on("cells", () => this.repaint());
    simulation.on("board", () => {
      const { grid } = simulation.life;
      if (grid !== this.#grid) this.follow(true);
      this.#grid = grid;
      if (this.isFollowing) this.fit();
      this.#restartTrails();
    });
    simulation.on("pattern", () => this.#find());
    simulation.on("return", () => this.#isLost() && this.#find());
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", () => this.#restartTrails());
    const phone = matchMedia(PHONE);
    const suitScreen = (): void => choose("tool", phone.matches ? "scroll" : "draw");
    phone.addEventListener("change", suitScreen);
    suitScreen();
    for (const type of ["focus", "blur", "keydown"]) this.canvas.addEventListener(type, () => this.repaint());
    element("tool", HTMLFieldSetElement).addEventListener("change", () => {
      phone.removeEventListener("change", suitScreen);
      this.hint("");
      this.repaint();
    });
  }

  get region(): Rect<bigint> {
    return clipToBoard(this.#simulation.life, this.camera.region);
  }

  /** What a drag is for: "draw", "move" or "scroll". */
  get tool(): string | undefined {
    return chosenIn("tool");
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

  override follow(follows: boolean): void {
    super.follow(follows);
    setPressed("follow", follows);
  }

  override zoom(levels: number, anchor?: Point): void {
    super.zoom(levels, anchor);
    this.hint("");
  }

  override fit(): void {
    super.fit();
    this.hint("");
  }

  protected get extent(): Rect<bigint> | undefined {
    const { life } = this.#simulation;
    return hasExtent(life) ? extentOf(life) : undefined;
  }

  protected fitCamera(): void {
    const { life } = this.#simulation;
    this.camera.fit(extentOf(life), isField(life) ? SNUG : ROOMY);
  }

  protected render(context: CanvasRenderingContext2D): void {
    const { canvas, camera } = this;
    const { life } = this.#simulation;
    paint(context, life, camera, this.#trails);
    // Zoomed out past a pixel a cell, a drag always pans.
    canvas.classList.toggle("moves", camera.shrink > 1n || this.tool !== "draw");
    setText("scale", describeScale(life, this.extent, camera));
  }

  /** Whether the view shows none of the live cells or, if there are none, none of the board. */
  #isLost(): boolean {
    const { life } = this.#simulation;
    const { region } = this;
    return life.population ? !life.toUint8Array({ region, shrink: this.camera.shrink }).some(Boolean) : !region.width;
  }

  #find(): void {
    this.follow(true);
    this.fit();
  }

  #restartTrails(): void {
    this.#trails = isPressed("trails") ? new Trails(themeColor("trail")) : undefined;
    this.repaint();
  }
}

function describeScale(life: Life, extent: Rect<bigint> | undefined, camera: Camera): string {
  const { scale, density, shrink, region } = camera;
  const size = extent ? `${formatCount(extent.width)} by ${formatCount(extent.height)} cells` : "No live cells";
  const advice = hidesStates(life, region, shrink) ? " · zoom in to see states" : "";
  return `${size} · zoom ${formatCount((scale * Number(shrink)) / density)}:${formatPowerOfTwo(shrink)}${advice}`;
}
