// What a kernel must go through before it is given a board: its cells are checked, and its speed is timed.
import { SHORT_SLICE } from "../board/run.js";
import { Field } from "../engines/field/field.js";
import { BANDS } from "../engines/field/layout.js";
import { seededRandom } from "../hash.js";
import { type Pausing, waitFor } from "../pausing.js";
import type { ProgramSource } from "../programs/program.js";
import { topologyOf } from "../topology/families.js";
import { DeviceField, type Kernel } from "./field.js";
import { STRIP, SWEEP, spanOf } from "./layout.js";
import { type Pace, sweepOperationsOf, timeOf, UNTIMED } from "./pace.js";

/** Each trial is four times the last: first by its field, and then by its sweeps. */
const SIDES = [256, 512, 1024, 2048, 4096];
const SWEEPS = [4, 16, 64, 256, 1024];
/** A trial counts once it has lasted this long, and several times the latency. */
const LONG_ENOUGH = 40e6;
const LATENCIES = 4;

/** Whether the device and the processor agree on small soups, which have several workgroups and ragged edges. */
export function* agrees(kernel: Kernel, programs: ProgramSource): Pausing<boolean> {
  for (const boundary of ["toroidal", "walled"] as const) {
    const soup = new Field(topologyOf(boundary, STRIP + 7, spanOf(kernel) + 5), programs);
    fillAtRandom(soup, programs.rule.states);
    const twin = soup.clone();
    const onDevice = new DeviceField(kernel, twin.share(), UNTIMED);
    try {
      yield* onDevice.load(twin.share());
      // Under some rules, a soup dies in its first few generations.
      for (const generations of [1, SWEEP + 2]) {
        yield* twin.share().adopt(onDevice.homes, yield* waitFor(onDevice.cellsAfter(generations)));
        yield* soup.advanceUntil({ left: BigInt(generations), slice: SHORT_SLICE }, 0n);
        if (!soup.sameCells(twin)) return false;
      }
    } finally {
      onDevice.destroy();
    }
  }
  return true;
}

/** States 0 and 1 are the most common, since most rules count only those. */
function fillAtRandom(field: Field, states: number): void {
  const random = seededRandom();
  field.fill(field.layout.width, field.layout.height, ({ bytes, scratch }, { width, height }) => {
    for (let at = 0; at < width * height; at++) bytes[scratch + at] = random() * (random() < 0.5 ? 2 : states);
  });
}

/** A shader's speed does not depend on the cells, so it is timed on empty fields. */
export async function paceOf(kernel: Kernel, programs: ProgramSource): Promise<Pace> {
  const trials = [...SIDES.map((side) => [side, 1]), ...SWEEPS.map((sweeps) => [Math.max(...SIDES), sweeps])];
  let pace = { ...UNTIMED, latency: kernel.device.latency };
  for (const [side, sweeps] of trials) {
    const grid = topologyOf("toroidal", side, side);
    const onDevice = new DeviceField(kernel, { grid, lines: side / BANDS, programs }, pace);
    const trial = (): Promise<number> => timeOf(() => onDevice.advance(sweeps * SWEEP));
    const enough = Math.max(LONG_ENOUGH, LATENCIES * pace.latency);
    try {
      await onDevice.allocate();
      let time = await trial();
      // It may have been the event loop that was slow.
      if (time > enough) time = Math.min(time, await trial());
      pace = { latency: Math.min(pace.latency, time), operation: time / (sweeps * sweepOperationsOf(grid, kernel)) };
      if (time > enough) break;
    } finally {
      onDevice.destroy();
    }
  }
  return pace;
}
