import { element, isPressed, markChoice, onClick, setText } from "../dom.js";
import type { Simulation } from "../simulation.js";
import type { Stage } from "../view/stage.js";

export function connectToolbar(stage: Stage, simulation: Simulation): void {
  connectPlay(simulation);
  onClick("step", () => simulation.step());
  onClick("rewind", () => simulation.rewind());
  onClick("zoom-out", () => stage.zoom(-1));
  onClick("zoom-in", () => stage.zoom(1));
  onClick("fit", () => stage.fit());
  onClick("follow", () => stage.follow(!stage.isFollowing));
  onClick("trails", () => stage.showTrails(!isPressed("trails")));

  for (const [direction, verb, keys] of [
    ["undo", "Undo", "Ctrl+Z"],
    ["redo", "Redo", "Ctrl+Shift+Z"],
  ] as const) {
    onClick(direction, () => simulation.travel(direction));
    simulation.on("history", () => {
      const action = simulation.next(direction);
      const title = action ? `${verb} the ${action} (${keys})` : `Nothing to ${direction}`;
      Object.assign(element(direction, HTMLButtonElement), { disabled: !action, title });
    });
  }

  simulation.on("playback", () => setText("play", simulation.isPlaying ? "Pause" : "Play"));
  element("tool", HTMLFieldSetElement).addEventListener("change", () => markChoice("tool"));
}

/** The button does what it said when it was pressed, though the press may leave a box whose change pauses. */
function connectPlay(simulation: Simulation): void {
  const button = element("play", HTMLButtonElement);
  let wasPlaying = false;
  button.addEventListener("pointerdown", () => {
    wasPlaying = simulation.isPlaying;
  });
  button.addEventListener("click", ({ detail: clicks }) => {
    if (clicks ? wasPlaying : simulation.isPlaying) simulation.pause();
    else simulation.play();
  });
}
