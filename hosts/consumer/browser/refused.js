import { refusals } from "../probe.js";
import { report } from "../report.js";
import { library } from "./files.js";

report(refusals(library).then((messages) => ({ messages })));
