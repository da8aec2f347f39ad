import * as library from "wasm-life";
import * as render from "wasm-life/render";
import { probe } from "../probe.js";
import { report } from "../report.js";

report(probe(library, render));
