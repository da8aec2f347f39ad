// One frame. The context's origin is the centre of the view.
import type { Boundary, Life, Rect } from "wasm-life";
import type { Aging } from "wasm-life/render";
import { type Camera, CENTER } from "../../../src/render/player/camera.js";
import { clipToBoard } from "../../../src/render/player/extent.js";
import { paintCells } from "../../../src/render/player/paint.js";
import { paletteFor, themeColor } from "./colors.js";

const LEAST_GRID_CELL_SIZE = 6;
const UNJOINED: readonly Boundary[] = ["bounded", "walled", "strip"];

export function paint(context: CanvasRenderingContext2D, life: Life, camera: Camera, aging?: Aging): void {
  const { shrink, density } = camera;
  const region = clipToBoard(life, camera.region);
  const area = camera.areaOf(region);
  const palette = paletteFor(life, region, shrink);
  const outline = ({ x, y, width, height }: Rect, color: string, weight = density): void => {
    context.strokeStyle = themeColor(color);
    context.lineWidth = weight;
    context.strokeRect(x - weight / 2, y - weight / 2, width + weight, height + weight);
  };

  context.fillStyle = themeColor("outside");
  context.fillRect(-camera.width, -camera.height, 2 * camera.width, 2 * camera.height);
  // The grid's colour is translucent, to suit any rule's board, and this shows through it.
  context.fillStyle = palette[0];
  context.fillRect(area.x, area.y, area.width, area.height);
  const gap = camera.scale >= LEAST_GRID_CELL_SIZE * density ? 1 : 0;
  paintCells(context, camera, life, { region, shrink, palette, aging, gap, gridColor: themeColor("grid") });

  if (life.boundary !== "unbounded" && region.width) {
    context.setLineDash(UNJOINED.includes(life.boundary) ? [] : [4 * density]);
    if (life.boundary === "walled") outline(area, "live", 3 * density);
    else outline(area, "muted");
    context.setLineDash([]);
  }
  if (shrink === 1n && context.canvas.matches(":focus-visible")) {
    outline(camera.areaOf({ ...camera.cellAt(CENTER), width: 1n, height: 1n }), "marker");
  }
}
