// The notice of what changes of size, boundary and rule have done to the pattern. Losses add up while it is shown,
// and its Undo goes back to before the first.
import type { Life } from "wasm-life";
import { isCutFor } from "../board/off-seams.js";
import { ruleOf, topologyIn } from "../board/rule-of.js";
import { isEditingText } from "../dom.js";
import { counted, formatCount } from "../format.js";
import { DRAWING, type Simulation } from "../simulation.js";
import { closeNotice, openNotice } from "./notice.js";

type Setting = "size" | "boundary" | "rule";

interface Loss {
  /** Stands for the first change that lost something. */
  readonly owner: object;
  /** How many cells went, by the reason. */
  readonly removed: Map<string, bigint>;
  isCut: boolean;
  /** Under History and Super, some of the cells are not live. */
  readonly noun: string;
  /** Whether the visitor has since drawn, or gone on to another pattern. */
  isOutdated?: boolean;
}

const REASONS: Record<Setting, string | undefined> = {
  size: "that did not fit",
  boundary: undefined,
  rule: "in states that this rule lacks",
};
const CUT = "The pattern lay across edges that were joined, and has been cut there.";

let loss: Loss | undefined;
/** Whether the visitor has acted with the notice in view. The click that leaves a box was aimed before it came. */
let isSeen = false;

export function connectLoss(simulation: Simulation): void {
  for (const type of ["pointerdown", "keydown", "drop", "paste"]) {
    addEventListener(type, () => (isSeen = !isEditingText()), true);
  }
  const closeIfDone = (): void => {
    if (loss && (!simulation.canUndo(loss.owner) || (loss.isOutdated && isSeen))) closeNotice("loss");
  };
  const outdate = (): void => {
    if (loss) loss.isOutdated = true;
    closeIfDone();
  };
  simulation.on("history", closeIfDone);
  simulation.on("pattern", outdate);
  simulation.on("change", () => simulation.next("undo") === DRAWING && outdate());
}

/** As `simulation.convert`. If cells are lost or the pattern is cut, it says so and offers to undo. A loss pauses play. */
export async function convertAndWarn(
  simulation: Simulation,
  setting: Setting,
  make: (life: Life) => Life | Promise<Life>,
  owner: object = {},
): Promise<boolean> {
  const reason = REASONS[setting];
  let removed = 0n;
  let isCut = false;
  const noun = ruleOf(simulation.life).base ? "cell" : "live cell";
  const makeAndCompare = async (life: Life): Promise<Life> => {
    const made = await make(life);
    // Under birth on 0, a field and an endless board count different cells.
    if (life.background === made.background || made.states < life.states) {
      removed = reason ? life.exact.population - made.exact.population : 0n;
    }
    isCut = removed <= 0n && isCutFor(life, topologyIn(made));
    if (removed > 0n) simulation.pause();
    return made;
  };
  const isDone = await simulation.convert(`change of ${setting}`, makeAndCompare, owner);
  if ((removed > 0n || isCut) && isDone && simulation.canUndo(owner)) {
    if (!loss || loss.isOutdated) loss = { owner, removed: new Map(), isCut, noun };
    loss.isCut ||= isCut;
    if (reason && removed > 0n) loss.removed.set(reason, (loss.removed.get(reason) ?? 0n) + removed);
    show(simulation, loss);
  }
  return isDone;
}

function show(simulation: Simulation, { owner, removed, isCut, noun }: Loss): void {
  const counts = [...removed].map(
    ([reason, count], index) => `${index ? formatCount(count) : counted(count, noun)} ${reason}`,
  );
  isSeen = false;
  openNotice("loss", {
    text: [counts.length && `Removed ${counts.join(", and ")}.`, isCut && CUT].filter(Boolean).join(" "),
    actions: { Undo: () => simulation.undoChange(owner) },
    onClose: () => (loss = undefined),
  });
}
