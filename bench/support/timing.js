/**
 * @template T
 * @param {() => T} work
 * @returns {[result: T, seconds: number]}
 */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return [result, (performance.now() - start) / 1000];
}

/**
 * @param {() => unknown} work
 * @returns {number}
 */
export function secondsOf(work) {
  return timed(work)[1];
}

/**
 * @param {() => Promise<unknown>} work
 * @returns {Promise<number>}
 */
export async function secondsUntil(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/**
 * @param {readonly number[]} values
 * @returns {number}
 */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * The median figure of each contender. They take turns, so that a busy moment on the machine touches them alike.
 * @param {number} rounds
 * @param {readonly (() => number | Promise<number>)[]} contenders
 * @returns {Promise<number[]>}
 */
export async function alternate(rounds, contenders) {
  /** @type {number[][]} */
  const figures = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of contenders.entries()) figures[index].push(await measure());
  }
  return figures.map(median);
}
