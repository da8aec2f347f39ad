// The boundary, the size of the field, random fill and Clear.

import type { Size } from "wasm-life";
import { type Boundary, Life } from "wasm-life";
import { sidesOf } from "../board/field.js";
import { MAX_SIDE, resized, withBoundary } from "../board/reshape.js";
import { choose, create, element, onClick, setText } from "../dom.js";
import type { Simulation } from "../simulation.js";
import { convertAndWarn } from "./loss.js";
import { showNotice } from "./notice.js";

const BOUNDARIES: Record<Boundary, { label: string; note: string }> = {
  unbounded: { label: "Unbounded", note: "No edges: the board grows with the pattern." },
  toroidal: { label: "Toroidal", note: "Each edge joins the opposite one." },
  bounded: { label: "Bounded", note: "Dead cells lie past the edges." },
  walled: { label: "Walled", note: "Live cells lie past the edges." },
  kleinBottle: { label: "Klein bottle", note: "Opposite edges join, one pair with a twist." },
  crossSurface: { label: "Cross-surface", note: "Opposite edges join, both pairs with a twist." },
  sphere: { label: "Sphere", note: "A square. Top joins left, and bottom joins right." },
  tube: { label: "Tube", note: "Two edges join, and the other way is endless." },
  strip: { label: "Strip", note: "Two dead edges, and the other way is endless." },
};

const ENLARGED = "The field was made larger, to hold the pattern with room around it. Type a size again to trim it.";

const width = element("width", HTMLInputElement);
const height = element("height", HTMLInputElement);
const density = element("density", HTMLInputElement);
let shownSides: Partial<Size> = {};

export function connectWorld(simulation: Simulation): void {
  // After a refusal too, so that the controls go back to what the board has.
  const refresh = (): void => showSettings(simulation.life);
  simulation.on("board", refresh);

  for (const [boundary, { label, note }] of Object.entries(BOUNDARIES)) {
    const onchange = (): void => {
      const size = chosenSize();
      void convertAndWarn(simulation, "boundary", (life) => withBoundary(life, boundary as Boundary, size)).then(
        refresh,
      );
    };
    const input = create("input", { type: "radio", name: "boundary", value: boundary, onchange });
    element("boundary", HTMLFieldSetElement).append(create("label", { title: note }, input, create("span", {}, label)));
  }

  /** Stands for one stay in the two boxes, whose changes are undone as one. */
  let stay = {};
  for (const side of [width, height]) {
    side.addEventListener("focus", ({ relatedTarget }) => {
      if (relatedTarget !== width && relatedTarget !== height) stay = {};
    });
    side.max = String(MAX_SIDE);
    const resize = async (make: (life: Life, size: Size) => Life): Promise<void> => {
      if (!side.reportValidity()) return;
      const typed = side.valueAsNumber;
      const wanted = chosenSize();
      const sizeFor = (life: Life): Size =>
        life.boundary === "sphere" ? { width: typed, height: typed } : { ...sizeOf(life, wanted), [side.id]: typed };
      const change = (life: Life): Life => make(life, sizeFor(life));
      if (!(await convertAndWarn(simulation, "size", change, stay))) refresh();
    };
    side.addEventListener("change", () => resize(resized));
    side.addEventListener("keydown", async ({ key }) => {
      if (key !== "Enter" || !side.reportValidity()) return;
      side.blur();
      // On the plane the boxes only size a soup, until Enter asks for a field.
      if (simulation.life.boundary !== "unbounded") return;
      const wanted = chosenSize();
      await resize((life, size) => withBoundary(life, "toroidal", size));
      const { width = 0, height = 0 } = sidesOf(simulation.life);
      if (width > wanted.width || height > wanted.height) showNotice(ENLARGED);
    });
  }

  onClick("fill", () => {
    if (!density.reportValidity()) return;
    const options = { ...chosenSize(), density: density.valueAsNumber / 100 };
    void simulation.load("random fill", (life) => soupOn(life, options));
  });
  onClick("clear", () => {
    simulation.pause();
    void simulation.load("clearing", (life) => emptied(life));
  });
}

function showSettings(life: Life): void {
  const sides = sidesOf(life);
  choose("boundary", life.boundary);
  setText("boundary-note", BOUNDARIES[life.boundary].note);
  showSide(width, sides.width, shownSides.width);
  showSide(height, sides.height, shownSides.height);
  shownSides = sides;
}

/** The change that one box made may end after typing has begun in the other. */
function showSide(box: HTMLInputElement, side?: number, before?: number): void {
  const isInUse = box === document.activeElement;
  if (!side || side === box.valueAsNumber || (isInUse && side === before)) return;
  box.valueAsNumber = side;
  if (isInUse) box.select();
}

/** A box that is empty or out of range counts as its default. */
function chosenSize(): Size {
  const sideIn = (input: HTMLInputElement): number => Number(input.validity.valid ? input.value : input.defaultValue);
  return { width: sideIn(width), height: sideIn(height) };
}

/** The board's own size, and the wanted one along an endless axis. */
function sizeOf(life: Life, wanted: Size): Size {
  const { width = wanted.width, height = wanted.height } = sidesOf(life);
  return { width, height };
}

function soupOn(life: Life, options: Size & { density: number }): Life {
  return emptied(life, "Random soup").place(Life.random({ ...options, ...sizeOf(life, options) }), 0, 0);
}

/** By way of a copy, which keeps a rule file and a twist. */
function emptied(life: Life, name?: string): Life {
  const empty = life.clone().clear();
  Object.assign(empty.info, { name, author: undefined, comments: [] });
  return empty;
}
