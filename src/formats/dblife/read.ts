// dblife is plaintext with counts, as in 23.O15.3O.
import { RunBuilder } from "../../quadtree/runs.js";
import { isComment } from "../info.js";
import { readCount } from "../numbers.js";
import type { Pattern } from "../pattern.js";
import { readComments, type Source } from "../source.js";

/** The program's commands, such as 5k10h@. Golly passes over them, so the cells land there as they do here. */
const COMMAND = /[ac-np-z@!\s]/;

export function isDblife({ text, line }: Source): boolean {
  return (
    /^([\d.Ohjkl@!]+|[.O\s]+)$/.test(line) && /^[ \t]*[.O]*\d+[.Ohjkl]/m.test(text) && /^[ \t]*[\d.]*O/m.test(text)
  );
}

export function readDblife(source: Source): Pattern {
  const { lines, options } = source;
  const builder = new RunBuilder(options.maxLeaves);
  let y = 0;
  lines.nextFilled();
  do {
    if (isComment(lines.line)) continue;
    let x = 0;
    for (const [item, digits, tag] of lines.line.matchAll(/(\d*)(\D|$)/g)) {
      if (!item || COMMAND.test(tag)) continue;
      if (tag !== "." && tag !== "O") throw lines.unexpected('"." or "O", with or without a count', item);
      const count = readCount(digits, x, lines);
      if (tag === "O") builder.addRun(x, y, count);
      x += count;
    }
    y++;
  } while (lines.next());
  return { ...readComments(source), shape: builder.build() };
}
