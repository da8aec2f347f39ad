import "../node_modules/wasm-life/dist/element.js";
import { animate } from "../node_modules/wasm-life/dist/render.js";
import { report } from "../report.js";
import { probeElement } from "./element.js";

report(probeElement(animate));
