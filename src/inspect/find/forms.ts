// The forms in which a pattern is looked for: its phases, each turned every way, as lists of cells to test.
import { boardFromPattern } from "../../board/convert.js";
import { TRIANGLE_MOVES } from "../../board/triangles.js";
import { readingOrder } from "../../cell.js";
import { LimitError } from "../../errors.js";
import { advised, errorOf } from "../../faults.js";
import { lifeOf } from "../../life.js";
import { boundsOf, populationOf } from "../../quadtree/measure.js";
import { FLIP_X, FLIP_Y, orientRect, STEPS, SWAP_AXES, TRANSFORMS } from "../../quadtree/orient.js";
import type { Shape } from "../../quadtree/shape.js";
import { translate } from "../../quadtree/translate.js";
import { cellsIn, leavesOf } from "../../quadtree/walk.js";
import type { Rule } from "../../rules/rule.js";
import type { Transform } from "../../types.js";

/** 2^18, summed over the phases. Each cell is tested in eight orientations, with up to eight around it. */
const MAX_CELLS = 262_144;
/** 2^40. Within this, a match and the squares around it have exact coordinates. */
const MAX_SIDE = 1_099_511_627_776;

type StatedCell = readonly [x: number, y: number, state: number];

/** One way to get a form from the pattern. */
export interface Origin {
  readonly phase: number;
  readonly transform: Transform;
  /** For triangles, what the transform and the cropping add to a move, as in `place`. */
  readonly move?: bigint;
}

export interface Form {
  /** In reading order, from the corner of their box. */
  readonly cells: readonly StatedCell[];
  readonly width: number;
  readonly height: number;
  /** The earliest phase first. */
  readonly origins: Origin[];
}

/** The distinct forms, in the order of their first origins. */
export function formsOf(phases: Iterable<Shape>, rule: Rule, mayTurn: boolean): Form[] {
  const forms = new Map<string, Form>();
  const seen = new Set<string>();
  const isTriangles = rule.lattice === "triangular";
  let [phase, total] = [0, 0];
  for (const shape of phases) {
    const box = boundsOf(shape);
    if (!box) break;
    total += Number(populationOf(shape));
    if (total > MAX_CELLS) throw tooManyCells(phase);
    if (box.width > MAX_SIDE || box.height > MAX_SIDE) {
      throw new LimitError(`The pattern is ${box.width} × ${box.height}; the limit for a side is 2^40.`);
    }
    const cells = [...cellsIn(leavesOf(translate(shape, -box.x, -box.y)), true)].sort(readingOrder);
    // All that follows a repeat has been seen too.
    const moment = `${phase % rule.period} ${isTriangles && (box.x + box.y) & 1n} ${cells}`;
    if (seen.has(moment)) break;
    seen.add(moment);

    for (const transform of mayTurn ? TRANSFORMS : (["identity"] as const)) {
      const { x, y, width, height } = orientRect(box, transform);
      const form = oriented(cells, STEPS[transform], Number(width), Number(height));
      const key = `${form.cells}`;
      if (!forms.has(key)) forms.set(key, form);
      const extra = TRIANGLE_MOVES[transform];
      const move = isTriangles && extra !== undefined ? extra - x - y : undefined;
      forms.get(key)?.origins.push({ phase, transform, move });
    }
    phase++;
  }
  return [...forms.values()];
}

function tooManyCells(phase: number): Error {
  if (!phase) return new LimitError("The pattern has more than 2^18 cells, which is the limit.");
  const problem = `The pattern's first ${phase + 1} phases have more than 2^18 cells in all, which is the limit.`;
  return errorOf(LimitError, advised(problem, "fewerPhases", "Ask for fewer phases."));
}

function oriented(cells: readonly StatedCell[], steps: number, width: number, height: number): Form {
  const turned = cells.map((cell): StatedCell => {
    const [x, y] = steps & SWAP_AXES ? [cell[1], cell[0]] : cell;
    return [steps & FLIP_X ? width - 1 - x : x, steps & FLIP_Y ? height - 1 - y : y, cell[2]];
  });
  return { cells: turned.sort(readingOrder), width, height, origins: [] };
}

/** A pattern's cells in one generation after another, on the plane. */
export function* phasesOf(shape: Shape, generation: bigint, rule: Rule, count: number): Generator<Shape> {
  yield shape;
  if (count === 1) return;
  const board = boardFromPattern({ shape, rule, generation, info: { comments: [] } }, {});
  const life = lifeOf(board);
  for (let phase = 1; phase < count; phase++) {
    life.step();
    yield board.engine.shape();
  }
}
