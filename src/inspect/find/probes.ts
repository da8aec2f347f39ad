// What has to be tested around a cell, the anchor, for a form to start there.
import type { Topology } from "../../topology/topology.js";
import { NEIGHBORS } from "../edges.js";
import type { Form, StatedCell } from "./forms.js";

/**
 * The cells of a form and, if it must be isolated, the dead cells around them. Positions count from its first cell.
 * The nearest come first, since they need the fewest leaves.
 */
export function probesOf({ cells, width, height }: Form, isolated: boolean, grid: Topology | undefined): StatedCell[] {
  // A form that reaches round a torus meets itself, so its cells are taken where they land.
  const meetsItself = grid?.wraps && (width + 2 > grid.width || height + 2 > grid.height);
  const [left, top] = cells[0];
  const probeAt = (x: number, y: number, state: number): StatedCell =>
    meetsItself ? [...(grid.locate(x - left, y - top) as [number, number]), state] : [x - left, y - top, state];

  const probes = cells.map(([x, y, state]) => probeAt(x, y, state));
  if (isolated) {
    const taken = new Set(probes.map(([x, y]) => `${x},${y}`));
    for (const [x, y] of cells) {
      for (const [dx, dy] of NEIGHBORS) {
        const probe = probeAt(x + dx, y + dy, 0);
        if (taken.size < taken.add(`${probe[0]},${probe[1]}`).size) probes.push(probe);
      }
    }
  }
  return probes.sort((one, other) => distanceOf(one) - distanceOf(other));
}

function distanceOf([x, y]: StatedCell): number {
  return Math.abs(x) + Math.abs(y);
}

/** The probes of all the forms. Those that they share are tested once, and rule out most anchors. */
export interface Probes {
  readonly shared: readonly StatedCell[];
  readonly byForm: readonly (readonly StatedCell[])[];
  /** The farthest that any is from the anchor, on each axis. */
  readonly across: number;
  readonly down: number;
}

export function gatherProbes(lists: readonly StatedCell[][]): Probes {
  // Only the nearest are worth comparing.
  const isShared = (probe: StatedCell): boolean =>
    distanceOf(probe) <= 2 && lists.every((list) => list.slice(0, 13).some((other) => `${other}` === `${probe}`));
  const shared = lists[0].filter(isShared);
  const keys = new Set(shared.map(String));
  const farthest = (axis: number): number =>
    lists.reduce((most, list) => list.reduce((far, probe) => Math.max(far, Math.abs(probe[axis])), most), 0);
  const byForm = lists.map((list) => list.filter((probe) => distanceOf(probe) > 2 || !keys.has(`${probe}`)));
  return { shared, byForm, across: farthest(0), down: farthest(1) };
}
