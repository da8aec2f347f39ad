// Random rules of every family, as text or specs, made without the library.
import fc from "fast-check";

export const VON_NEUMANN = [
  [0, 1, 0],
  [1, 0, 1],
  [0, 1, 0],
];

export const HEXAGONAL = [
  [1, 1, 0],
  [1, 0, 1],
  [0, 1, 1],
];

export const LIFE_MAP = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

/** Hensel's letters for each count from 0 to 8. */
export const LETTERS = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", ""];

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

export const square = (side, weightAt) =>
  range(-(side >> 1), side >> 1).map((dy, _, offsets) => offsets.map((dx) => weightAt(dx, dy)));

export function mapOf(table) {
  const bytes = range(0, 63).map((at) => Number.parseInt(table.slice(at * 8, at * 8 + 8).join(""), 2));
  return `MAP${Buffer.from(bytes).toString("base64").replace("==", "")}`;
}

const spelled = (birth, survival) =>
  fc
    .tuple(birth, survival)
    .chain(([b, s]) => fc.constantFrom(`B${b}/S${s}`, `b${b}s${s}`, `S${s}/B${b}`, `${s}/${b}`, `B${b}/${s}`));

const digits = (first, last) => fc.shuffledSubarray(range(first, last)).map((counts) => counts.join(""));

const totalistic = (size, suffix) => spelled(digits(1, size), digits(0, size)).map((rule) => rule + suffix);

function term(count) {
  const letters = fc.shuffledSubarray([...LETTERS[count]]);
  return fc.tuple(fc.constantFrom("", "-"), letters).map(([sign, chosen]) => count + sign + chosen.join(""));
}

const terms = (counts) => counts.chain((chosen) => fc.tuple(...chosen.map(term))).map((all) => all.join(""));

const repeatedTerms = terms(fc.array(fc.integer({ min: 1, max: 8 }), { maxLength: 8 }));

/** Isotropic rules that may give a count more than once. */
export const REPETITIVE_RULES = spelled(repeatedTerms, repeatedTerms);

/** A table of 512 entries that starts with `first`. */
export const tables = (first) =>
  fc.array(fc.constantFrom(0, 1), { minLength: 511, maxLength: 511 }).map((rest) => [first, ...rest]);

/** Rule strings that Golly 3.3 runs too, in assorted spellings. None has birth on 0. */
export const FAMILIES = {
  Moore: totalistic(8, ""),
  "von Neumann": totalistic(4, "V"),
  hexagonal: totalistic(6, "h"),
  isotropic: spelled(terms(fc.shuffledSubarray(range(1, 8))), terms(fc.shuffledSubarray(range(0, 8)))),
  MAP: tables(0).map(mapOf),
};

/** A spec with a lopsided kernel, whose counts are about half of those from `leastBirth` to the greatest sum. */
export function kernelSpecs({ sides = [1, 3, 5, 7, 15], leastBirth = 0 } = {}) {
  const weightRanges = fc.constantFrom([0, 1], [-1, 2], [-7, 7], [-127, 127], [100, 127]);
  return fc.tuple(fc.constantFrom(...sides), weightRanges).chain(([side, [min, max]]) => {
    const sized = { minLength: side, maxLength: side };
    const kernels = fc.array(fc.array(fc.integer({ min, max }), sized), sized);
    const stripes = fc.integer({ min: 1, max: 5 });
    return fc.tuple(kernels, stripes, stripes).map(([kernel, birthStripe, survivalStripe]) => {
      const most = kernel.flat().reduce((sum, weight) => sum + Math.max(weight, 0), 0);
      return {
        birth: range(leastBirth, most).filter((count) => count % (2 * birthStripe) < birthStripe),
        survival: range(0, most).filter((count) => count % (2 * survivalStripe) >= survivalStripe),
        kernel,
      };
    });
  });
}
