// The least of assembly/field that runs a torus or a bounded field, for bundles that count kilobytes.
export { fieldGet, fieldRead, fieldWrite, setCell as fieldSet } from "../field/cells";
export { fieldClearMargins } from "../field/ghosts";
export { fieldCells, fieldEnd, fieldInit, fieldSetEdges, markEdited as fieldOverwritten } from "../field/layout";
export { hashCells as fieldHash, wholeBox as fieldBox, wholePopulation as fieldPopulation } from "../field/measure";
export { fieldTakeWork, stepAll as fieldAdvance } from "../field/step";

/** Its presence sets `IS_MINI` in field/layout.ts, as a `#define` would. */
@global
// biome-ignore lint/correctness/noUnusedVariables: the compiler shows it to every file.
class MiniField {}
