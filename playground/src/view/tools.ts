// What the mouse, a pen or a finger does on the board.
import { connectPointers, connectWheel, drawing } from "../../../src/render/player/pointers.js";
import { type Stroke, strokeOf } from "../../../src/render/player/stroke.js";
import { chosenIn } from "../dom.js";
import type { Simulation } from "../simulation.js";
import type { Stage } from "./stage.js";

export function connectTools(stage: Stage, simulation: Simulation): void {
  connectPointers(stage, (start, isFinger) => {
    // The browser takes a swipe up or down, and cancels the pointer. A finger that lifts here wanted something else.
    if (stage.tool === "scroll" && isFinger) {
      return { lift: () => stage.hint("Choose Draw or Move to use one finger on the board.") };
    }
    if (stage.tool !== "draw" || !stage.checkScale()) return undefined;
    stage.follow(false);
    return drawing(stage, beginStroke(simulation), start, isFinger);
  });
  connectWheel(stage);
}

/** In the state that is chosen. */
export function beginStroke(simulation: Simulation): Stroke {
  return strokeOf(simulation.beginEdit(), Number(chosenIn("states") ?? 1));
}
