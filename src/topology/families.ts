// Every topology, by the name of its boundary. A new one is a name in GridBoundary and an entry here.
import { bounded } from "./bounded.js";
import { crossSurface, kleinBottle, sphere, walled } from "./joined.js";
import { readSides, type Side } from "./side.js";
import type { GridBoundary, Topology } from "./topology.js";
import { torus } from "./torus.js";

interface Family {
  /** The letter of its suffix. */
  readonly letter: string;
  /** The suffixes that it has, for error messages. */
  readonly forms: string;
  /** Whether exactly one side is endless. Otherwise none is. */
  readonly isEndless?: true;
  /** Whether a suffix gives one size for both sides. */
  readonly isSquare?: true;
  /** The topology with these sides, or undefined if the family has no such twist or shift. */
  make(across: Side, down: Side): Topology | undefined;
}

function unmarked(make: (width: number, height: number) => Topology): Family["make"] {
  return (...sides) =>
    sides.some((side) => side.isTwisted || side.shift) ? undefined : make(sides[0].size, sides[1].size);
}

function makeTorus(across: Side, down: Side): Topology | undefined {
  if (across.isTwisted || down.isTwisted || (across.shift && down.shift)) return undefined;
  return torus(across.size, down.size, across.shift, down.shift);
}

function makeKleinBottle(across: Side, down: Side): Topology | undefined {
  const [twisted, other] = across.isTwisted ? [across, down] : [down, across];
  if (other.isTwisted || other.shift) return undefined;
  // As in Golly, any shift counts as 1 on an even side, and as none on an odd one.
  const shift = twisted.shift && twisted.size % 2 === 0 ? 1 : 0;
  return kleinBottle(across.size, down.size, across.isTwisted ? "x" : "y", shift);
}

export const FAMILIES: Readonly<Record<GridBoundary, Family>> = {
  toroidal: { letter: "T", forms: '":T30,20", or one shifted side as in ":T30+7,20"', make: makeTorus },
  bounded: { letter: "P", forms: '":P30,20", with no twist or shift', make: /* @__PURE__ */ unmarked(bounded) },
  kleinBottle: {
    letter: "K",
    forms: '":K30*,20" or ":K30,20*", with no side of 0 and a shift only on the twisted side',
    make: makeKleinBottle,
  },
  crossSurface: {
    letter: "C",
    forms: '":C30,20", with no side of 0, star or shift',
    make: /* @__PURE__ */ unmarked(crossSurface),
  },
  sphere: {
    letter: "S",
    forms: '":S30", one side above 0 with no twist or shift',
    isSquare: true,
    make: /* @__PURE__ */ unmarked(sphere),
  },
  tube: {
    letter: "T",
    forms: '":T30,0" or ":T0,20", with no twist or shift',
    isEndless: true,
    make: /* @__PURE__ */ unmarked(torus),
  },
  strip: {
    letter: "P",
    forms: '":P30,0" or ":P0,20", with no twist or shift',
    isEndless: true,
    make: /* @__PURE__ */ unmarked(bounded),
  },
  walled: {
    letter: "W",
    forms: '":W30,20", with no side of 0, twist or shift',
    make: /* @__PURE__ */ unmarked(walled),
  },
};

/** The values of the `boundary` option. */
export const BOUNDARIES: readonly (GridBoundary | "unbounded")[] = /* @__PURE__ */ listBoundaries();

function listBoundaries(): (GridBoundary | "unbounded")[] {
  return [...(Object.keys(FAMILIES) as GridBoundary[]), "unbounded"];
}

/**
 * The topology that the `boundary` option means. A tube or a strip is endless up and down, whatever `height` is,
 * unless `width` is Infinity.
 * @throws RangeError if a finite side is 0, or a sphere is not square.
 */
export function topologyOf(boundary: GridBoundary, width: number, height: number): Topology {
  if (FAMILIES[boundary].isEndless && width !== Infinity) height = Infinity;
  const across = { size: width, isTwisted: boundary === "kleinBottle", shift: 0 };
  return makeChecked(boundary, across, { size: height, isTwisted: false, shift: 0 });
}

/**
 * A topology with another size, and the same twist and shift. An endless side stays endless.
 * @throws RangeError as `topologyOf` does.
 */
export function resized(topology: Topology, width: number, height: number): Topology {
  if (width === topology.width && height === topology.height) return topology;
  const [across, down] = readSides(topology.suffix).map((side, axis) => {
    const size = side.size === Infinity ? Infinity : [width, height][axis];
    return { ...side, size, shift: side.shift % size };
  });
  return makeChecked(topology.boundary, across, down);
}

function makeChecked(boundary: GridBoundary, across: Side, down: Side): Topology {
  const { isEndless, isSquare, make } = FAMILIES[boundary];
  const [width, height] = [across.size, down.size];
  const refusal = (expected: string): Error =>
    new RangeError(`A ${boundary} field is ${width} × ${height}, expected ${expected}.`);
  if (!width || !height) throw refusal("at least 1 × 1. Only an unbounded board may have no size");
  if ((isEndless ? Math.min(width, height) : width + height) === Infinity) throw refusal("a finite size");
  if (isSquare && width !== height) throw refusal("a square");
  return make(across, down) as Topology;
}
