// An apgcode draws an object in bands five cells high, with a base-32 digit for each column, low bit on top.
// w and x are two and three empty columns, y and a base-36 digit are 4 to 39, and z starts the next band.
import { lowestBit } from "../../quadtree/bitmap.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import { populationOf } from "../../quadtree/measure.js";
import type { Shape } from "../../quadtree/shape.js";
import { isComment } from "../info.js";
import type { Lines } from "../lines.js";
import type { Pattern } from "../pattern.js";
import { readComments, type Source } from "../source.js";

export const BAND_HEIGHT = 5;
export const LEAST_LONG_GAP = 4;

export function readApgcode(source: Source): Pattern {
  const { lines } = source;
  while (lines.nextFilled() && isComment(lines.line));
  const code = /^x([spq])(\d+)_([\da-z]+)$/.exec(lines.line.toLowerCase());
  if (!code) throw lines.unexpected("a two-state apgcode, such as xq4_153");
  const shape = readBands(code[3], lines);
  const population = Number(populationOf(shape));
  if (code[1] === "s" && population !== Number(code[2])) {
    throw lines.error(`The apgcode draws ${population} cells, but its prefix gives ${Number(code[2])}.`);
  }
  if (lines.nextFilled()) throw lines.unexpected("nothing after the apgcode");
  return { ...readComments(source), shape };
}

function readBands(bands: string, lines: Lines): Shape {
  const builder = new ShapeBuilder();
  for (let index = 0, x = 0, top = 0; index < bands.length; index++) {
    const character = bands[index];
    if (character === "z") {
      x = 0;
      top += BAND_HEIGHT;
    } else if (character === "y") {
      if (++index === bands.length) throw lines.error("The apgcode ends in the middle of a gap.");
      x += LEAST_LONG_GAP + Number.parseInt(bands[index], 36);
    } else if (character >= "w") x += character === "w" ? 2 : 3;
    else {
      for (let bits = Number.parseInt(character, 32); bits; bits &= bits - 1) builder.addCell(x, top + lowestBit(bits));
      x++;
    }
  }
  return builder.build();
}
