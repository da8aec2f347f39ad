// The plane's cells on a bounded field, which steps a dense pattern three times as fast as tiles do, and can use a back end.
//
// Nothing moves faster than a cell a generation. So with a gap of k dead cells between the pattern and the field's
// edges, the next k generations are those of the plane. The gap is then measured again. Once it has closed, or the
// pattern has grown quiet, the cells must move on: to a larger field, or to tiles.

import { contains, toNumbers, toRect } from "../../geometry.js";
import { hashWords } from "../../hash.js";
import type { Pausing } from "../../pausing.js";
import type { ProgramSource } from "../../programs/program.js";
import { type Bitmap, BLANK, LEAF_LEVEL, LEAF_SIZE } from "../../quadtree/bitmap.js";
import type { Blend } from "../../quadtree/combine.js";
import { boundsOf } from "../../quadtree/measure.js";
import { paintQuadtree, type Viewport } from "../../quadtree/paint.js";
import { sideOf } from "../../quadtree/quadtree.js";
import type { Shape } from "../../quadtree/shape.js";
import { translate, translateRect } from "../../quadtree/translate.js";
import { leavesOf, type PlacedBitmap } from "../../quadtree/walk.js";
import { bounded } from "../../topology/bounded.js";
import type { Int, Rect } from "../../types.js";
import { unlessRefused } from "../../wasm/tenant.js";
import type { Run } from "../engine.js";
import { WORK_PER_BYTE } from "../field/basic.js";
import { Field } from "../field/field.js";
import { BANDS } from "../field/layout.js";
import type { SteadyEngine } from "../plane-engine.js";
import { tileWorkOf } from "../tiles/tiles.js";
import type { FieldFor } from "./runner.js";

const LEAF_CELLS = LEAF_SIZE * LEAF_SIZE;
/** A field must save this share of the work of tiles to be worth a move. It is kept while it saves any. */
const LEAST_SAVING = 0.25;
/** A wide gap is stepped in vain, and a narrow one means frequent moves. The sum is least near this many times √side. */
const GAP_SCALE = 3.5;
const LEAST_GAP = 32;
const SAMPLES = 128;
const GOLDEN_RATIO = 1.618034;
/** The field, the one that follows it and the workers' copies must all fit. */
const FIELDS_IN_MEMORY = 4;

/** Whether a field of this many leaves would step in this share of the time of the tiles that are awake. */
function beatsTiles(programs: ProgramSource, leaves: number, awake: number, run: Run, share: number): boolean {
  // The two loops of one rule differ little in cost once both are compiled.
  const { cost } = programs.program("squares");
  const work = (leaves * LEAF_CELLS * WORK_PER_BYTE * cost) / BANDS / (run.backEnd?.speedUp ?? 1);
  return work < share * awake * tileWorkOf(cost);
}

export function fieldsOf(programs: ProgramSource): FieldFor {
  return (from, run, limit) => fieldFor(programs, from, run, limit);
}

function fieldFor(programs: ProgramSource, from: SteadyEngine, run: Run, limit: number): DenseField | undefined {
  // Tiles keep only the cells that differ from a background that is live at times. A field has no such background.
  const box = programs.rule.birthOnZero ? null : from.bounds();
  if (!box) return undefined;
  const { width, height } = toNumbers(box);
  const ideal = GAP_SCALE * Math.sqrt((2 * width * height * (run.backEnd?.speedUp ?? 1)) / (width + height));
  const gap = BigInt(Math.ceil(ideal) + LEAST_GAP);
  const [x, y] = [(box.x - gap) & -32n, (box.y - gap) & -32n];
  const place = {
    x,
    y,
    width: (box.x + box.width + gap - x + 31n) & -32n,
    height: (box.y + box.height + gap - y + 31n) & -32n,
  };
  const cells = Number(place.width * place.height);
  if ((FIELDS_IN_MEMORY * 2 * programs.layers * cells) / BANDS > limit) return undefined;
  if (!beatsTiles(programs, cells / LEAF_CELLS, from.awake, run, 1 - LEAST_SAVING)) return undefined;
  const field = new Field(bounded(Number(place.width), Number(place.height)), programs);
  return new DenseField(programs, place, field, from.awake);
}

export class DenseField implements SteadyEngine {
  /** As sampled. */
  awake: number;
  readonly #programs: ProgramSource;
  /** Its edges are those of leaves. */
  readonly #place: Rect<bigint>;
  readonly #field: Field;
  /** The generations that may be stepped before the gap is measured again. */
  #safe = 0;
  /** The hashes of the last sample, and the generations since. */
  #hashes: readonly number[] = [];
  #sinceSample = LEAST_GAP;

