import assert from "node:assert";
import { dirname } from "node:path";
import { Life, type LifeOptions } from "../../dist/index.js";
import { golly, runGolly } from "../peers/golly.js";
import { type CountingRule, runOnTorus } from "../peers/plain-states.js";
import { duration, ratio, square } from "../report/format.js";
import type { Report } from "../report/report.js";
import { scratchFile } from "../support/processes.js";
import { soup } from "../support/soup.js";
import { alternate, timed } from "../support/timing.js";

const SIZE = 512;
const GENERATIONS = 200;

/** Each with the name to run it under, if it is built in. */
const RULES: [title: string, rule: CountingRule, builtIn?: string][] = [
  [
    "Immigration",
    {
      states: 3,
      next(cell, near) {
        if (near.count() === 3) return cell || (near.count(1) > 1 ? 1 : 2);
        return near.count() === 2 ? cell : 0;
      },
      counted: () => [1, 2],
    },
  ],
  [
    "Trees and lumberyards",
    {
      states: 3,
      next(cell, near) {
        if (cell < 2) return near.count(cell + 1) >= 3 ? cell + 1 : cell;
        return near.count(1) && near.count(2) ? 2 : 0;
      },
      counted: () => [1, 2],
    },
  ],
  [
    "Rock, paper, scissors",
    {
      states: 4,
      next: (cell, near) => (cell && near.count((cell % 3) + 1) >= 3 ? (cell % 3) + 1 : cell),
      counted: (cell) => [(cell % 3) + 1],
    },
  ],
  [
    "Cyclic, 8 states",
    {
      states: 8,
      next: (cell, near) => (near.count((cell + 1) % 8) >= 2 ? (cell + 1) % 8 : cell),
      counted: (cell) => [(cell + 1) % 8],
    },
  ],
  [
    "LifeHistory, from 3 of its states",
    {
      states: 3,
      next: (cell, near) => (near.count(1) === 3 || (cell === 1 && near.count(1) === 2) ? 1 : cell && 2),
      counted: () => [1],
    },
    "LifeHistory",
  ],
];

async function measure([title, plain, builtIn]: (typeof RULES)[number]): Promise<string[]> {
  const { states, next } = plain;
  const options: LifeOptions = { width: SIZE, rule: builtIn ?? { states, next } };
  const bits = [1, 2, 3].map((seed) => soup(SIZE, { density: 0.5, seed }).toUint8Array());
  const cells = bits[0].map((bit, at) => (bit + 2 * bits[1][at] + 4 * bits[2][at]) % states);
  const run = (): Life => new Life(cells, options).run(GENERATIONS);
  const [expected, first] = timed(run);

  const start = new Life(cells, options);
  const text = start.toRLE();
  const file = scratchFile("soup.rle", text);
  const folder = builtIn ? undefined : dirname(scratchFile(`${start.rule}.rule`, text.slice(text.indexOf("@RULE"))));
  const byJavaScript = (): number => {
    const [result, seconds] = timed(() => runOnTorus(plain, cells, SIZE, GENERATIONS));
    assert.equal(Buffer.compare(result, expected.toUint8Array()), 0, `Plain JavaScript disagrees on ${title}.`);
    return seconds;
  };
  const byGolly = (): number => {
    const result = runGolly(file, String(GENERATIONS), "RuleLoader", undefined, folder);
    assert(result?.population === String(expected.population), `Golly disagrees on ${title}.`);
    return result.seconds;
  };
  const [ours, ...theirs] = await alternate(3, [
    () => timed(run)[1],
    byJavaScript,
    ...(golly.missing ? [] : [byGolly]),
  ]);
  const compared = [0, 1].flatMap((peer) => [duration(theirs[peer]), ratio(theirs[peer], ours)]);
  return [title, duration(first), duration(ours), ...compared];
}

export default async function functions(): Promise<Report> {
  const rows: string[][] = [];
  for (const rule of RULES) rows.push(await measure(rule));
  const job = `${GENERATIONS} generations of a ${square(SIZE)} torus`;
  const header = [job, "First run", "Later runs", "Plain JavaScript", "Speed-up", "Golly RuleLoader", "Speed-up"];
  return { header, rows, peers: [{ name: "Golly", missing: golly.missing }] };
}
