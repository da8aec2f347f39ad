import { showClassics } from "./panels/classics.js";
import { showFigures } from "./panels/figures.js";
import { connectFiles } from "./panels/files.js";
import { connectNotice, showError } from "./panels/notice.js";
import { showPlot } from "./panels/plot.js";
import { connectRules } from "./panels/rules.js";
import { connectToolbar } from "./panels/toolbar.js";
import { connectWorld } from "./panels/world.js";
import { Simulation } from "./simulation.js";
import { connectKeyboard } from "./view/keyboard.js";
import { connectPointers } from "./view/pointers.js";
import { Stage } from "./view/stage.js";

function start(): void {
  const simulation = new Simulation(showError);
  const stage = new Stage(simulation);
  connectNotice(simulation);
  connectPointers(stage, simulation);
  connectKeyboard(stage, simulation);
  connectToolbar(stage, simulation);
  connectRules(simulation);
  connectWorld(simulation);
  connectFiles(simulation);
  showFigures(simulation);
  showPlot(simulation);
  showClassics(simulation);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) simulation.play();
}

try {
  start();
} catch (error) {
  // Such as a browser with WebAssembly turned off.
  showError(error);
}
