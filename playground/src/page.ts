import { mayAutoplay } from "../../src/render/player/loop.js";
import { CLASSICS, lifeOf } from "./classics.js";
import { showCaption } from "./panels/caption.js";
import { connectCensus } from "./panels/census.js";
import { showClassics } from "./panels/classics.js";
import { showFigures } from "./panels/figures.js";
import { connectGIF } from "./panels/gif.js";
import { connectLoss } from "./panels/loss.js";
import { connectNotice, showError } from "./panels/notice.js";
import { boardInAddress, connectOpening, forgetLink } from "./panels/open.js";
import { showPlot } from "./panels/plot.js";
import { connectReload, restoreTab } from "./panels/reload.js";
import { connectRules } from "./panels/rules.js";
import { connectSaving } from "./panels/save.js";
import { connectSpeed } from "./panels/speed.js";
import { showStates } from "./panels/states.js";
import { connectToolbar } from "./panels/toolbar.js";
import { connectWorld } from "./panels/world.js";
import { refusing } from "./refusals.js";
import { Simulation } from "./simulation.js";
import { releaseFocusAfterClicks } from "./view/focus.js";
import { connectKeyboard } from "./view/keyboard.js";
import { revealChanges } from "./view/reveal.js";
import { connectShield } from "./view/shield.js";
import { Stage } from "./view/stage.js";
import { connectTools } from "./view/tools.js";

const UNSUPPORTED =
  "This browser cannot run the playground, which needs WebAssembly. Update it, or let this site out of its lockdown mode.";

async function start(): Promise<void> {
  const kept = restoreTab();
  let refusal: unknown;
  const given = await boardInAddress().catch((error) => {
    refusal = error;
  });
  const named = given ?? (kept && (refusal || kept.isReturn) ? kept.life : lifeOf(CLASSICS[0]));
  // The board that is not shown is one Undo away.
  const [behind, shown] = kept?.isReturn ? [named, kept.life] : [kept?.life ?? named, named];
  const simulation = new Simulation(behind, showError);
  const stage = new Stage(simulation);
  releaseFocusAfterClicks();
  connectShield();
  revealChanges(simulation);
  connectTools(stage, simulation);
  connectKeyboard(stage, simulation);
  connectToolbar(stage, simulation);
  connectSpeed(simulation);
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
  connectLoss(simulation);
  await simulation.load(
    kept?.isReturn ? "changes from before the page was left" : "opening of this address",
    () => shown,
  );
  connectReload(simulation);
  if (shown !== given) forgetLink();
  simulation.on("history", forgetLink);
  if (refusal) showError(refusal);
  else if (!given && !kept?.isReturn && mayAutoplay()) simulation.play();
}

refusing({ other: UNSUPPORTED }, start).catch(showError);
