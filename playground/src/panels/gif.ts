// An animation of what is in view, at the chosen speed.
import type { Life } from "wasm-life";
import { isPressed, onClick } from "../dom.js";
import { counted } from "../format.js";
import { makeGIF } from "../gif/make.js";
import type { Simulation } from "../simulation.js";
import { SPEEDS } from "../speeds.js";
import { paletteFor, themeColor } from "../view/colors.js";
import type { Stage } from "../view/stage.js";
import { download } from "./download.js";
import { showError, showNotice, showTask } from "./notice.js";

const FRAMES = 60;
/** In milliseconds. Browsers slow down a GIF that is much faster. */
const LEAST_DELAY = 30;
/** Cells are made smaller, down to a pixel, to keep within this many pixels a side. */
const LONGEST_SIDE = 800;

export function connectGIF(stage: Stage, simulation: Simulation): void {
  let making = new AbortController();

  const save = async (life: Life): Promise<void> => {
    making.abort();
    const controller = new AbortController();
    const { signal } = controller;
    making = controller;
    const { shrink, scale, density } = stage.camera;
    const { rate, stride, growth } = SPEEDS[simulation.speed];
    const { region } = stage;
    const longest = Math.max(Number(region.width / shrink), Number(region.height / shrink));
    const options = {
      region,
      shrink,
      cellSize: Math.max(Math.floor(Math.min(scale / density, LONGEST_SIDE / longest)), 1),
      palette: paletteFor(life, region, shrink),
      trailColor: isPressed("trails") ? themeColor("trail") : undefined,
      frames: FRAMES,
      stride,
      growth,
      delay: Math.max(Math.round(1000 / rate), LEAST_DELAY),
    };
    showTask(`Making a GIF of ${FRAMES} frames…`, controller);
    try {
      const { bytes, frames } = await makeGIF(life, options, signal);
      download(life.info, "gif", bytes);
      if (frames < FRAMES)
        showNotice(`The GIF ends after ${counted(frames, "frame")}, where doubling became too slow.`);
    } catch (error) {
      if (!signal.aborted) showError(error);
    } finally {
      controller.abort();
    }
  };

  // Not awaited, so that the board goes on while the worker runs its copy.
  onClick("save-gif", () => simulation.read((life) => void save(life)));
}
