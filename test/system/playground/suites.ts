// What is tested in every browser. Each browser has one test file, so that it starts once.
import { describe } from "vitest";
import { boundaries } from "./boundaries.js";
import { files } from "./files.js";
import { input } from "./input.js";
import { losses } from "./losses.js";
import { messages } from "./messages.js";
import { oldBrowsers } from "./old-browsers.js";
import { results } from "./results.js";
import { returning } from "./returning.js";
import { rules } from "./rules.js";
import { running } from "./running.js";
import { seams } from "./seams.js";
import { undo } from "./undo.js";

export function describePlayground(session) {
  const suites = {
    running,
    undo,
    input,
    boundaries,
    seams,
    losses,
    rules,
    files,
    returning,
    results,
    messages,
    oldBrowsers,
  };
  for (const [name, suite] of Object.entries(suites)) describe(name, () => suite(session));
}
