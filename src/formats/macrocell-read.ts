import type { ParsedRule, Rule } from "../rules/rule.js";
import { ShapeBuilder } from "../tree/builder.js";
import { blankBitmap, isBlank, type Shape, type ShapeNode, shapeStore } from "../tree/shape.js";
import { checkLevel, LEAF_LEVEL, MAX_LEVEL } from "../tree/tree.js";
import type { PatternInfo } from "../types.js";
import { fromGolly, readGeneration, resolveRule, stateFault } from "./fields.js";
import { addComment } from "./info.js";
import type { Lines } from "./lines.js";
import { checkNodeCount, FILE_LEAF_LEVEL, FILE_LEAF_SIZE } from "./macrocell.js";
import { lowered } from "./macrocell-lower.js";
import type { Pattern } from "./pattern.js";

/** Up to the size of a Shape's leaf, a square is its rows of bits. Above it, it is a branch. */
type Rows = ArrayLike<number>;
type Square = Rows | ShapeNode;

const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

export function readMacrocell(lines: Lines, ruleOverride?: Rule): Pattern {
  const info: PatternInfo = { comments: [] };
  const nodes = new Nodes(lines);
  let parsed = resolveRule(undefined, ruleOverride);
  let generation = 0n;
  while (lines.nextFilled()) {
    const { line } = lines;
    if (line[0] !== "#" && line[0] !== "!" && line[0] !== "[") nodes.add(parsed);
    else if (/^#R(?![a-z])/i.test(line)) parsed = resolveRule(line.slice(2).trim(), ruleOverride);
    else if (/^#G(?![a-z])/i.test(line)) generation = readGeneration(line.slice(2).trim(), lines);
    else if (line.startsWith("#FRAME")) throw lines.error("Golly's timelines are not supported; save one frame.");
    else if (line[0] !== "[") addComment(info, line);
    else if (nodes.count) throw lines.unexpected("a node");
  }
  const { rule, grid } = parsed;
  return { shape: fromGolly(lowered(nodes.root()), grid), rule, grid, generation, info };
}

/** The nodes of a file so far, by number. */
class Nodes {
  readonly #squares: Square[] = [null];
  readonly #levels: number[] = [0];
  readonly #lines: Lines;

  constructor(lines: Lines) {
    this.#lines = lines;
  }

  get count(): number {
    return this.#levels.length - 1;
  }

  /** Reads the current line. */
  add({ states }: ParsedRule): void {
    checkNodeCount(this.count + 1);
    const fields = BRANCH.exec(this.#lines.line);
    const level = fields ? Number(fields[1]) : FILE_LEAF_LEVEL;
    this.#squares.push(fields ? this.#branch(level, fields, states) : this.#leaf());
    this.#levels.push(level);
  }

  root(): Shape {
    const level = this.#levels[this.count];
    const root = this.#squares[this.count];
    if (this.#levels.findIndex((other) => other >= level) < this.count) {
      throw this.#lines.error("The last node is not the largest, so the file is cut short.");
    }
    if (level > LEAF_LEVEL) return { store: shapeStore, root: root as ShapeNode, level };
    const builder = new ShapeBuilder();
    const side = 1 << level;
    for (let y = 0; root && y < side; y++) {
      for (let x = 0; x < side; x++) if (((root as Rows)[y] >>> x) & 1) builder.addCell(x - side / 2, y - side / 2);
    }
    return builder.build();
  }

  #leaf(): Rows {
    const { line } = this.#lines;
    const rows = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let index = 0, x = 0, y = 0; index < line.length; index++) {
      const character = line[index];
      if (character === "$") {
        x = 0;
        y++;
      } else if ((character === "*" || character === ".") && x < FILE_LEAF_SIZE && y < FILE_LEAF_SIZE) {
        rows[y] |= (character === "*" ? 1 : 0) << x++;
      } else throw this.#lines.unexpected("a leaf of up to 8 × 8 cells, or a level and four node numbers");
    }
    return rows;
  }

  #branch(level: number, fields: string[], states: number): Square {
    if (level < 1) throw this.#lines.unexpected("a level of 1 or more");
    checkLevel(level, MAX_LEVEL + 1);
    const quadrants: Square[] = [];
    for (let field = 2; field < 6; field++) {
      quadrants.push(
        level === 1 ? this.#cell(Number(fields[field]), states) : this.#child(Number(fields[field]), level),
      );
    }
    if (level <= LEAF_LEVEL) return joinRows(quadrants as (Rows | null)[], level);
    return quadrants.some(Boolean) ? (quadrants as ShapeNode[]) : null;
  }

  #cell(state: number, states: number): Rows {
    const fault = stateFault(state, states);
    if (fault) throw this.#lines.error(fault);
    return [state & 1];
  }

  #child(number: number, level: number): Square {
    if (number && this.#levels[number] !== level - 1) {
      throw this.#lines.unexpected(`0 or the number of an earlier node of level ${level - 1}`, String(number));
    }
    return this.#squares[number];
  }
}

function joinRows(quadrants: (Rows | null)[], level: number): Square {
  const half = 1 << (level - 1);
  const bitmap = level === LEAF_LEVEL ? blankBitmap() : undefined;
  const rows = bitmap ?? new Array<number>(2 * half).fill(0);
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const part = quadrants[quadrant];
    const left = quadrant & 1 ? half : 0;
    const top = quadrant & 2 ? half : 0;
    for (let y = 0; part && y < half; y++) rows[top + y] |= part[y] << left;
  }
  return bitmap && isBlank(bitmap) ? null : rows;
}
