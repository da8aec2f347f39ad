// A new size or boundary parts a seam, and would cut what lies across it. So the cells are first rolled round the
// board, until the seam is in a band of empty lines between separate things.
import type { Life } from "wasm-life";
import { NO_RECT } from "../../../src/geometry.js";
import { combine } from "../../../src/quadtree/combine.js";
import { boundsOf } from "../../../src/quadtree/measure.js";
import { orient } from "../../../src/quadtree/orient.js";
import type { Shape } from "../../../src/quadtree/shape.js";
import { oddCells } from "../../../src/quadtree/states.js";
import type { Rule } from "../../../src/rules/rule.js";
import { type Topology, torus } from "../../../src/topology/index.js";
import { rollUp } from "../../../src/topology/roll.js";
import { cellsOf, withCells } from "./cells.js";
import { type Gap, gapsIn } from "./gaps.js";
import { isNewSeam, noteNewSeam } from "./new-seams.js";
import { ruleOf, topologyIn } from "./rule-of.js";
import { bandOf, lengthOf, liesAcross, moved, type Seam, seamsOf } from "./seams.js";
import { opensCleanly } from "./trial.js";

/** Cells with this many empty lines between them, through a seam, are taken for separate things. */
const APART = 16;
/** The search for a gap looks at each line. */
const LONGEST_SEARCHED = 2 ** 20;
/** A narrow gap costs a trial run. */
const MOST_GAPS_TRIED = 4;

/** What `move` makes of a board, once its pattern is as clear as it can be of the seams that the grid `to` lacks. */
export function regridded(life: Life, to: Topology | undefined, move: (life: Life) => Life): Life {
  const made = move(offSeams(life, to));
  if (made.grid === life.grid) return made;
  for (const seam of seamsOf(topologyIn(made))) {
    if (!isKeptIn(topologyIn(life), seam) || isNewSeam(life, seam)) noteNewSeam(made, seam);
  }
  return made;
}

function offSeams(life: Life, to: Topology | undefined): Life {
  const grid = topologyIn(life);
  if (!grid || !partedSeams(life, to).length) return life;
  const cells = cellsOf(life);
  const rolled = rolledOff(life, cells, grid, to);
  return rolled === cells ? life : withCells(life, rolled);
}

/** Whether a pattern is cut on the way to the grid `to`, even by `regridded`. */
export function isCutFor(life: Life, to: Topology | undefined): boolean {
  const grid = topologyIn(life);
  const seams = partedSeams(life, to);
  if (!grid || !seams.length) return false;
  const rule = ruleOf(life);
  const cells = activeIn(rolledOff(life, cellsOf(life), grid, to), rule);
  return seams.some((seam) => liesAcross(cells, grid, seam, reachOf(rule)));
}

/** Those that are not plain come first: any change parts them, and rolling through one moves cells sideways. */
function partedSeams(life: Life, to: Topology | undefined): Seam[] {
  const from = topologyIn(life);
  if (from?.suffix === to?.suffix) return [];
  return seamsOf(from)
    .filter((seam) => !isKeptIn(to, seam) && !isNewSeam(life, seam))
    .sort((one, other) => Number(one.kind === "plain") - Number(other.kind === "plain"));
}

function isKeptIn(grid: Topology | undefined, { axis, kind, length }: Seam): boolean {
  return (
    kind === "plain" && seamsOf(grid).some((seam) => seam.axis === axis && seam.kind === kind && seam.length === length)
  );
}

function rolledOff(life: Life, cells: Shape, grid: Topology, to: Topology | undefined): Shape {
  const rule = ruleOf(life);
  if (grid.boundary === "sphere")
    return halfTurned(unfolded(halfTurned(unfolded(cells, rule, grid), grid), rule, grid), grid);
  return partedSeams(life, to).reduce((shape, seam) => {
    const active = activeIn(shape, rule);
    if (!canRoll(active, rule, grid, seam)) return shape;
    const rolledInto = (gap?: Gap): Shape => (gap ? rolledTo(shape, grid, seam, middleOf(gap, rule)) : shape);
    const opensAt = (gap?: Gap): boolean => opensCleanly(withCells(life, rolledInto(gap)), seam);
    return rolledInto(betterGap(active, rule, seam, lengthOf(to, seam.axis), opensAt));
  }, cells);
}

