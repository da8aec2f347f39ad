import * as library from "wasm-life";
import "wasm-life/render";
import { refusals } from "./probe.js";

console.log(JSON.stringify(await refusals(library)));
