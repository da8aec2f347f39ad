import { CENTER } from "../../../src/render/player/camera.js";
import { isEditingText, isPressed, isTyping } from "../dom.js";
import type { Simulation } from "../simulation.js";
import { watchForLostControl } from "./focus.js";
import type { Stage } from "./stage.js";
import { beginStroke } from "./tools.js";

type Keys = Record<string, ((event: KeyboardEvent) => unknown) | undefined>;

const PAN_PIXELS = 64;

export function connectKeyboard(stage: Stage, simulation: Simulation): void {
  const { camera } = stage;
  const hasLostControl = watchForLostControl();
  const pan = (x: number, y: number) => (event: KeyboardEvent) => {
    const pixels = event.shiftKey ? Math.round(camera.scale * Number(camera.shrink)) : PAN_PIXELS * camera.density;
    stage.pan(x * pixels, y * pixels);
  };
  const anywhere: Keys = {
    n: () => simulation.step(),
    r: () => simulation.rewind(),
    t: () => stage.showTrails(!isPressed("trails")),
    f: () => stage.fit(),
    "[": () => simulation.speed--,
    "]": () => simulation.speed++,
    "-": () => stage.zoom(-1),
    "+": () => stage.zoom(1),
    "=": () => stage.zoom(1),
  };
  // Buttons and sliders have their own use for these.
  const onBoard: Keys = {
    " ": () => hasLostControl() || simulation.togglePlay(),
    // Only the canvas shows which cell that is.
    enter: ({ target }) => {
      if (target !== stage.canvas || !stage.checkScale()) return;
      const stroke = beginStroke(simulation);
      stroke.mark([camera.cellAt(CENTER)]);
      stroke.end();
    },
    arrowleft: pan(-1, 0),
    arrowright: pan(1, 0),
    arrowup: pan(0, -1),
    arrowdown: pan(0, 1),
  };

  const withControl: Keys = {
    z: (event) => simulation.travel(event.shiftKey ? "redo" : "undo"),
    y: () => simulation.travel("redo"),
  };

  const actionFor = (event: KeyboardEvent): Keys[string] => {
    const key = event.key.toLowerCase();
    if (event.altKey) return undefined;
    // Text has an undo of its own.
    if (event.ctrlKey || event.metaKey) return isEditingText() ? undefined : withControl[key];
    if (isTyping()) return undefined;
    const isOnBoard = document.activeElement === stage.canvas || document.activeElement === document.body;
    return anywhere[key] ?? (isOnBoard ? onBoard[key] : undefined);
  };

  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action(event);
  });
}
