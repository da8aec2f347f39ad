// What the other entries use of the library, so that they need no copy of it. Their source imports these modules as
// usual. The build reads the imports below, and has those entries take each name from index.js (scripts/build-plugins.ts).
import { hashlifeModule } from "../build/hashlife.js";
import { tilesModule } from "../build/tiles.js";
import {
  checkChoice,
  checkCount,
  checkFlag,
  checkOptions,
  checkRunOptions,
  checkSignal,
  describe,
  isIterable,
  kindOf,
  mismatch,
} from "./arguments.js";
import { checkSafeCoordinates, readState } from "./board/cells.js";
import { boardFromPattern, cloneBoard, flattened, hasBoundaryCells } from "./board/convert.js";
import { decodeRows } from "./board/drawing.js";
import { checkStates } from "./board/fit.js";
import { stampOfBoard, stampOfRows } from "./board/place.js";
import { advance, SHORT_SLICE } from "./board/run.js";
import { DEFAULT_MAX_MEMORY } from "./board/settings.js";
import { overturnedLap, TRIANGLE_MOVES } from "./board/triangles.js";
import { Field } from "./engines/field/field.js";
import { Plane } from "./engines/plane/plane.js";
import { errorOf, faultOf } from "./faults.js";
import { apgcodeOfCells, boxOfCells } from "./formats/apgcode/write.js";
import { unzipped } from "./formats/load.js";
import { decode } from "./formats/text.js";
import { contains, describeRect, NO_RECT, toNumbers } from "./geometry.js";
import { boardOf, Life, lifeOf } from "./life.js";
import { finish, waitFor } from "./pausing.js";
import { LOOP_PRICE, SEARCH_PRICE } from "./programs/compiled.js";
import { programsOf } from "./programs/source.js";
import { copyBitmap, LEAF_SIZE, lowestBit } from "./quadtree/bitmap.js";
import { ShapeBuilder } from "./quadtree/builder.js";
import { combine } from "./quadtree/combine.js";
import { cellsIn, leavesOf } from "./quadtree/walk.js";
import { asIsotropic } from "./rules/birth-survival/isotropic.js";
import { readRuleFile, ruleFileName } from "./rules/files/rule-file.js";
import { ruleOn, ruleWithGrid } from "./rules/grid.js";
import { parseRule } from "./rules/parse.js";
import { hasAllSymmetries, mirror, transpose } from "./rules/symmetry.js";
import { workersOf } from "./threads/group.js";
import { findHost } from "./threads/host.js";
import { listen } from "./threads/listen.js";
import { Thread, threadsToSpare } from "./threads/pool.js";
import { topologyOf } from "./topology/families.js";
import { frameOf, sidesOf } from "./topology/frame.js";
import { finishAsync } from "./turns.js";
import { compile } from "./wasm/compile.js";
import { Tenant } from "./wasm/tenant.js";

/** Not for users: it changes with any release. A bundle that uses no other entry leaves it out. */
export const __internal = {
  advance,
  apgcodeOfCells,
  asIsotropic,
  boardFromPattern,
  boardOf,
  boxOfCells,
  cellsIn,
  checkChoice,
  checkCount,
  checkFlag,
  checkOptions,
  checkRunOptions,
  checkSafeCoordinates,
  checkSignal,
  checkStates,
  cloneBoard,
  combine,
  compile,
  contains,
  copyBitmap,
  decode,
  decodeRows,
  DEFAULT_MAX_MEMORY,
  describe,
  describeRect,
  Field,
  findHost,
  errorOf,
  faultOf,
  finish,
  finishAsync,
  flattened,
  frameOf,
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
  LOOP_PRICE,
  lowestBit,
  mirror,
  mismatch,
  NO_RECT,
  overturnedLap,
  parseRule,
  Plane,
  programsOf,
  readRuleFile,
  readState,
  ruleFileName,
  ruleOn,
  ruleWithGrid,
  SEARCH_PRICE,
  ShapeBuilder,
  SHORT_SLICE,
  sidesOf,
  stampOfBoard,
  stampOfRows,
  Tenant,
  Thread,
  threadsToSpare,
  tilesModule,
  toNumbers,
  topologyOf,
  transpose,
  TRIANGLE_MOVES,
  unzipped,
  waitFor,
  workersOf,
};
