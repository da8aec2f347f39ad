import { golly } from "../peers/golly.js";
import type { Report } from "../report/report.js";
import { duel } from "../support/duel.js";

const RULES = ["B3/S2-i34q", "B2-a/S12", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"];

export default function isotropic(): Promise<Report> {
  return duel(
    golly,
    1024,
    RULES.map((rule) => [rule, rule]),
  );
}
