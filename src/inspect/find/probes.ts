// What has to be tested around a cell, the anchor, for a form to start there.
import type { Topology } from "../../topology/topology.js";
import { type Cell, NEIGHBORS } from "../edges.js";
import type { Form } from "./forms.js";

/** The cell this far from the anchor must have this state. */
export interface Probe {
  readonly dx: number;
  readonly dy: number;
  readonly state: number;
}

/**
 * The cells of a form and, if it must be isolated, the dead cells around them. Its first cell is the anchor.
 * The nearest come first, since forms differ there in the fewest ways.
 */
export function probesOf({ cells, width, height }: Form, isolated: boolean, grid: Topology | undefined): Probe[] {
  // A form that reaches round a torus meets itself, so its cells are taken where they land.
  const meetsItself = grid?.wraps && (width + 2 > grid.width || height + 2 > grid.height);
  const [left, top] = cells[0];
  const probeAt = (x: number, y: number, state: number): Probe => {
    const [dx, dy] = meetsItself ? (grid.locate(x - left, y - top) as Cell) : [x - left, y - top];
    return { dx, dy, state };
  };

  const probes = cells.map(([x, y, state]) => probeAt(x, y, state));
  if (isolated) {
    const taken = new Set(probes.map(({ dx, dy }) => `${dx},${dy}`));
    for (const [x, y] of cells) {
      for (const step of NEIGHBORS) {
        const probe = probeAt(x + step[0], y + step[1], 0);
        const key = `${probe.dx},${probe.dy}`;
        if (!taken.has(key)) probes.push(probe);
        taken.add(key);
      }
    }
  }
  return probes.sort((one, other) => distanceOf(one) - distanceOf(other) || one.dy - other.dy || one.dx - other.dx);
}

/** Every anchor is known to be live, so its own probe comes after those of its neighbours. */
function distanceOf({ dx, dy }: Probe): number {
  return Math.max(Math.abs(dx), Math.abs(dy)) || 2;
}

/** The probes of many forms. Those that several start with are tested once, so an anchor soon has few forms left. */
export interface ProbeTree {
  readonly probes: readonly Probe[];
  /** The forms that have no more probes. */
  readonly forms: readonly number[];
  readonly branches: readonly ProbeTree[];
}

/** The tree of some forms, whose lists agree before `start`. */
export function treeOf(lists: readonly Probe[][], forms = [...lists.keys()], start = 0): ProbeTree {
  const first = lists[forms[0]];
  let end = forms.length > 1 ? start : first.length;
  while (end < first.length && forms.every((form) => isSame(first[end], lists[form][end]))) end++;

  const groups = new Map<string, number[]>();
  for (const form of forms) {
    const key = Object.values(lists[form][end] ?? {}).join();
    if (!groups.get(key)?.push(form)) groups.set(key, [form]);
  }
  const branches = [...groups].flatMap(([key, group]) => (key ? treeOf(lists, group, end) : []));
  return { probes: first.slice(start, end), forms: groups.get("") ?? [], branches };
}

function isSame(one: Probe, other: Probe | undefined): boolean {
  return one.dx === other?.dx && one.dy === other.dy && one.state === other.state;
}