function canRoll(cells: Shape, rule: Rule, grid: Topology, { axis, kind, length }: Seam): boolean {
  if (length > LONGEST_SEARCHED) return false;
  // Triangles that came round an odd side would be turned over.
  if (rule.lattice === "triangular" && (kind !== "plain" || length % 2)) return false;
  // The two sides of a twisted seam would slide in opposite directions.
  const twisted = seamsOf(grid).find((other) => other.axis !== axis && other.kind === "twisted");
  return !twisted || !liesAcross(cells, grid, twisted, reachOf(rule));
}

/** Where the seam should go, if it is not well placed already. With no gap, `opensAt` tries the seam's own place. */
function betterGap(
  cells: Shape,
  rule: Rule,
  { axis, length }: Seam,
  room: number,
  opensAt: (gap?: Gap) => boolean,
): Gap | undefined {
  const { atEdges, inside } = gapsIn(cells, axis, length);
  const gaps = inside.sort((one, other) => other.length - one.length).slice(0, MOST_GAPS_TRIED);
  const isSafe = (gap: Gap): boolean => gap.length >= Math.min(APART, length / 2) || opensAt(gap);
  if (length - atEdges > room) return gaps.find((gap) => gap.length > atEdges && isSafe(gap));
  if (atEdges >= APART || !gaps.length) return undefined;
  const reach = reachOf(rule);
  const isAstride = atEdges < reach || gaps[0].length > 2 * atEdges + 3 * reach || !opensAt();
  return isAstride ? gaps.find(isSafe) : undefined;
}

function middleOf({ start, length }: Gap, { lattice }: Rule): number {
  const middle = start + Math.floor(length / 2);
  return lattice === "triangular" ? middle + (middle % 2) : middle;
}

function rolledTo(cells: Shape, grid: Topology, seam: Seam, line: number): Shape {
  // A shift may have pushed some cells off the side.
  return rollUp(torus(grid.width, grid.height), moved(joinedAt(cells, seam, line), seam.axis, -line), "or");
}

/**
 * A sphere cannot be rolled. What lies across its left and top edges is put together above the top, and all is then
 * moved down, if there is room and nothing lies across the other seam. Half a turn makes that one the first.
 */
function unfolded(cells: Shape, rule: Rule, grid: Topology): Shape {
  const [seam, other] = seamsOf(grid);
  const [active, reach] = [activeIn(cells, rule), reachOf(rule)];
  if (!liesAcross(active, grid, seam, reach) || liesAcross(active, grid, other, reach)) return cells;
  const line = gapsIn(active, "x", seam.length).inside.find(({ length }) => length >= reach)?.start;
  if (!line) return cells;
  const joined = joinedAt(cells, seam, line);
  const { y, height } = boundsOf(joined) ?? NO_RECT;
  return height > seam.length ? cells : moved(joined, "y", Number((BigInt(seam.length) - height) / 2n - y));
}

function halfTurned(cells: Shape, { width, height }: Topology): Shape {
  return moved(orient(cells, "rotate180"), "x", width, height);
}

/** The cells, with those before a line taken through the seam. */
function joinedAt(cells: Shape, { axis, length, across }: Seam, line: number): Shape {
  return combine(bandOf(cells, axis, line, length - line), across(bandOf(cells, axis, 0, line)), "or");
}

/** Under History and Super, the even states are only marks. */
function activeIn(cells: Shape, rule: Rule): Shape {
  return rule.base ? oddCells(cells) : cells;
}

/** Cells this close share a neighbour. */
function reachOf({ radius }: Rule): number {
  return 2 * radius;
}
