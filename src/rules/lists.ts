/** 0, 1, … up to but not including `length`. */
export function upTo(length: number): number[] {
  return Array.from({ length }, (_, at) => at);
}

/** A list turned in each of `count` equal steps, starting with none. */
export function rotations<T>(list: readonly T[], count: number): T[][] {
  return upTo(count).map((turn) => list.map((_, at) => list[(at + (turn * list.length) / count) % list.length]));
}

/** A ring of neighbours seen in a mirror that goes through the first. */
export function reflected<T>([first, ...rest]: readonly T[]): T[] {
  return [first, ...rest.reverse()];
}

/** A function that finds its result for each argument only once. `find` may call it in turn. */
export function remembering<K, V>(find: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = find(key);
      known.set(key, value);
    }
    return value;
  };
}

/** The numbers below `length`, in groups that have the same key. Both are in order of first appearance. */
export function groupsOf(length: number, keyOf: (index: number) => unknown): number[][] {
  const groups: number[][] = [];
  const groupOf = remembering((_: unknown) => groups[groups.push([]) - 1]);
  for (let index = 0; index < length; index++) groupOf(keyOf(index)).push(index);
  return groups;
}
