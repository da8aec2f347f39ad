// What the board settles into, in a dialog. Closing it stops the count.
import { Life } from "wasm-life";
import { type Census, censusAsync } from "wasm-life/census";
import { commonName } from "../../../src/census/names.js";
import { create, element, onClick, setText } from "../dom.js";
import { counted, formatCount, formatError } from "../format.js";
import type { Simulation } from "../simulation.js";
import { thumbnailOf } from "./thumbnail.js";

const MAX_GENERATIONS = 100_000;
const MAX_POPULATION = 1_000_000;
const MAX_LISTED = 200;
const UNCOUNTED = "The pattern is too large, too old or too far from the centre for a census.";
/** By the start of an apgcode. */
const KINDS: Record<string, string | undefined> = { xs: "still life", xp: "oscillator", xq: "spaceship" };

const dialog = element("census-dialog", HTMLDialogElement);
const list = element("census-objects", HTMLElement);
let counting = new AbortController();

export function connectCensus(simulation: Simulation): void {
  // The event comes late, perhaps after the dialog has been opened again.
  dialog.addEventListener("close", () => dialog.open || counting.abort());
  onClick("census", () => {
    simulation.pause();
    void simulation.read((life) => void takeCensus(life));
  });
}

async function takeCensus(board: Life): Promise<void> {
  counting.abort();
  counting = new AbortController();
  const { signal } = counting;
  list.replaceChildren();
  setText("census-summary", "Running a copy of the board until it settles…");
  dialog.showModal();
  try {
    const life = board.states > 2 ? oddCellsOf(board) : board;
    const limits = { maxGenerations: MAX_GENERATIONS, maxPopulation: MAX_POPULATION };
    const onPlane = life.boundary === "unbounded" ? life : life.clone({ boundary: "unbounded" });
    const result = await censusAsync(onPlane, { ...limits, signal });
    setText("census-summary", describe(life, result));
    const listed = Object.entries(result.kind === "settled" ? result.counts : {}).slice(0, MAX_LISTED);
    list.replaceChildren(...listed.map(([apgcode, count]) => itemOf(apgcode, count, life.rule)));
  } catch (error) {
    if (!signal.aborted) setText("census-summary", formatError(error, { limit: UNCOUNTED, other: UNCOUNTED }));
  }
}

/** A boundary state cannot be flattened, and the census has its own words for that. */
function oddCellsOf(board: Life): Life {
  try {
    return board.clone({ history: false });
  } catch {
    return board;
  }
}

function describe(life: Life, result: Census): string {
  const mostCells = counted(MAX_POPULATION, "cell");
  if (life.population > MAX_POPULATION) return `The board has more than ${mostCells}, which is too many to count.`;
  const subject = life.boundary === "unbounded" ? "The board" : "Without its edges, the board";
  if (result.kind === "unsettled")
    return `${subject} does not settle within ${counted(MAX_GENERATIONS, "generation")} and ${mostCells}.`;
  const counts = Object.values(result.counts);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const wait = counted(result.lifespan, "generation");
  if (!total) return result.lifespan ? `${subject} dies out after ${wait}.` : "The board is empty.";
  const verb = result.lifespan ? `settles after ${wait} into` : "holds";
  const rest = counts.length > MAX_LISTED ? ` The commonest ${MAX_LISTED} are shown.` : "";
  return `${subject} ${verb} ${counted(total, "object")} of ${counted(counts.length, "kind")}.${rest}`;
}

function itemOf(apgcode: string, count: number, rule: string): HTMLElement {
  const kind = KINDS[apgcode.slice(0, 2)];
  return create(
    "li",
    {},
    // An object that is too large has a code that does not describe its cells.
    kind ? thumbnailOf(Life.parse(apgcode)) : create("span", {}),
    create("span", {}, create("b", {}, formatCount(count)), ` ${commonName(apgcode, rule) ?? kind ?? "large object"}`),
    create("code", { title: apgcode }, apgcode),
  );
}
