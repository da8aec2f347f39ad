export { census, censusAsync } from "./census.js";
export { mergeSearches } from "./merge.js";
export { searchSoups } from "./search.js";
export { soup } from "./soup.js";
export type * from "./types.js";
