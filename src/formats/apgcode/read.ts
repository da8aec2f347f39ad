// An apgcode draws an object in strips five cells high, with a base-32 digit for each column, low bit on top.
// w and x are two and three empty columns, y and a base-36 digit are 4 to 39, and z starts the next strip.
import { lowestBit } from "../../tree/bitmap.js";
import { ShapeBuilder } from "../../tree/builder.js";
import { populationOf } from "../../tree/measure.js";
import type { Shape } from "../../tree/shape.js";
import { isComment } from "../info.js";
import type { Lines } from "../lines.js";
import type { Pattern } from "../pattern.js";
import { readComments, type Source } from "../source.js";

export const STRIP_HEIGHT = 5;
export const LEAST_LONG_GAP = 4;

export function readApgcode(source: Source): Pattern {
  const { lines } = source;
  while (lines.nextFilled() && isComment(lines.line));
  const code = /^x([spq])(\d+)_([\da-z]+)$/.exec(lines.line.toLowerCase());
  if (!code) throw lines.unexpected("a two-state apgcode, such as xq4_153");
  const shape = readStrips(code[3], lines);
  const population = Number(populationOf(shape));
  if (code[1] === "s" && population !== Number(code[2])) {
    throw lines.error(`The apgcode draws ${population} cells, but its prefix gives ${Number(code[2])}.`);
  }
  if (lines.nextFilled()) throw lines.unexpected("nothing after the apgcode");
  return { ...readComments(source), shape };
}

function readStrips(strips: string, lines: Lines): Shape {
  const builder = new ShapeBuilder();
  for (let index = 0, x = 0, top = 0; index < strips.length; index++) {
    const character = strips[index];
    if (character === "z") {
      x = 0;
      top += STRIP_HEIGHT;
    } else if (character === "y") {
      if (++index === strips.length) throw lines.error("The apgcode ends in the middle of a gap.");
      x += LEAST_LONG_GAP + Number.parseInt(strips[index], 36);
    } else if (character >= "w") x += character === "w" ? 2 : 3;
    else {
      for (let bits = Number.parseInt(character, 32); bits; bits &= bits - 1) builder.addCell(x, top + lowestBit(bits));
      x++;
    }
  }
  return builder.build();
}
