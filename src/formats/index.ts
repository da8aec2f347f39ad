export { loadText } from "./load.js";
export { writeMacrocell } from "./macrocell/write.js";
export { writePlaintext } from "./plaintext/write.js";
export { readPattern } from "./read.js";
export { writeRLE } from "./rle/write.js";
