// The data of assembly/logic/list.ts.
import {
  ENTRY_BYTES,
  PAGE_HEADER_BYTES,
  PAGE_LENGTH,
  RECENT_BYTES,
  TEST_HEADER_BYTES,
} from "../../assembly/logic/sizes.js";
import { DATA } from "../../assembly/memory-map.js";
import { layersFor } from "../quadtree/bitmap.js";
import { ruleTooLarge } from "../rules/decision-tree/diagram.js";
import { upTo } from "../rules/lists.js";
import type { ListRule } from "../rules/rule.js";

/** Only a permuted table with many sets that overlap can reach it. */
const MAX_BYTES = 160_000_000;
/** Between a result that is remembered and one that is searched for, in levels of a tree. */
const STEPS = 16;

export interface RuleWords {
  /** For DATA. */
  readonly words: Int32Array;
  /** The work for a cell, in levels of a tree. */
  readonly steps: number;
}

/** The list starts at the word `first`. */
export function listWords({ states, transitions }: ListRule, first: number): RuleWords {
  const start = first + RECENT_BYTES / 4;
  // Junk may hold states that the rule lacks. They have room, and match nothing.
  const codes = 2 ** layersFor(states);
  const testWords = (TEST_HEADER_BYTES + 128 * codes) / 4;
  const entries = upTo(codes).map((): number[] => []);
  let end = start + 1 + codes;
  const pages = upTo(Math.ceil(transitions.length / PAGE_LENGTH)).map((index) => {
    const members = transitions.slice(index * PAGE_LENGTH, (index + 1) * PAGE_LENGTH);
    const depth = Math.max(...members.map(({ tests }) => tests.length));
    const page = end;
    end += PAGE_HEADER_BYTES / 4 + depth * testWords;
    if (4 * end > MAX_BYTES) throw ruleTooLarge(MAX_BYTES, "bytes");
    for (const [bit, { centre }] of members.entries()) {
      for (const state of centre) {
        const list = entries[state];
        if (list.at(-ENTRY_BYTES / 4) !== DATA + 4 * page) list.push(DATA + 4 * page, 0, 0, 0, 0);
        list[list.length - 4 + (bit >> 5)] |= 1 << bit;
      }
    }
    return { members, page, end };
  });

  const words = new Int32Array(entries.reduce((sum, { length }) => sum + length + 1, end));
  words[start] = 4 * testWords;
  for (const [state, list] of entries.entries()) {
    words[start + 1 + state] = DATA + 4 * end;
    words.set(list, end);
    end += list.length + 1;
  }
  for (const { members, page, end } of pages) {
    words[page + PAGE_LENGTH / 4] = DATA + 4 * end;
    for (const [bit, { tests, next }] of members.entries()) {
      words[page + (bit >> 2)] |= next << (8 * bit);
      for (const [index, { sets, least }] of tests.entries()) {
        const test = page + PAGE_HEADER_BYTES / 4 + index * testWords + (bit >> 5);
        // The allowed misses, and a fourth digit of 1 for having the test.
        for (let digit = 0; digit < 4; digit++) words[test + 4 * digit] |= (((16 - least) >> digit) & 1) << bit;
        for (const [near, set] of sets.entries()) {
          for (const state of set) words[test + TEST_HEADER_BYTES / 4 + 32 * state + 4 * near] |= 1 << bit;
        }
      }
    }
  }
  return { words, steps: STEPS };
}
