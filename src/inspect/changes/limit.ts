import { LimitError } from "../../errors.js";

export function checkChangeCount(count: number): void {
  if (count > 2 ** 27) throw new LimitError("More than 2^27 cells differ, which is the limit.");
}
