export * as library from "wasm-life";
export * as census from "wasm-life/census";
export * as gpu from "wasm-life/gpu";
export * as inspect from "wasm-life/inspect";
export * as mini from "wasm-life/mini";
export * as render from "wasm-life/render";
