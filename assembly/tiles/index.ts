// The tiles module.
export { BLEND_ERASE, BLEND_OR, BLEND_XOR } from "../logic/bits";
// Exported only so that it stays a function, which V8 can optimise in the middle of a run.
export { stepBatch } from "./batch";
export {
  tilesAdd,
  tilesBitmap,
  tilesBlend,
  tilesFlip,
  tilesGet,
  tilesHas,
  tilesRead,
  tilesX,
  tilesY,
} from "./cells";
export {
  TILES_FIXED_BYTES,
  tilesCount,
  tilesEnd,
  tilesReset,
  tilesResize,
  tilesRoom,
  tilesSweep,
  tilesUnitBytes,
} from "./layout";
export { tilesBox, tilesPopulation } from "./measure";
export * from "./step";
