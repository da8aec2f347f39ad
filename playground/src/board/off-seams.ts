// A new size or boundary parts a seam, and would cut what lies across it. So the cells are first rolled round the
// board, until the seam is in the widest band of empty lines.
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
import { gapsIn } from "./gaps.js";
import { ruleOf, topologyIn } from "./rule-of.js";
import { bandOf, lengthOf, liesAcross, moved, type Seam, seamsOf } from "./seams.js";

/** Cells with this many empty lines between them, through a seam, are taken for separate things. */
const APART = 16;
/** The search for a gap looks at each line. */
const LONGEST_SEARCHED = 2 ** 20;

/** The same board, with its pattern clear of the seams that the grid `to` lacks, as far as that can be done. */
export function offSeams(life: Life, to: Topology | undefined): Life {
  const grid = topologyIn(life);
  if (!grid || !partedSeams(grid, to).length) return life;
  const cells = cellsOf(life);
  const rolled = rolledOff(cells, ruleOf(life), grid, to);
  return rolled === cells ? life : withCells(life, rolled);
}

/** Whether a pattern is cut on the way to the grid `to`, even after `offSeams`. */
export function isCutFor(life: Life, to: Topology | undefined): boolean {
  const grid = topologyIn(life);
  const seams = partedSeams(grid, to);
  if (!grid || !seams.length) return false;
  const rule = ruleOf(life);
  const cells = activeIn(rolledOff(cellsOf(life), rule, grid, to), rule);
  return seams.some((seam) => liesAcross(cells, grid, seam, reachOf(rule)));
}

/** Those that are not plain come first: any change parts them, and rolling through one moves cells sideways. */
function partedSeams(from: Topology | undefined, to: Topology | undefined): Seam[] {
  if (from?.suffix === to?.suffix) return [];
  const isKept = ({ axis, kind, length }: Seam): boolean =>
    kind === "plain" && seamsOf(to).some((seam) => seam.axis === axis && seam.kind === kind && seam.length === length);
  return seamsOf(from)
    .filter((seam) => !isKept(seam))
    .sort((one, other) => Number(one.kind === "plain") - Number(other.kind === "plain"));
}

function rolledOff(cells: Shape, rule: Rule, grid: Topology, to: Topology | undefined): Shape {
  if (grid.boundary === "sphere")
    return halfTurned(unfolded(halfTurned(unfolded(cells, rule, grid), grid), rule, grid), grid);
  return partedSeams(grid, to).reduce((shape, seam) => {
    const active = activeIn(shape, rule);
    const line = canRoll(active, rule, grid, seam) && betterPlace(active, rule, seam, lengthOf(to, seam.axis));
    return line ? rolledTo(shape, grid, seam, line) : shape;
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

/** The line that should be first, if the seam is not well placed already. */
function betterPlace(cells: Shape, rule: Rule, { axis, length }: Seam, room: number): number | undefined {
  const { atEdges, inside } = gapsIn(cells, axis, length);
  const widest = inside.reduce((wide, gap) => (gap.length > wide.length ? gap : wide), { start: 0, length: 0 });
  const reach = reachOf(rule);
  const isTooWide = length - atEdges > room;
  // A gun has gaps inside it, so one that nearly fills its field must not be opened at one of those.
  const isAstride = atEdges < reach || (atEdges < APART && widest.length > 2 * atEdges + 3 * reach);
  if (widest.length <= atEdges || !(isAstride || isTooWide)) return undefined;
  const middle = widest.start + Math.floor(widest.length / 2);
  return rule.lattice === "triangular" ? middle + (middle % 2) : middle;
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
