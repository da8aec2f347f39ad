// RLE with no header line. If a paste lost its line breaks, the header may be inside the last comment.
import { describeRect, NO_RECT } from "../../geometry.js";
import { boundsOf, populationOf } from "../../quadtree/measure.js";
import { ruleWithGrid } from "../../rules/index.js";
import type { Pattern } from "../pattern.js";
import { onlyReading } from "../readings.js";
import { type Source, sourceOf } from "../source.js";
import { isBareRLE } from "./preamble.js";
import { readRLE } from "./read.js";

export const HEADER_IN_LINE = /\sx *= *\d+[ ,]+y *= *\d/gi;
const MARK_IN_LINE = /\s(?=#[CcNOr](XRLE|@\w+)?(\s|$))/g;
const MAX_HEADERS = 4;

export function isHeaderless({ comments, line, body }: Source): boolean {
  return line ? isBareRLE(body) : (comments.at(-1) ?? "").search(HEADER_IN_LINE) >= 0;
}

export function readHeaderless({ text, comments, line, body, lines, options }: Source): Pattern {
  const comment = comments.at(-1) ?? "";
  const start = text.lastIndexOf(comment, text.length - body.length - comment.length);
  const pastes = [...comment.matchAll(HEADER_IN_LINE)].slice(0, MAX_HEADERS).map(({ index }) => {
    const above = comment.slice(0, index).replace(MARK_IN_LINE, "\n");
    return `${text.slice(0, start)}${above}\n${text.slice(start + index)}`;
  });
  const read = (reading: string): Pattern => readRLE(sourceOf(reading, options));
  const readings = line ? [text, ...pastes] : pastes;
  if (readings.length === 1) return read(readings[0]);
  const refusal = (reason: string): Error =>
    lines.seek(start).error(`A comment holds a header, so the file ${reason}. Give the header a line of its own.`);
  return read(onlyReading(readings, (reading) => summaryOf(read(reading)), refusal) ?? readings[0]);
}

function summaryOf({ shape, rule, grid }: Pattern): string {
  return `${populationOf(shape)} cells of ${ruleWithGrid(rule, grid)} in ${describeRect(boundsOf(shape) ?? NO_RECT)}`;
}
