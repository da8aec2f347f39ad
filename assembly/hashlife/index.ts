// The HashLife module.

export { nodeFromBitmap, nodeToBitmap } from "./bricks";
export * from "./collect";
export * from "./measure";
export {
  nodesBrickSteps,
  nodesBudgetLeft,
  nodesForgetFrames,
  nodesFramesEnd,
  nodesFramesStart,
  nodesMargin,
  nodesSetPrices,
  nodesStep,
  ODD_STEP,
} from "./step";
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
} from "./store";
