// One frame. The context's origin is the centre of the view, and its unit is the camera's pixel.
import type { Life, Rect } from "wasm-life";
import { draw } from "wasm-life/render";
import { type Camera, CENTER } from "./camera.js";
import { clipToBoard, fieldOf } from "./field.js";

const LEAST_GRID_CELL_SIZE = 6;

export function paint(context: CanvasRenderingContext2D, life: Life, camera: Camera): void {
  const style = getComputedStyle(context.canvas);
  const color = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const { cellSize, shrink } = camera;
  const region = clipToBoard(life, camera.region);
  const area = areaOf(camera, region);

  context.fillStyle = color("outside");
  context.fillRect(-camera.width, -camera.height, 2 * camera.width, 2 * camera.height);

  context.save();
  context.translate(area.x, area.y);
  draw(life, context, { region, shrink, cellSize, liveColor: color("live"), deadColor: color("dead") });
  if (cellSize >= LEAST_GRID_CELL_SIZE) paintGrid(context, area, cellSize, color("grid"));
  context.restore();

  if (fieldOf(life) && area.width && area.height) {
    context.setLineDash(life.boundary === "toroidal" ? [4, 4] : []);
    outline(context, area, color("muted"));
    context.setLineDash([]);
  }
  if (shrink === 1n && context.canvas.matches(":focus-visible")) {
    outline(context, areaOf(camera, { ...camera.cellAt(CENTER), width: 1n, height: 1n }), color("marker"));
  }
}

/** The pixels of a rectangle of cells, widened to whole blocks. */
function areaOf(camera: Camera, { x, y, width, height }: Rect<bigint>): Rect {
  const corner = camera.pointOf({ x, y });
  const end = camera.pointOf({ x: x + width + camera.shrink - 1n, y: y + height + camera.shrink - 1n });
  return { ...corner, width: end.x - corner.x, height: end.y - corner.y };
}

function paintGrid(context: CanvasRenderingContext2D, { width, height }: Rect, cellSize: number, color: string): void {
  context.fillStyle = color;
  const hairline = 1 / context.getTransform().a;
  for (let x = 0; x < width; x += cellSize) context.fillRect(x, 0, hairline, height);
  for (let y = 0; y < height; y += cellSize) context.fillRect(0, y, width, hairline);
}

function outline(context: CanvasRenderingContext2D, { x, y, width, height }: Rect, color: string): void {
  context.strokeStyle = color;
  context.strokeRect(x - 0.5, y - 0.5, width + 1, height + 1);
}
