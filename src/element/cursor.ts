// Editing by keyboard: the arrows move a cursor, and Space or Enter flips the cell under it.
import { clamp } from "../geometry.js";
import type { Life } from "../index.js";
import type { Cell } from "../render/player/camera.js";
import type { CanvasPlayer } from "../render/player/player.js";

const MOVES: Record<string, readonly [bigint, bigint] | undefined> = {
  ArrowLeft: [-1n, 0n],
  ArrowRight: [1n, 0n],
  ArrowUp: [0n, -1n],
  ArrowDown: [0n, 1n],
  " ": [0n, 0n],
  Enter: [0n, 0n],
};

export class Cursor {
  #cell: Cell | undefined;

  /** Gives what a screen reader should say, if the key was one of these. */
  press(event: KeyboardEvent, player: CanvasPlayer<Life>): string | undefined {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return undefined;
    event.preventDefault();
    const { view, life } = player;
    // The cell must be large enough to see, and in view.
    while (view.camera.shrink > 1n) view.zoom(1);
    if (!view.region.width) player.fit();
    const { x, y } = this.#cellIn(player);
    this.#cell = { x: x + move[0], y: y + move[1] };
    const cell = this.#cellIn(player);
    if (!move.some(Boolean)) {
      const stroke = player.beginStroke();
      stroke.mark([cell]);
      stroke.end();
    }
    view.repaint();
    return `Column ${cell.x}, row ${cell.y}: ${life.get(cell.x, cell.y) ? "alive" : "dead"}.`;
  }

  /** Two rings, so that one shows on any colour. */
  paint(player: CanvasPlayer<Life>): void {
    const { canvas, camera, region } = player.view;
    const context = canvas.matches(":focus-visible") && region.width && canvas.getContext("2d");
    if (!context) return;
    const { x, y } = camera.pointOf(this.#cellIn(player));
    for (const [color, weight] of Object.entries({ black: 4, white: 2 })) {
      context.strokeStyle = color;
      context.lineWidth = weight * camera.density;
      context.strokeRect(x + (camera.width >> 1), y + (camera.height >> 1), camera.scale, camera.scale);
    }
  }

  /** It starts in the middle, and stays in view. */
  #cellIn({ view }: CanvasPlayer<Life>): Cell {
    const { x, y, width, height } = view.region;
    const cell = this.#cell ?? { x: x + width / 2n, y: y + height / 2n };
    this.#cell = { x: clamp(cell.x, x, x + width - 1n), y: clamp(cell.y, y, y + height - 1n) };
    return this.#cell;
  }
}
