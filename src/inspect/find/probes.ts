// What has to be tested around a cell, the anchor, for a form to start there.
import type { Settings } from "../../board/settings.js";
import type { Cell } from "../../cell.js";
import { layersFor } from "../../quadtree/bitmap.js";
import type { Topology } from "../../topology/topology.js";
import { NEIGHBORS } from "../edges.js";
import type { Form } from "./forms.js";

/** A test of 32 cells in a row, from this far from the anchor: in one layer, those in `mask` must equal `bits`. */
export interface Probe {
  readonly dx: number;
  readonly dy: number;
  readonly layer: number;
  mask: number;
  bits: number;
}

/** The anchor is in the middle of its word, so that a small form has one word in each row. */
const MARGIN = 16;
const NEAR = 4;

/** Whether a form, with the cells around it, reaches all the way round a torus or a tube. */
export function meetsItself({ width, height }: Form, grid: Topology | undefined): grid is Topology {
  return !!grid?.wraps && (width + 2 > grid.width || height + 2 > grid.height);
}

/**
 * The tests for a form's cells and, if it must be isolated, for the dead cells around them. Its first cell is the anchor.
 */
export function probesOf(form: Form, isolated: boolean, { rule, grid }: Settings): Probe[] {
  const [left, top] = form.cells[0];
  const wraps = meetsItself(form, grid);
  const rows = new Map<number, Map<number, Probe[]>>();
  const layers = [...Array(layersFor(rule.states)).keys()];

  const expect = (x: number, y: number, state: number): void => {
    // Cells that meet are taken where they land, and the later one wins.
    const [offset, dy] = wraps ? (grid.locate(x - left, y - top) as Cell) : [x - left, y - top];
    const bit = (offset + MARGIN) & 31;
    const dx = offset - bit;
    const row = rows.get(dy) ?? new Map<number, Probe[]>();
    const word = row.get(dx) ?? layers.map((layer) => ({ dx, dy, layer, mask: 0, bits: 0 }));
    rows.set(dy, row.set(dx, word));
    for (const probe of word) {
      probe.mask |= 1 << bit;
      probe.bits = (probe.bits & ~(1 << bit)) | (((state >> probe.layer) & 1) << bit);
    }
  };

  for (const [x, y] of isolated ? form.cells : []) for (const step of NEIGHBORS) expect(x + step[0], y + step[1], 0);
  for (const [x, y, state] of form.cells) expect(x, y, state);
  const probes = [...rows.values()].flatMap((row) => [...row.values()].flat());
  return probes.sort((one, other) => rankOf(one) - rankOf(other));
}

/**
 * The words near the anchor come first, since many forms share them. Of these, the rows just below it tell forms apart
 * best. The rest go from the farthest in, since a regular pattern fits itself everywhere but at its ends.
 */
function rankOf({ dx, dy }: Probe): number {
  const distance = Math.max(Math.abs(dx + MARGIN), Math.abs(dy - 1.25));
  return distance < NEAR ? distance : NEAR + 1 / distance;
}

/** The probes of many forms. Those that several start with are tested once, so an anchor soon has few forms left. */
export interface ProbeTree {
  readonly probes: readonly Probe[];
  /** The forms that have no more probes. */
  readonly forms: readonly number[];
  /** The other forms, by their next probe. The probes of one fork all test the same word. */
  readonly forks: readonly (readonly Branch[])[];
}

interface Branch {
  readonly probe: Probe;
  readonly tree: ProbeTree;
}

/** The tree of some forms, whose lists agree before `start`. */
export function treeOf(lists: readonly Probe[][], forms = [...lists.keys()], start = 0): ProbeTree {
  const first = lists[forms[0]];
  let end = forms.length > 1 ? start : first.length;
  while (end < first.length && forms.every((form) => keyOf(lists[form][end]) === keyOf(first[end]))) end++;

  const unfinished = forms.filter((form) => lists[form].length > end);
  const branches = groupBy(unfinished, (form) => keyOf(lists[form][end])).map((group) => ({
    probe: lists[group[0]][end],
    tree: treeOf(lists, group, end + 1),
  }));
  return {
    probes: first.slice(start, end),
    forms: forms.filter((form) => lists[form].length === end),
    forks: groupBy(branches, ({ probe }) => `${probe.dx} ${probe.dy} ${probe.layer}`),
  };
}

function groupBy<T>(items: readonly T[], nameOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(nameOf(item)) ?? [];
    group.push(item);
    groups.set(nameOf(item), group);
  }
  return [...groups.values()];
}

function keyOf(probe: Probe | undefined): string {
  return probe ? `${probe.dx} ${probe.dy} ${probe.layer} ${probe.mask} ${probe.bits}` : "";
}
