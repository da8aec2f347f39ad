import { nativeBuilds } from "../peers/native.js";
import { CONWAY, type Field, torus } from "../peers/stepper.js";
import { wasmLife } from "../peers/wasm-life.js";
import { rate, ratio, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { race } from "../support/race.js";

const FIELDS: Field[] = [
  torus(256),
  torus(500),
  { width: 1001, height: 777, boundary: "bounded", rule: CONWAY },
  torus(1024),
  torus(2048),
  { width: 4099, height: 3001, boundary: "toroidal", rule: CONWAY },
  torus(8192),
  torus(12_000),
  torus(1024, "B36/S23"),
  torus(1024, "B3678/S34678"),
];

export default async function fields(): Promise<Report> {
  const rows: string[][] = [];
  for (const field of FIELDS) {
    const [ours, ...theirs] = await race(field, [wasmLife, ...nativeBuilds], 11);
    const name = `${whole(field.width)} × ${whole(field.height)}, ${field.boundary}`;
    rows.push([name, String(field.rule), rate(ours), ...theirs.flatMap((peer) => [rate(peer), ratio(ours, peer)])]);
  }
  const header = ["Field", "Rule", wasmLife.name, ...nativeBuilds.flatMap(({ name }) => [name, "Speed-up"])];
  return { header, rows, peers: nativeBuilds };
}
