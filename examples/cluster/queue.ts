// What the coordinator and the workers share.
import type { SearchOptions } from "wasm-life/census";

export const QUEUE = "soups";
export const connection = { url: process.env.REDIS_URL ?? "redis://127.0.0.1:6379" };

/** A job is one range of a search, and its value is that range's `SearchResult`. */
export type Range = Required<Pick<SearchOptions, "seed" | "rule" | "symmetry" | "start" | "count">>;
