import { element, onClick, setText } from "../dom.js";
import type { Simulation } from "../simulation.js";
import { SPEEDS } from "../speeds.js";
import type { Stage } from "../view/stage.js";

export function connectToolbar(stage: Stage, simulation: Simulation): void {
  onClick("play", () => simulation.togglePlay());
  onClick("step", () => simulation.step());
  onClick("rewind", () => simulation.rewind());
  onClick("zoom-out", () => stage.zoom(-1));
  onClick("zoom-in", () => stage.zoom(1));
  onClick("fit", () => stage.fit());
  onClick("follow", () => {
    stage.isFollowing = !stage.isFollowing;
  });

  const slider = element("speed", HTMLInputElement);
  slider.max = String(SPEEDS.length - 1);
  slider.addEventListener("input", () => {
    simulation.speed = slider.valueAsNumber;
  });

  const showPlayback = (): void => {
    const { label } = SPEEDS[simulation.speed];
    slider.valueAsNumber = simulation.speed;
    slider.setAttribute("aria-valuetext", label);
    setText("speed-label", label);
    setText("play", simulation.isPlaying ? "Pause" : "Play");
  };
  simulation.on("playback", showPlayback);
  showPlayback();
}
