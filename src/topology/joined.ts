// Boards that are read and edited as bounded ones are, but whose rules see something else past the edges.
import { wrap } from "../geometry.js";
import { bounded } from "./bounded.js";
import { spellSide } from "./side.js";
import type { Source, Topology } from "./topology.js";

/** What a rule sees at a position that is past the left or right edge, the top or bottom edge, or both. */
type Join = (x: number, y: number, isPastSide: boolean, isPastEnd: boolean) => Source;

function joined(boundary: Topology["boundary"], suffix: string, width: number, height: number, join: Join): Topology {
  const beyond = (x: number, y: number): Source => {
    const isPastSide = x < 0 || x >= width;
    const isPastEnd = y < 0 || y >= height;
    return isPastSide || isPastEnd ? join(x, y, isPastSide, isPastEnd) : [x, y];
  };
  return { ...bounded(width, height), boundary, suffix, hasPlainEdges: false, beyond };
}

function nearest(position: number, size: number): number {
  return Math.min(Math.max(position, 0), size - 1);
}

/** Live cells past every edge. */
export function walled(width: number, height: number): Topology {
  return { ...joined("walled", `W${width},${height}`, width, height, () => 1), hasPlainEdges: true };
}

/** Opposite edges join, one pair with a twist that reverses `twistedAxis`. A shift of 1 moves the mirror half a cell. */
export function kleinBottle(width: number, height: number, twistedAxis: "x" | "y", shift: number): Topology {
  const sides =
    twistedAxis === "x" ? `${spellSide(width, shift, true)},${height}` : `${width},${spellSide(height, shift, true)}`;
  return joined("kleinBottle", `K${sides}`, width, height, (x, y, isPastSide, isPastEnd) => [
    wrap(twistedAxis === "x" && isPastEnd ? -1 - x - shift : x, width),
    wrap(twistedAxis === "y" && isPastSide ? -1 - y - shift : y, height),
  ]);
}

/** Both pairs of opposite edges join with a twist. A corner cell is its own neighbour. */
export function crossSurface(width: number, height: number): Topology {
  return joined("crossSurface", `C${width},${height}`, width, height, (x, y, isPastSide, isPastEnd) => {
    if (isPastSide && isPastEnd) return [nearest(x, width), nearest(y, height)];
    return isPastEnd ? [width - 1 - x, wrap(y, height)] : [wrap(x, width), height - 1 - y];
  });
}

/** The top joins the left, and the bottom joins the right. A corner cell is its own neighbour. */
export function sphere(side: number): Topology {
  return joined("sphere", `S${side}`, side, side, (x, y, isPastSide, isPastEnd) => {
    const [column, row] = [nearest(x, side), nearest(y, side)];
    return isPastSide && isPastEnd ? [column, row] : [row, column];
  });
}
