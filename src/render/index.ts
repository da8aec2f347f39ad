export { Aging, type AgingOptions } from "./aging.js";
export { type Context2D, draw } from "./draw.js";
export { toGIF } from "./gif.js";
export { toImageData } from "./image-data.js";
export { animate } from "./player/animate.js";
export type { AnimateOptions, Player } from "./player/types.js";
export { toPNG } from "./png.js";
export { toSVG } from "./svg.js";
export type { Drawable, GIFOptions, PictureOptions, Playable } from "./types.js";
