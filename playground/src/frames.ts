// When to paint.

/** A long run works for at least this many milliseconds between two showings of its progress. */
const LEAST_REST = 100;
const REST_PER_PAINT_TIME = 4;

/** Makes a function that, however often it is called, does the work once in the next frame. */
export function oncePerFrame(work: () => void): () => void {
  let isRequested = false;
  return () => {
    if (isRequested) return;
    isRequested = true;
    requestAnimationFrame(() => {
      isRequested = false;
      work();
    });
  };
}

/** Makes a function that asks for a frame now and then: less often where frames are slow, so that a run gets on. */
export function paced(askForFrame: () => void): () => void {
  let dueAt = performance.now() + LEAST_REST;
  return () => {
    const askedAt = performance.now();
    if (askedAt < dueAt) return;
    dueAt = Number.POSITIVE_INFINITY;
    askForFrame();
    requestAnimationFrame(() => {
      const paintedAt = performance.now();
      dueAt = paintedAt + Math.max(REST_PER_PAINT_TIME * (paintedAt - askedAt), LEAST_REST);
    });
  };
}
