// A board as plain data. People keep this data, so every later release must read version 1 as it is described here.
//
// `cells` lists the distinct nodes of a quadtree that is centred on the origin. Each comes after the nodes that it
// uses, so the last is the root; a board with no live cells has none.
//
//   A leaf   32 × 32 cells in base64. The bytes are the layers of a Bitmap, four to a row, lowest bit leftmost.
//            A byte of 0 is followed by the count of further zeros, and zeros at the end are left out.
//   A fork   Four links between commas, for the quadrants NW, NE, SW and SE. An empty quadrant has an empty link.
//   A link   The index of a node, after a letter from a to d for each level between that has only that quadrant.
//
// So a lone leaf costs a character a level, a dense field about 1.4 bits a cell, and a repeated square nothing.
// The same cells always give the same list, whichever engine holds them, which is what makes deep equality work:
// nodes are numbered depth first, only the root may have a single link, and the root is as small as it can be.
import type { PatternInfo } from "../../types.js";

export type SavedBoard = {
  format: typeof FORMAT;
  version: number;
  /** The canonical string, or the text of a rule file. */
  rule: string;
  /** A rule's suffix without its colon, or "" for the plane. */
  grid: string;
  /** In decimal. */
  generation: string;
  info: PatternInfo;
  cells: string[];
};

/** It is also the name of the one property that a `Life` has of its own. No subclass is likely to use it. */
export const FORMAT = "wasm-life";
export const VERSION = 1;
export const QUADRANT_LETTERS = "abcd";
export const MAX_NODES = 0x80_0000;
