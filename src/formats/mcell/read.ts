// MCell (.mcl) files: a setting on each line, and RLE of its own on the lines that start with #L.
import { describe } from "../../arguments.js";
import { RuleError } from "../../errors.js";
import { boundsOf } from "../../quadtree/measure.js";
import { RunBuilder } from "../../quadtree/runs.js";
import type { Shape } from "../../quadtree/shape.js";
import { translate } from "../../quadtree/translate.js";
import type { PatternInfo } from "../../types.js";
import { type FileRule, resolveRule } from "../file-rule.js";
import { readInfo } from "../info.js";
import type { Lines } from "../lines.js";
import { fromGolly, readCount } from "../numbers.js";
import type { Pattern, ReadOptions } from "../pattern.js";
import { withoutRemark } from "../rule-text.js";
import type { Source } from "../source.js";
import { stateOfLetters } from "../state-letters.js";

/** Two of MCell's tables are rules that have names. */
const LIFE_TABLE = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";
const HISTORY_TABLE = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
/** A longer form of the History table numbers its marked states differently. */
const MARKED_STATES: Readonly<Record<number, number>> = { 3: 5, 5: 3, 8: 4 };

/** The games whose rules are written as ours are. Those of another could pass for one of our notations. */
const GAMES = /^(life|generations|larger than life)$/i;
const SETTING = /^#(RULE|GOLLY|GAME|BOARD|WRAP)\s+(.*)/;
/** The signature, the cells, and settings of the display. */
const NO_COMMENT = /^#(MCell|L(?![A-Za-z])|SPEED|CCOLORS|COLORING|PALETTE)/i;

export function readMCell(source: Source): Pattern {
  const { lines, options } = source;
  const { settings, info } = readSettings(lines.copy());
  // #GOLLY is a #RULE that only Golly reads, so it is in our notations whatever the game.
  const text = settings.get("GOLLY") ?? settings.get("RULE") ?? "";
  const name = ruleOf(text, settings.has("GOLLY") || options.rule ? "Life" : (settings.get("GAME") ?? "Life"));
  // A side of 0 is raised to the least that a Larger than Life rule runs on.
  const size = settings.get("BOARD") ?? (/^larger than life/i.test(settings.get("GAME") ?? "") ? "0x0" : undefined);
  const board = name.includes(":") ? undefined : size?.replace(/\s*x\s*/i, ",");
  const fileRule = resolveRule(board ? `${name}:${Number(settings.get("WRAP")) ? "T" : "P"}${board}` : name, options);
  const { rule, grid } = fileRule;
  const shape = readCells(lines, fileRule, text.startsWith(`${HISTORY_TABLE},`) ? MARKED_STATES : {}, options);
  const box = boundsOf(shape);
  if (!board || !grid?.isFinite || !box) return { shape: fromGolly(shape, grid), rule, grid, generation: 0n, info };
  const left = (BigInt(grid.width) + 1n - box.width) >> 1n;
  const top = (BigInt(grid.height) + 1n - box.height) >> 1n;
  return { shape: translate(shape, left, top), rule, grid, generation: 0n, info };
}

function ruleOf(text: string, game: string): string {
  if (text === LIFE_TABLE) return "B3/S23";
  if (text.startsWith(HISTORY_TABLE)) return "LifeHistory";
  if (GAMES.test(game)) return withoutRemark(text) || "B3/S23";
  throw new RuleError(`MCell's game ${describe(game)} is not supported, only Life, Generations and Larger than Life.`);
}

/** The first value of each setting. */
function readSettings(lines: Lines): { settings: Map<string, string>; info: PatternInfo } {
  const settings = new Map<string, string>();
  const comments: string[] = [];
  const hasCells = /^[ \t]*#L\s/m.test(lines.text);
  let isDescription = false;
  while (lines.nextFilled()) {
    // A description may wrap onto a line with no mark.
    if (lines.line[0] !== "#" && !isDescription) throw lines.unexpected("a line that starts with #, as in MCell");
    const line: string = lines.line[0] === "#" ? lines.line : `#D ${lines.line}`;
    isDescription = /^#[CD](\s|$)/.test(line);
    const inner = /\s(#(L|RULE|GOLLY|BOARD|WRAP))\s/.exec(line)?.[1];
    if (inner && !(isDescription && hasCells)) throw lines.unexpected(`a line break before ${inner}`);
    const [, mark, value] = SETTING.exec(line) ?? [];
    if (mark === "BOARD" && !/^\d+\s*x\s*\d+$/i.test(value)) throw lines.unexpected("a size, as in #BOARD 100x80");
    if (mark && !settings.has(mark)) settings.set(mark, value);
    if (!mark && !NO_COMMENT.test(line)) comments.push(line);
  }
  return { settings, info: readInfo(comments).info };
}

function readCells(lines: Lines, rule: FileRule, renumbered: typeof MARKED_STATES, options: ReadOptions): Shape {
  const builder = new RunBuilder(options.maxLeaves);
  let [x, y] = [0, 0];
  while (lines.nextFilled()) {
    if (!/^#L(?![A-Za-z])/.test(lines.line)) continue;
    for (const [item, digits, tag] of lines.line.slice(2).matchAll(/(\d*)([a-j]?[A-X]|[.$])|\S+/g)) {
      if (!tag) throw lines.unexpected('".", "$" or the letters of a state', item);
      const count = readCount(digits, tag === "$" ? y : x, lines);
      if (tag === "$") [x, y] = [0, y + count];
      else {
        const written = tag === "." ? 0 : stateOfLetters(tag, "a");
        const numbered = renumbered[written] ?? written;
        // MCell colours the cells of a two-state rule by their age, and saves the colours as states.
        const state = numbered >= rule.rule.states && rule.stateFault(numbered) ? 1 : numbered;
        const fault = rule.stateFault(state);
        if (fault) throw lines.error(fault);
        builder.addRun(x, y, count, state);
        x += count;
      }
    }
  }
  return builder.build();
}
