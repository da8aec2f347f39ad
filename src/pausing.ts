// A long job is a generator, so one piece of code serves both the call that returns at once and the call that is async.

/** The work done since the last pause, in units of about a nanosecond, or a promise that the job must wait for. */
export type Pause = number | Promise<unknown>;

/** A job that pauses now and then. It may be left at any pause, by `return`. */
export type Pausing<Result = void> = Generator<Pause, Result>;

/** Does a job with no pause. It must be one that never waits. `finishAsync`, in turns.ts, does any job. */
export function finish<Result>(job: Pausing<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** A job's way to `await`. A rejection is thrown inside the job. */
export function* waitFor<Result>(promise: Promise<Result>): Pausing<Result> {
  let outcome!: PromiseSettledResult<Result>;
  yield Promise.allSettled([promise]).then((outcomes) => {
    [outcome] = outcomes;
  });
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}
