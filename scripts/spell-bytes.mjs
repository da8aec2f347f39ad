// Bytes as printable ASCII, which survives every bundler and character set. src/wasm/compile.ts reads them back.
// Base64 spells a byte differently at each position, which hides repeats from gzip and costs a third more.
//
// Here one letter stands for a common phrase: a byte, or a few that go together, such as an opcode and its operand.
// gzip does not see for itself that one byte foretells the next. A rare byte is written out, as a prefix and a digit.

/** Roughly by frequency in minified JavaScript, with which the text shares gzip's code tables. */
const LETTERS = "terniosalhufcdgwmpby(), .={;:0+[]?&#1>vx-2/!*AMkENTIRB3_SCOL46jPz8U^D5FWHG7XYqVZKJ9Q%@";
const FIRST_LETTER = 32;
/** The last three characters of ASCII, so that one comparison tells a prefix from a letter. */
const PREFIXES = "|}~";
/** A byte is its digit's code, plus 0, 1 or 2 times this, modulo 256. So the names of exports are in their own letters. */
const DIGIT_COUNT = 86;
const FIRST_DIGIT = 40;
/** More than this gain nothing, since their phrases take the letters of common bytes. */
const MERGES = 64;
/** Phrases are numbered below this. The first 256 are the single bytes. */
const MOST_PHRASES = 512;

/** @param {number} byte */
function writtenOut(byte) {
  const place = (byte - FIRST_DIGIT) & 255;
  return PREFIXES[Math.floor(place / DIGIT_COUNT)] + String.fromCharCode(FIRST_DIGIT + (place % DIGIT_COUNT));
}

/**
 * Each pair of neighbours, but only once for each setting in which it stands, since gzip takes care of the repeats.
 * @param {number[][]} texts
 */
function freshPairs(texts) {
  const pairs = [];
  for (const text of texts) {
    const seen = new Set();
    let setting = 0;
    for (const [at, phrase] of text.entries()) {
      setting = (setting % MOST_PHRASES ** 3) * MOST_PHRASES + phrase;
      if (at >= 2 && !seen.has(setting)) pairs.push([text[at - 2], text[at - 1]]);
      seen.add(setting);
    }
  }
  return pairs;
}

/**
 * The pair that saves the most bits as one phrase: it is common, and commoner than chance would make it.
 * @param {number[][]} pairs
 */
function bestPair(pairs) {
  const [firsts, seconds] = [new Uint32Array(MOST_PHRASES), new Uint32Array(MOST_PHRASES)];
  const together = new Uint32Array(MOST_PHRASES ** 2);
  for (const [first, second] of pairs) {
    firsts[first]++;
    seconds[second]++;
    together[first * MOST_PHRASES + second]++;
  }
  let best = { pair: pairs[0], saving: 0 };
  for (const pair of pairs) {
    const count = together[pair[0] * MOST_PHRASES + pair[1]];
    const saving = count * Math.log2((count * pairs.length) / (firsts[pair[0]] * seconds[pair[1]]));
    if (saving > best.saving) best = { pair, saving };
  }
  return best.pair;
}

/**
 * @param {number[]} text
 * @param {number[]} pair
 * @param {number} phrase What replaces the pair.
 */
function merged(text, [first, second], phrase) {
  const result = [];
  for (let at = 0; at < text.length; at++) {
    const isPair = text[at] === first && text[at + 1] === second;
    result.push(isPair ? phrase : text[at]);
    if (isPair) at++;
  }
  return result;
}

/**
 * Finds phrases by byte pair encoding, and gives the letters to the commonest.
 * @param {Uint8Array[]} files
 * @returns {{ texts: string[], table: string }} The table has each letter's phrase, written out, in ASCII's order.
 */
export function spell(files) {
  /** @type {number[][]} */
  const halves = Array.from({ length: 256 }, () => []);
  let texts = files.map((bytes) => [...bytes]);
  for (let done = 0; done < MERGES; done++) {
    const pair = bestPair(freshPairs(texts));
    texts = texts.map((text) => merged(text, pair, halves.length));
    halves.push(pair);
  }

  const counts = new Uint32Array(halves.length);
  for (const [phrase] of freshPairs(texts)) counts[phrase]++;
  const commonest = [...counts.keys()].sort((one, other) => counts[other] - counts[one]).slice(0, LETTERS.length);
  /** @type {(phrase: number) => string} */
  const inFull = (phrase) => (phrase < 256 ? writtenOut(phrase) : halves[phrase].map(inFull).join(""));
  /** @type {(phrase: number) => string} */
  const inBrief = (phrase) =>
    LETTERS[commonest.indexOf(phrase)] ?? (phrase < 256 ? writtenOut(phrase) : halves[phrase].map(inBrief).join(""));

  const table = [];
  for (const [rank, phrase] of commonest.entries()) table[LETTERS.charCodeAt(rank) - FIRST_LETTER] = inFull(phrase);
  return { texts: texts.map((text) => text.map(inBrief).join("")), table: table.join(" ") };
}
