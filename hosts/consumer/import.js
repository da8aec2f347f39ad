import * as library from "wasm-life";
import * as render from "wasm-life/render";
import { probe } from "./probe.js";

console.log(JSON.stringify(await probe(library, render)));
