import assert from "node:assert";
import { randomInt } from "node:crypto";
import { GraphLife } from "../../dist/index.js";
import { PlainGraph } from "../peers/plain.js";
import { duration, ratio, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { DENSITY } from "../support/soup.js";
import { alternate, secondsOf, timed } from "../support/timing.js";

const NODES = 1_000_000;
const EDGES = 4_000_000;
const GENERATIONS = 5;

function randomEdge(): [number, number] {
  const from = randomInt(NODES);
  return [from, (from + randomInt(1, NODES)) % NODES];
}

export default async function graph(): Promise<Report> {
  const nodes = Array.from({ length: NODES }, (_, node) => node);
  const edges = Array.from({ length: EDGES }, randomEdge);
  const live = nodes.filter(() => Math.random() < DENSITY);

  const [ours, ourLoad] = timed(() => new GraphLife({ nodes, edges, live }));
  const [plain, plainLoad] = timed(() => new PlainGraph(nodes, edges, live));
  const [ourStep, plainStep] = await alternate(GENERATIONS, [
    () => secondsOf(() => ours.step().population),
    () => secondsOf(() => plain.step()),
  ]);
  const agrees = ours.population === plain.live.size && ours.liveNodes().every((node) => plain.live.has(node));
  assert(agrees && ours.population > 0, "GraphLife and the Map and Set stepper reach different live nodes, or none.");

  return {
    header: [`${whole(NODES)} nodes, ${whole(EDGES)} edges`, "GraphLife", "Map and Set", "Speed-up"],
    rows: [
      ["Load", duration(ourLoad), duration(plainLoad), ratio(plainLoad, ourLoad)],
      ["One generation", duration(ourStep), duration(plainStep), ratio(plainStep, ourStep)],
    ],
  };
}
