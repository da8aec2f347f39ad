// The field module. It has every export of assembly/minifield, with the same meaning.
export { BLEND_ERASE, BLEND_OR, BLEND_XOR } from "../logic/bits";
export * from "./advance";
export * from "./areas";
export { fieldBitmap, fieldBlend } from "./bitmaps";
export { fieldGet, fieldRead, fieldWrite } from "./cells";
export { fieldClearMargins } from "./ghosts";
export { fieldJoins } from "./joins";
export { fieldCells, fieldEnd, fieldInit, fieldSetEdges } from "./layout";
export { fieldCount } from "./measure";
export { fieldShrinkRow } from "./shrink";
export { fieldActivity, fieldHash, fieldOverwritten, fieldSample, fieldSet } from "./sleep";
export { fieldIsSwept, fieldTakeWork } from "./step";
// Exported only so that they stay functions. V8 optimises a function for its next call, never while it runs.
export { stepAnyZone, stepZone } from "./step-zone";
export { talliedBox as fieldBox, talliedPopulation as fieldPopulation } from "./tallies";
