export { draw } from "./draw.js";
export { toImageData } from "./image-data.js";
export type { PictureOptions } from "./picture.js";
export { toSVG } from "./svg.js";
