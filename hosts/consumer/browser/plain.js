import { probe } from "../probe.js";
import { report } from "../report.js";
import { library, render } from "./files.js";

report(probe(library, render));
