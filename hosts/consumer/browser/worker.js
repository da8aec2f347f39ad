import { probe } from "../probe.js";
import { library, render } from "./files.js";

probe(library, render).then(postMessage, (error) => postMessage({ failure: String(error) }));