  constructor(programs: ProgramSource, place: Rect<bigint>, field: Field, awake: number) {
    this.#programs = programs;
    this.#place = place;
    this.#field = field;
    this.awake = awake;
  }

  get count(): number {
    return Number(this.#place.width * this.#place.height) / LEAF_CELLS;
  }

  *tryAdvance(run: Run): Pausing<boolean> {
    while (run.left > 0n) {
      if (!this.#safe) {
        if (this.#sinceSample >= LEAST_GAP && this.#sinceSample % 2 === 0) this.#sample();
        const gap = this.#gap();
        if (gap < LEAST_GAP || !beatsTiles(this.#programs, this.count, this.awake, run, 1)) return false;
        // Samples are then twice an odd number of generations apart: blinkers look the same, and little else does.
        this.#safe = gap - ((gap + this.#sinceSample + 2) % 4);
      }
      const generations = Math.min(this.#safe, Number(run.left));
      // In advance, since the run may be left at any pause.
      this.#safe -= generations;
      this.#sinceSample += generations;
      yield* this.#field.advanceUntil(run, run.left - BigInt(generations));
    }
    return true;
  }

  #gap(): number {
    const box = this.#field.bounds();
    if (!box) return 0;
    const { x, y, width, height } = toNumbers(box);
    return Math.min(x, y, Number(this.#place.width) - x - width, Number(this.#place.height) - y - height);
  }

  /** Estimates how many tiles would be awake, from the leaves that differ from the last sample. */
  #sample(): void {
    const { width, height } = toNumbers(this.#place);
    const hashes = Array.from({ length: SAMPLES }, (_, index) => {
      // Steps of the golden ratio spread the samples evenly, and fall in with no pattern's spacing.
      const x = ((index * GOLDEN_RATIO) % 1) * width;
      return hashWords(this.#field.leafAt(x & -LEAF_SIZE, (((index + 0.5) / SAMPLES) * height) & -LEAF_SIZE));
    });
    const changed = hashes.filter((hash, index) => hash !== this.#hashes[index]).length;
    if (this.#hashes.length) this.awake = (this.count * changed) / SAMPLES;
    this.#hashes = hashes;
    this.#sinceSample = 0;
  }

  population(): bigint {
    return this.#field.population();
  }

  bounds(): Rect<bigint> | null {
    const box = this.#field.bounds();
    return box && translateRect(box, this.#place.x, this.#place.y);
  }

  get(x: Int, y: Int): number {
    return this.#field.get(...this.#inField(x, y));
  }

  bitmapAt(x: bigint, y: bigint): Bitmap {
    return contains(this.#place, toRect(x, y, 1, 1)) ? this.#field.leafAt(...this.#inField(x, y)) : BLANK;
  }

  read(viewport: Viewport, out: Uint8Array): void {
    const { x, y, width, height, shift } = viewport;
    const side = sideOf(shift);
    if (shift <= LEAF_LEVEL) {
      this.#field.read({ ...viewport, x: x - this.#place.x / side, y: y - this.#place.y / side }, out);
      return;
    }
    // Larger blocks do not line up with the field's.
    out.fill(0, 0, width * height);
    const region = { x: x * side, y: y * side, width: BigInt(width) * side, height: BigInt(height) * side };
    paintQuadtree(this.shape(region), viewport, out);
  }

  shape(region?: Rect<bigint>): Shape {
    const { x, y } = this.#place;
    return translate(this.#field.shape(region && translateRect(region, -x, -y)), x, y);
  }

  leaves(): Iterable<PlacedBitmap> {
    return this.#field.leaves(this.#place.x, this.#place.y);
  }

  trySet(x: Int, y: Int, state: number): boolean {
    if (!contains(this.#place, toRect(x, y, 1, 1))) return !state;
    this.#field.set(...this.#inField(x, y), state);
    this.#safe = 0;
    return true;
  }

  tryBlend(shape: Shape, blend: Blend): boolean {
    const box = boundsOf(shape);
    return !box || (contains(this.#place, box) && this.#blendLeaves(leavesOf(shape), blend));
  }

  tryAdd(leaves: readonly PlacedBitmap[]): boolean {
    return unlessRefused(() => this.#blendLeaves(leaves, "or")) ?? false;
  }

  #blendLeaves(leaves: Iterable<PlacedBitmap>, blend: Blend): boolean {
    this.#field.blendLeaves(leaves, blend, (x, y) => this.#inField(x, y));
    this.#safe = 0;
    return true;
  }

  #inField(x: Int, y: Int): [x: number, y: number] {
    return [Number(BigInt(x) - this.#place.x), Number(BigInt(y) - this.#place.y)];
  }

  clone(): DenseField {
    return new DenseField(this.#programs, this.#place, this.#field.clone(), this.awake);
  }

  discard(): void {
    this.#field.discard();
  }
}
