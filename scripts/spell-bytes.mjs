// Bytes as printable ASCII, which survives every bundler and character set. src/wasm/compile.ts reads them back.
// Base64 spells a byte differently at each position, which hides repeats from gzip and costs a third more.
//
// Two steps here help gzip instead. The numbers of local variables are moved to the end, so that code which differs
// only in those repeats. Then one letter stands for each common phrase: a byte, or a few that go together, since gzip
// does not see that one byte foretells the next. A rare byte is written out, as a prefix and a digit.

/** Roughly by frequency in minified JavaScript, with which the text shares gzip's code tables. */
const LETTERS = "terniosalhufcdgwmpby(), .={;:0+[]?&#1>vx-2/!*AMkENTIRB3_SCOL46jPz8U^D5FWHG7XYqVZKJ9Q%@";
const FIRST_LETTER = 32;
/** The last three characters of ASCII, so that one comparison tells a prefix from a letter. */
const PREFIXES = "|}~";
/** A byte is its digit's code, plus 0, 1 or 2 times this, modulo 256. So the names of exports are in their own letters. */
const DIGIT_COUNT = 86;
const FIRST_DIGIT = 40;
/** More gain nothing, since their phrases would take the letters of common bytes. */
const MERGES = 64;
/** A phrase takes a letter, and hides some repeats. So a pair earns nothing unless it beats chance by this factor. */
const LEAST_ODDS = 4;
/** Phrases are numbered below this. The first 256 are the single bytes. */
const MOST_PHRASES = 512;
/** local.get, local.set and local.tee. */
const LOCAL_OPCODES = [0x20, 0x21, 0x22];

/**
 * Moves the byte after each of those to the end, last first. Nothing is parsed: data that looks the same is moved, and
 * moved back, all the same.
 * @param {Uint8Array} wasm It ends with the opcode `end`.
 */
function withLocalsLast(wasm) {
  const code = [];
  const locals = [];
  for (let at = 0; at < wasm.length; at++) {
    code.push(wasm[at]);
    if (LOCAL_OPCODES.includes(wasm[at])) locals.push(wasm[++at]);
  }
  return code.concat(locals.reverse());
}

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
    // The last four phrases as one number, of which the pair is the middle two.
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
    const odds = (count * pairs.length) / (firsts[pair[0]] * seconds[pair[1]]);
    const saving = count * Math.log2(odds / LEAST_ODDS);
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
 * @param {Uint8Array[]} modules
 * @returns {{ texts: string[], table: string, longest: number }} A text for each module; the phrase of each letter,
 * written out, in ASCII's order; and the most bytes in one.
 */
export function spell(modules) {
  /** @type {number[][]} */
  const halves = Array.from({ length: 256 }, () => []);
  let texts = modules.map(withLocalsLast);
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
  const longest = Math.max(...commonest.map((phrase) => inFull(phrase).length / 2));
  return { texts: texts.map((text) => text.map(inBrief).join("")), table: table.join(" "), longest };
}
