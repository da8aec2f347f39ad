import { cellularAutomata } from "../peers/cellular-automata.js";
import { golly } from "../peers/golly.js";
import { nativeBuilds } from "../peers/native.js";
import { plainJavaScript } from "../peers/plain.js";
import { scipy } from "../peers/scipy.js";
import { torus } from "../peers/stepper.js";
import { wasmLife } from "../peers/wasm-life.js";
import { NOT_MEASURED, perGeneration, ratio, square } from "../report/format.js";
import type { Report } from "../report/report.js";
import { race } from "../support/race.js";

const SIZES = [100, 250, 500, 2048];
const CHART_SIZE = 500;

export default async function toruses(): Promise<Report> {
  const peers = [wasmLife, ...nativeBuilds, golly, plainJavaScript, scipy, cellularAutomata];
  const results: (number | undefined)[][] = [];
  for (const size of SIZES) results.push(await race(torus(size), peers, 9));

  const rows = peers.map(({ name, missing }, index) => [
    name,
    ...results.map((rates, column) => {
      const time = perGeneration(SIZES[column] ** 2, rates[index]);
      if (missing) return NOT_MEASURED;
      return index === 0 ? time : `${time} (${ratio(rates[0], rates[index])})`;
    }),
  ]);
  const bars = results[SIZES.indexOf(CHART_SIZE)].flatMap((rate, index) =>
    rate ? [{ label: peers[index].name, value: rate / CHART_SIZE ** 2, isOurs: index === 0 }] : [],
  );
  const title = `Generations a second on ${CHART_SIZE} × ${CHART_SIZE} cells, one thread`;
  return { header: ["Time per generation", ...SIZES.map(square)], rows, peers, chart: { title, bars } };
}
