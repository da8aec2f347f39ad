import { commonName } from "../census/names.js";
import { figure, tableOf } from "./text.js";

/** The objects of a census or, with their first soups, of a search. A blank line comes first. */
export function objectsTable(counts: Record<string, number>, rule: string, samples?: Record<string, number[]>): string {
  const rows = Object.entries(counts).map(([apgcode, count]) => [
    figure(count),
    commonName(apgcode, rule) ?? "",
    ...(samples ? [`${samples[apgcode][0]}`] : []),
    apgcode,
  ]);
  return rows.length ? `\n${tableOf([["Count", "Name", ...(samples ? ["First soup"] : []), "apgcode"], ...rows])}` : "";
}
