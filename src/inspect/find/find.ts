import { checkCount, checkFlag, checkOptions } from "../../arguments.js";
import type { Board } from "../../board/board.js";
import { decodeRows } from "../../board/drawing.js";
import { checkStates } from "../../board/fit.js";
import type { AnyRows } from "../../board/input.js";
import { stampOfBoard, stampOfRows } from "../../board/place.js";
import { overturnedLap } from "../../board/triangles.js";
import type { Cell } from "../../cell.js";
import { toRect } from "../../geometry.js";
import { boardOf, type Life } from "../../life.js";
import type { Topology } from "../../topology/topology.js";
import type { Rows } from "../../types.js";
import { hasJoinedEdges, isOnEdge, neighborsOn } from "../edges.js";
import type { FindOptions, Match } from "../types.js";
import { type Form, formsOf, type Origin, phasesOf } from "./forms.js";
import { withoutRepeats } from "./repeats.js";
import { type Hit, scannerFor } from "./scan.js";

const OPTIONS = ["phases", "transforms", "isolated"] as const;

type Pattern = Life | AnyRows;

/**
 * Where a pattern is on a board, from the top down. Each match says where and how `place` would put the pattern, once
 * that has run for `phase` generations, and change nothing. Each set of cells is listed once.
 *
 * @param pattern A board, or rows as `new Life` takes them. It is cropped, and runs on the plane under `life`'s rule.
 * @throws RangeError if the pattern is empty or has a state that the rule lacks, or a match is past 2^53, and
 * LimitError past 2^22 matches.
 * @example
 * find(life, [".#.", "..#", "###"], { phases: 4 }); // every glider that touches nothing
 */
export function find(life: Life, pattern: Life | Rows | readonly string[], options?: FindOptions): Match[] {
  const board = boardOf("life", life);
  const { phases = 1, transforms = true, isolated = true } = checkOptions("options", options, OPTIONS);
  const isAlone = checkFlag("isolated", isolated);
  const forms = readForms(board, pattern, Number(checkCount("phases", phases, 1)), checkFlag("transforms", transforms));
  const { grid } = board.settings;
  const scan = scannerFor(forms, isAlone, board.settings);
  const originOf = (hit: Hit): Origin | undefined =>
    forms[hit.form].origins.find((origin) => keepsTriangles(origin, hit, forms[hit.form], grid));
  const hits = scan(board.engine.shape()).filter(
    (hit) => originOf(hit) && !(isAlone && touchesAcrossTwist(board, hit, forms[hit.form])),
  );
  const matches = withoutRepeats(hits, forms, board, scan).map((hit): Match => {
    const [x, y] = cornerOf(hit, forms[hit.form], grid);
    const { transform, phase } = originOf(hit) as Origin;
    return { x, y, transform, phase };
  });
  return matches.sort((one, other) => one.y - other.y || one.x - other.x);
}

function readForms({ settings: { rule } }: Board, pattern: Pattern, phases: number, mayTurn: boolean): Form[] {
  const source = Array.isArray(pattern) ? undefined : boardOf("pattern", pattern as Life, "a Life or an array of rows");
  const { shape, states } = source
    ? stampOfBoard(source)
    : stampOfRows(decodeRows(pattern as AnyRows, undefined, rule), rule.states);
  if (!shape.root) throw new RangeError("The pattern has no live cells, so there is nothing to find.");
  checkStates(shape, states, rule, source?.settings.rule);
  return formsOf(phasesOf(shape, source?.generation ?? 0n, rule, phases), rule, mayTurn);
}

function cornerOf({ x: anchor, y }: Hit, { cells }: Form, grid: Topology | undefined): Cell {
  const x = anchor - cells[0][0];
  if (!Number.isSafeInteger(anchor) || !Number.isSafeInteger(x) || !Number.isSafeInteger(y)) {
    throw new RangeError("A match lies past 2^53. Move that part of the board nearer, with clone and place.");
  }
  return grid?.wraps ? (grid.locate(x, y) as Cell) : [x, y];
}

/** `place` refuses to turn triangles over. */
function keepsTriangles({ move }: Origin, hit: Hit, form: Form, grid: Topology | undefined): boolean {
  if (move === undefined) return true;
  const box = toRect(...cornerOf(hit, form, grid), form.width, form.height);
  return !overturnedLap(box, move + box.x + box.y, grid);
}

/** Reads end at a twisted edge, and so do the probes. But cells across it are neighbours. */
function touchesAcrossTwist({ engine, settings: { grid } }: Board, hit: Hit, form: Form): boolean {
  if (!grid || grid.wraps || !hasJoinedEdges(grid)) return false;
  const [x, y] = cornerOf(hit, form, grid);
  if (!isOnEdge(grid, x, y) && !isOnEdge(grid, x + form.width - 1, y + form.height - 1)) return false;
  const cells = form.cells.map(([dx, dy]): Cell => [x + dx, y + dy]);
  const own = new Set(cells.map(String));
  return cells
    .filter((cell) => isOnEdge(grid, ...cell))
    .some((cell) => neighborsOn(grid, ...cell).some((other) => engine.get(...other) && !own.has(`${other}`)));
}
