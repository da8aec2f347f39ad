// The boundary, the size of the field, and random fill.
import { type Boundary, Life } from "wasm-life";
import { element, onClick } from "../dom.js";
import type { Simulation } from "../simulation.js";

const width = element("width", HTMLInputElement);
const height = element("height", HTMLInputElement);
const density = element("density", HTMLInputElement);
const boundaries = element("boundary", HTMLFieldSetElement).querySelectorAll("input");

export function connectWorld(simulation: Simulation): void {
  const showSettings = (): void => {
    const { life } = simulation;
    for (const choice of boundaries) choice.checked = choice.value === life.boundary;
    if (life.boundary === "unbounded") return;
    width.valueAsNumber = life.width;
    height.valueAsNumber = life.height;
  };
  // After a refusal, the controls go back to what the board has.
  const load = (make: (life: Life) => Life): Promise<void> => simulation.load(make).then(showSettings);
  simulation.on("board", showSettings);

  for (const choice of boundaries) {
    choice.addEventListener("change", () => load((life) => withBoundary(life, choice.value as Boundary)));
  }
  for (const side of [width, height]) {
    side.addEventListener("change", () => {
      if (simulation.life.boundary === "unbounded" || !side.reportValidity()) return;
      const size = chosenSize();
      void load((life) => resized(life, size));
    });
  }
  element("soup", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const options = { ...chosenSize(), density: density.valueAsNumber / 100 };
    void load((life) => soup(life, options));
  });
  onClick("clear", () => {
    simulation.pause();
    void load(emptied);
  });
}

interface Size {
  width: number;
  height: number;
}

function chosenSize(): Size {
  return { width: width.valueAsNumber, height: height.valueAsNumber };
}

function withBoundary(life: Life, boundary: Boundary): Life {
  if (life.boundary !== "unbounded") return life.clone({ boundary });
  // The field is widened to hold the pattern, as far as the page allows.
  const sideFor = (input: HTMLInputElement, needed: number): number =>
    Math.min(Math.max(input.valueAsNumber || 1, needed), Number(input.max));
  return life.clone({ boundary, width: sideFor(width, life.width), height: sideFor(height, life.height) });
}

/** Grows or trims a field evenly on all sides. */
function resized(life: Life, size: Size): Life {
  const region = {
    x: Math.trunc((life.width - size.width) / 2),
    y: Math.trunc((life.height - size.height) / 2),
    ...size,
  };
  // Read as bounded, so that a torus gains an empty margin and not copies of itself.
  return life.clone({ boundary: "bounded" }).clone({ region, boundary: life.boundary });
}

function soup({ boundary, rule }: Life, options: Size & { density: number }): Life {
  const life = Life.random({ ...options, boundary, rule });
  life.info.name = "Random soup";
  return life;
}

function emptied({ boundary, rule, width, height }: Life): Life {
  return Life.empty(boundary === "unbounded" ? { rule } : { boundary, rule, width, height });
}
