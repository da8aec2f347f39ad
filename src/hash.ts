// Mixing bits: a quick hash of words, the comparison that proves a match, and repeatable random numbers.

/** Multiplying by an odd number carries each bit upward, and shifting brings it back down. */
export function mix(hash: number, word: number): number {
  const once = Math.imul(hash ^ word, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 13);
}

export function hashWords(words: Int32Array): number {
  let hash = 0;
  for (let at = 0; at < words.length; at++) hash = mix(hash, words[at]);
  return hash;
}

/** Compares the first words of two arrays, by default as many as the first has. */
export function sameWords(one: Int32Array, other: Int32Array, count = one.length): boolean {
  for (let at = 0; at < count; at++) if (one[at] !== other[at]) return false;
  return true;
}

/** Numbers from 0 up to 1, the same on every host: Park and Miller's generator. */
export function seededRandom(): () => number {
  let seed = 1;
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}
