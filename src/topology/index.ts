export { BOUNDARIES, resized, topologyOf } from "./families.js";
export { parseSuffix } from "./suffix.js";
export type { Topology } from "./topology.js";
export { torus } from "./torus.js";
