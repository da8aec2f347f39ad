// What the other entries use of the library, so that they need no copy of it. Their source imports these modules as
// usual. The build reads the imports below, and has those entries take each name from index.js (scripts/build-plugins.ts).
import { hashlifeModule } from "../build/hashlife.js";
import { tilesModule } from "../build/tiles.js";
import {
  checkChoice,
  checkCount,
  checkOptions,
  checkRunOptions,
  checkSignal,
  describe,
  isIterable,
  kindOf,
  mismatch,
} from "./arguments.js";
import { cloneBoard, flattened, hasBoundaryCells } from "./board/convert.js";
import { advance, SHORT_SLICE } from "./board/run.js";
import { DEFAULT_MAX_MEMORY } from "./board/settings.js";
import { Plane } from "./engines/plane/plane.js";
import { errorOf, faultOf } from "./faults.js";
import { apgcodeOfCells, boxOfCells } from "./formats/apgcode/write.js";
import { unzipped } from "./formats/load.js";
import { decode } from "./formats/text.js";
import { contains, describeRect, NO_RECT, toNumbers } from "./geometry.js";
import { boardOf, Life, lifeOf } from "./life.js";
import { finish } from "./pausing.js";
import { programsOf } from "./programs/source.js";
import { copyBitmap, LEAF_SIZE, lowestBit } from "./quadtree/bitmap.js";
import { ShapeBuilder } from "./quadtree/builder.js";
import { combine } from "./quadtree/combine.js";
import { cellsIn, leavesOf } from "./quadtree/walk.js";
import { asIsotropic } from "./rules/birth-survival/isotropic.js";
import { readRuleFile, ruleFileName } from "./rules/files/rule-file.js";
import { ruleOn, ruleWithGrid } from "./rules/grid.js";
import { parseRule } from "./rules/parse.js";
import { hasAllSymmetries } from "./rules/symmetry.js";
import { findHost } from "./threads/host.js";
import { listen } from "./threads/listen.js";
import { Thread, threadsToSpare } from "./threads/pool.js";
import { sidesOf } from "./topology/frame.js";
import { finishAsync } from "./turns.js";
import { compile } from "./wasm/compile.js";
import { Tenant } from "./wasm/tenant.js";

/** Not for users: it changes with any release. A bundle that uses no other entry leaves it out. */
export const __internal = {
  advance,
  apgcodeOfCells,
  asIsotropic,
  boardOf,
  boxOfCells,
  cellsIn,
  checkChoice,
  checkCount,
  checkOptions,
  checkRunOptions,
  checkSignal,
  cloneBoard,
  combine,
  compile,
  contains,
  copyBitmap,
  decode,
  DEFAULT_MAX_MEMORY,
  describe,
  describeRect,
  findHost,
  errorOf,
  faultOf,
  finish,
  finishAsync,
  flattened,
  hasAllSymmetries,
  hasBoundaryCells,
  hashlifeModule,
  isIterable,
  kindOf,
  LEAF_SIZE,
  leavesOf,
  Life,
  lifeOf,
  listen,
  lowestBit,
  mismatch,
  NO_RECT,
  parseRule,
  Plane,
  programsOf,
  readRuleFile,
  ruleFileName,
  ruleOn,
  ruleWithGrid,
  ShapeBuilder,
  SHORT_SLICE,
  sidesOf,
  Tenant,
  Thread,
  threadsToSpare,
  tilesModule,
  toNumbers,
  unzipped,
};
