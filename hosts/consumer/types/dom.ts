import { Life } from "wasm-life";
import "wasm-life/element";
import { Life as MiniLife } from "wasm-life/mini";
import { animate, draw, type Player, toImageData } from "wasm-life/render";

export function paint(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D): void {
  draw(Life.empty(), context);
  context.putImageData(toImageData(Life.empty()), 0, 0);
}

export function play(canvas: HTMLCanvasElement): Player<MiniLife> {
  animate(Life.empty(), canvas, { onFrame: (life) => life.toRLE() }).life.toRLE();
  // @ts-expect-error
  animate(Life.empty(), canvas.getContext("2d"));
  return animate(MiniLife.empty({ width: 9, height: 9 }), canvas, { pointer: "draw" });
}

export const rle: string | undefined = document.querySelector("life-board")?.player?.life.toRLE();
