import { Life } from "wasm-life";

console.log(new Life([[1, 1, 1]], { boundary: "unbounded" }).step().height);
