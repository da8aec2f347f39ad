import { expect } from "vitest";
import { gollySaveWithRule } from "./golly.js";

/** The states in RLE, a row a line, without the dead cells at the end of each. */
function rowsIn(rle) {
  const runs = /^x = .*\n([^!]*)/m.exec(rle)[1].replace(/\s/g, "").replaceAll("b", ".").replaceAll("o", "A");
  const rows = runs.replace(/(\d+)([p-y]?.)/g, (_, count, word) => word.repeat(count)).split("$");
  return rows.map((row) => row.replace(/\.+$/, "")).join("\n");
}

const letters = (state) =>
  state ? " pqrstuvwxy"[Math.floor((state - 1) / 24)].trim() + String.fromCharCode(65 + ((state - 1) % 24)) : ".";

/** Runs a board, and has Golly run its RLE. Golly saves no position, so the cells are compared within their bounds. */
export function expectAsInGolly(life, generations) {
  const saved = gollySaveWithRule(life.toRLE(), life.generation + generations);
  const rows = life.run(generations).toArray({ crop: true });
  expect(life.population).toBeGreaterThan(0);
  expect(rows.map((row) => row.map(letters).join("").replace(/\.+$/, "")).join("\n")).toBe(rowsIn(saved));
}
