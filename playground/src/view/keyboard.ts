import { isTyping } from "../dom.js";
import type { Simulation } from "../simulation.js";
import { CENTER } from "./camera.js";
import type { Stage } from "./stage.js";
import { beginStroke } from "./stroke.js";

type Keys = Record<string, ((event: KeyboardEvent) => unknown) | undefined>;

const PAN_PIXELS = 64;

export function connectKeyboard(stage: Stage, simulation: Simulation): void {
  const { camera } = stage;
  const pan = (x: number, y: number) => (event: KeyboardEvent) => {
    const pixels = event.shiftKey ? camera.cellSize : PAN_PIXELS;
    stage.pan(x * pixels, y * pixels);
  };
  const anywhere: Keys = {
    n: () => simulation.step(),
    r: () => simulation.rewind(),
    f: () => stage.fit(),
    "[": () => simulation.speed--,
    "]": () => simulation.speed++,
    "-": () => stage.zoom(-1),
    "+": () => stage.zoom(1),
    "=": () => stage.zoom(1),
  };
  // Buttons and sliders have their own use for these.
  const onBoard: Keys = {
    " ": () => simulation.togglePlay(),
    enter: () => camera.shrink === 1n && beginStroke(simulation, camera.cellAt(CENTER)),
    arrowleft: pan(-1, 0),
    arrowright: pan(1, 0),
    arrowup: pan(0, -1),
    arrowdown: pan(0, 1),
  };

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const key = event.key.toLowerCase();
    const isOnBoard = event.target === stage.canvas || event.target === document.body;
    const action = anywhere[key] ?? (isOnBoard ? onBoard[key] : undefined);
    if (!action) return;
    event.preventDefault();
    action(event);
  });
}
