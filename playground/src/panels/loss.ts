// The notice of what changes of size, boundary and rule have done to the pattern. Losses add up while it is shown,
// and its Undo goes back to before the first.
import type { Life } from "wasm-life";
import { isCutFor } from "../board/off-seams.js";
import { topologyIn } from "../board/rule-of.js";
import { isEditingText } from "../dom.js";
import { counted, formatCount } from "../format.js";
import type { Simulation } from "../simulation.js";
import { closeNotice, openNotice } from "./notice.js";

type Setting = "size" | "boundary" | "rule";

interface Loss {
  /** Stands for the first change that lost something. */
  readonly owner: object;
  /** How many live cells went, by the reason. */
  readonly removed: Map<string, bigint>;
  isCut: boolean;
}

const REASONS: Record<Setting, string | undefined> = {
  size: "that did not fit",
  boundary: undefined,
  rule: "in states that this rule lacks",
};
const CUT = "The pattern lay across edges that were joined, and has been cut there.";
/** After these, the board still holds the pattern that the notice is about. */
const SAME_PATTERN = new Set<string | undefined>(["run", "step", "rewind", ...Object.keys(REASONS).map(actionOf)]);

let loss: Loss | undefined;
/** Whether the visitor has acted with the notice in view. The click that leaves a box was aimed before it came. */
let isSeen = false;

export function connectLoss(simulation: Simulation): void {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isSeen = !isEditingText()), true);
  simulation.on("history", () => {
    if (loss && !simulation.canUndo(loss.owner)) closeNotice("loss");
  });
  simulation.on("change", () => {
    if (isSeen && !SAME_PATTERN.has(simulation.next("undo"))) closeNotice("loss");
  });
}

/** As `simulation.convert`. If live cells are lost or the pattern is cut, it pauses, says so and offers to undo. */
export async function convertAndWarn(
  simulation: Simulation,
  setting: Setting,
  make: (life: Life) => Life | Promise<Life>,
  owner: object = {},
): Promise<boolean> {
  const reason = REASONS[setting];
  let removed = 0n;
  let isCut = false;
  const makeAndCompare = async (life: Life): Promise<Life> => {
    const made = await make(life);
    // Under birth on 0, a field and an endless board count different cells.
    if (life.background === made.background || made.states < life.states) {
      removed = reason ? life.exact.population - made.exact.population : 0n;
    }
    isCut = removed <= 0n && isCutFor(life, topologyIn(made));
    if (removed > 0n || isCut) simulation.pause();
    return made;
  };
  const isDone = await simulation.convert(actionOf(setting), makeAndCompare, owner);
  if ((removed > 0n || isCut) && isDone && simulation.canUndo(owner)) {
    loss ??= { owner, removed: new Map(), isCut };
    loss.isCut ||= isCut;
    if (reason && removed > 0n) loss.removed.set(reason, (loss.removed.get(reason) ?? 0n) + removed);
    show(simulation, loss);
  }
  return isDone;
}

function actionOf(setting: string): string {
  return `change of ${setting}`;
}

function show(simulation: Simulation, { owner, removed, isCut }: Loss): void {
  const counts = [...removed].map(
    ([reason, count], index) => `${index ? formatCount(count) : counted(count, "live cell")} ${reason}`,
  );
  isSeen = false;
  openNotice("loss", {
    text: [counts.length && `Removed ${counts.join(", and ")}.`, isCut && CUT].filter(Boolean).join(" "),
    actions: { Undo: () => simulation.undoChange(owner) },
    onClose: () => (loss = undefined),
  });
}
