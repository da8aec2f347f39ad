export { BITMAP, SCRATCH, SCRATCH_BYTES, STATE } from "./memory-map";
