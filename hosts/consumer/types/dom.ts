import { Life } from "wasm-life";
import { draw, toImageData } from "wasm-life/render";

export function paint(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D): void {
  draw(Life.empty(), context);
  context.putImageData(toImageData(Life.empty()), 0, 0);
}
