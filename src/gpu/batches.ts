// A driver's watchdog resets a device that is busy with one batch for two seconds. So work is cut into short batches,
// even in the middle of a pass.

/** Every device allows this many in a dispatch. */
const MOST_WORKGROUPS = 65_535;
export const MOST_DISPATCHES = 512;

export interface Extent {
  readonly workgroups: number;
  /** Of each workgroup. */
  readonly operations: number;
}

/** Some of the workgroups of a pass. */
export type Dispatch<Pass> = readonly [pass: Pass, first: number, count: number];

export function* batchesOf<Pass extends Extent>(
  passes: Iterable<Pass>,
  mostOperations: number,
): Generator<Dispatch<Pass>[]> {
  let batch: Dispatch<Pass>[] = [];
  let operations = 0;
  for (const pass of passes) {
    const most = Math.min(Math.ceil(mostOperations / pass.operations), MOST_WORKGROUPS);
    for (let first = 0; first < pass.workgroups; first += most) {
      const count = Math.min(most, pass.workgroups - first);
      if (batch.length === MOST_DISPATCHES || (operations && operations + count * pass.operations > mostOperations)) {
        yield batch;
        [batch, operations] = [[], 0];
      }
      batch.push([pass, first, count]);
      operations += count * pass.operations;
    }
  }
  yield batch;
}
