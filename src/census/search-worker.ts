// The script of a worker that searches soups. The build turns it into text.
import { censusModule } from "../../build/census.js";
import { hashlifeModule } from "../../build/hashlife.js";
import { tilesModule } from "../../build/tiles.js";
import { finish } from "../pausing.js";
import { fixedSource, type Loop, type Program } from "../programs/program.js";
import { listen } from "../threads/listen.js";
import type { Programs, SearchJob, SearchMessage } from "./search-messages.js";
import { Searcher } from "./searcher.js";

declare const parentPort: MessagePort;

let programs: Programs;
/** Kept for the next search, with the objects that it has named. */
let latest: { table: string; searcher: Searcher } | undefined;

function programFor(loop: Loop): Program {
  return loop === "bricks" ? programs.bricks : programs.squares;
}

listen(parentPort, ({ rule, modules, programs: first, port }: SearchJob) => {
  censusModule.compiled ??= modules.census;
  tilesModule.compiled ??= modules.tiles;
  hashlifeModule.compiled ??= modules.hashlife;
  programs = first;
  const table = rule.table.join("");
  if (latest?.table !== table) {
    latest = { table, searcher: new Searcher(rule, { ...fixedSource(rule, first.squares), program: programFor }) };
  }
  const { searcher } = latest;
  listen(port, (message: SearchMessage) => {
    if ("seed" in message) port.postMessage(finish(searcher.search(message)));
    else programs = message;
  });
  port.postMessage(null);
});
