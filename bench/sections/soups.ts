import assert from "node:assert";
import { type SearchResult, type SoupSymmetry, searchSoups, soup } from "../../dist/census.js";
import { analyze } from "../../dist/index.js";
import { ratio, rounded } from "../report/format.js";
import type { Report } from "../report/report.js";
import { alternate, secondsOf, secondsUntil } from "../support/timing.js";

const SEED = "bench_";
const COUNT = 5000;
const ANALYZED = 200;

export default async function soups(): Promise<Report> {
  const known: Partial<Record<SoupSymmetry, SearchResult>> = {};
  const search =
    (threads: number, symmetry: SoupSymmetry = "C1") =>
    async () =>
      COUNT /
      (await secondsUntil(async () => {
        const result = await searchSoups({ seed: SEED, count: COUNT, symmetry, threads });
        known[symmetry] ??= result;
        assert.deepEqual(result, known[symmetry], "The census depends on the number of threads.");
      }));
  const each = (count: number, work: (index: number) => unknown) => () =>
    count /
    secondsOf(() => {
      for (let index = 0; index < count; index++) work(index);
    });
  const contenders = {
    "`run(2000)`, with no census": each(COUNT, (index) => soup(SEED, index).run(2000)),
    "`searchSoups`, one thread": search(1),
    "`searchSoups`, two threads": search(2),
    "`searchSoups`, one thread, `C2_4`": search(1, "C2_4"),
    "`searchSoups`, one thread, `D8_1`": search(1, "D8_1"),
    "`analyze`": each(ANALYZED, (index) => analyze(soup(SEED, index))),
  };
  const rates = await alternate(3, Object.values(contenders));
  const rows = Object.keys(contenders).map((name, at) => [name, rounded(rates[at]), ratio(rates[at], rates[0])]);
  return { header: ["Soups", "Soups a second", "Against the bare run"], rows };
}
