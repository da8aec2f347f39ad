// A bundler must keep this import, though nothing is taken from it.
import "wasm-life/element";
import * as entries from "../entries.js";
import { probe } from "../probe.js";
import { report } from "../report.js";
import { probeElement } from "./element.js";

report(probeElement(entries.render.animate).then(() => probe(entries)));
