// The tiles module.
export { BLEND_ERASE, BLEND_OR, BLEND_XOR } from "../logic/bits";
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
