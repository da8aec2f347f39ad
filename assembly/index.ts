// All that JavaScript can call or read. One instance holds one board at a time.
export * from "./field/cells";
export { fieldCells, fieldEnd, fieldInit, fieldLines, fieldPitch } from "./field/layout";
export * from "./field/measure";
export * from "./field/step";
export * from "./field/strips";
export * from "./graph";
export * from "./hashlife/collect";
export { COUNTED_LEVEL, nodeFromBitmap, nodePopulation, nodeToBitmap } from "./hashlife/leaves";
export { nodesBudgetLeft, nodesMargin, nodesStep } from "./hashlife/step";
export {
  BYTES_PER_NODE,
  join as nodeJoin,
  NODES_FIXED_BYTES,
  nodesCount,
  nodesKinds,
  nodesRebuild,
  nodesReset,
  nodesResize,
  nodesRoom,
  nodesTop,
  UNKNOWN,
} from "./hashlife/store";
export * from "./input";
export { BLEND_ERASE, BLEND_OR, BLEND_XOR } from "./logic/bits";
export { PATCH, PATCH_PITCH, sumPatch } from "./logic/convolve";
export { programCounts } from "./logic/counts";
export { PROGRAM, useConway, useCounts, useDiagram, useWide } from "./logic/rule";
export { advanceBitmap } from "./logic/square-step";
export { BITMAP, OUTCOMES, SCRATCH, SCRATCH_BYTES, STATE } from "./memory-map";
export * from "./tiles/cells";
export {
  BYTES_PER_TILE,
  TILES_FIXED_BYTES,
  tilesCount,
  tilesEnd,
  tilesReset,
  tilesResize,
  tilesRoom,
  tilesSweep,
} from "./tiles/layout";
export * from "./tiles/step";
