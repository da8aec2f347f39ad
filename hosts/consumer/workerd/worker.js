import * as library from "wasm-life";
import * as render from "wasm-life/render";
import { probe, refusals } from "../probe.js";

export default {
  async fetch({ url }) {
    return Response.json(await (url.endsWith("/refusals") ? refusals(library) : probe(library, render)));
  },
};
