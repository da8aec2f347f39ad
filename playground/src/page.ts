import { CLASSICS, lifeOf } from "./classics.js";
import { showCaption } from "./panels/caption.js";
import { connectCensus } from "./panels/census.js";
import { showClassics } from "./panels/classics.js";
import { showFigures } from "./panels/figures.js";
import { connectGIF } from "./panels/gif.js";
import { connectNotice, showError } from "./panels/notice.js";
import { boardInAddress, connectOpening, forgetStaleLink } from "./panels/open.js";
import { showPlot } from "./panels/plot.js";
import { connectReload, keptBoard } from "./panels/reload.js";
import { connectRules } from "./panels/rules.js";
import { connectSaving } from "./panels/save.js";
import { showStates } from "./panels/states.js";
import { connectToolbar } from "./panels/toolbar.js";
import { connectWorld } from "./panels/world.js";
import { Simulation } from "./simulation.js";
import { releaseFocusAfterClicks } from "./view/focus.js";
import { connectKeyboard } from "./view/keyboard.js";
import { Stage } from "./view/stage.js";
import { connectTools } from "./view/tools.js";

async function start(): Promise<void> {
  const kept = keptBoard();
  let isRefused = false;
  const given = await boardInAddress().catch((error) => {
    isRefused = true;
    showError(error);
  });
  const simulation = new Simulation(given ?? lifeOf(CLASSICS[0]), showError);
  const stage = new Stage(simulation);
  releaseFocusAfterClicks();
  connectTools(stage, simulation);
  connectKeyboard(stage, simulation);
  connectToolbar(stage, simulation);
  connectGIF(stage, simulation);
  connectRules(simulation);
  connectWorld(simulation);
  connectOpening(simulation);
  connectSaving(simulation);
  connectCensus(simulation);
  showCaption(simulation);
  showFigures(simulation);
  showPlot(simulation);
  showStates(simulation);
  showClassics(simulation);
  simulation.announce();
  connectNotice(simulation);
  forgetStaleLink(simulation);
  connectReload(simulation);
  // As a change, so that Undo gives the board that the address names.
  if (kept) await simulation.load("return to the board from before the reload", () => kept);
  else if (!given && !isRefused && !matchMedia("(prefers-reduced-motion: reduce)").matches) simulation.play();
}

// It fails in a browser with WebAssembly turned off.
start().catch(showError);
