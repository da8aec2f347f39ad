// Which cells `play` shows. A finite axis is shown whole. Along an endless one the view stays still until the
// pattern leaves it, since a view that followed every move would make a spaceship stand still and an oscillator shake.

import { contains } from "../geometry.js";
import type { Life, Rect } from "../index.js";
import { sidesOf } from "../topology/frame.js";
import { blockStart, dotsIn, type Room, type Scale, scaleFor } from "./screen.js";

export interface Camera {
  readonly region: Rect<bigint>;
  readonly scale: Scale;
}

type Span = [start: bigint, length: bigint];

const ORIGIN: Rect<bigint> = { x: 0n, y: 0n, width: 1n, height: 1n };

/** The camera as it was if it still holds the pattern, and otherwise one that does. */
export function aim(life: Life, room: Room, camera?: Camera): Camera {
  const live = life.exact.bounds;
  if (camera && (!live || contains(camera.region, live))) return camera;
  const box = live ?? ORIGIN;
  const { width: fieldWidth, height: fieldHeight } = sidesOf(life);
  // A margin of an eighth on each side leaves room to grow.
  const needed = (side: number | undefined, start: bigint, length: bigint): Span =>
    side ? [0n, BigInt(side)] : [start - length / 8n, length + 2n * (length / 8n)];
  const columns = needed(fieldWidth, box.x, box.width);
  const rows = needed(fieldHeight, box.y, box.height);
  const scale = scaleFor(rectOf(columns, rows), room);
  const [across, down] = dotsIn(room, scale.isBraille);
  const region = rectOf(
    fieldWidth ? columns : widen(columns, across, scale.shrink),
    fieldHeight ? rows : widen(rows, down, scale.shrink),
  );
  return { region, scale };
}

/** So many whole blocks, with the span in their middle. */
function widen([start, length]: Span, blocks: bigint, shrink: bigint): Span {
  const first = blockStart(start, shrink);
  const spare = blocks * shrink - (start + length - first);
  return [first - blockStart(spare / 2n, shrink), blocks * shrink];
}

function rectOf([x, width]: Span, [y, height]: Span): Rect<bigint> {
  return { x, y, width, height };
}
