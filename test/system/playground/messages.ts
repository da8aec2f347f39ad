import { test } from "vitest";
import { Life } from "../../../src/index.js";
import { GLIDER, GLIDER_LINK, linkTo } from "./site.js";

export function messages({ openAt }) {
  test("a refusal is in a visitor's words", async () => {
    const { paste, enter, press, shows } = await openAt(GLIDER_LINK);
    const saved = Life.parse(GLIDER).toJSON();
    const pasted = (text) => () => paste(typeof text === "string" ? text : JSON.stringify(text));
    const typed = (rule) => () => enter("Rule", rule);
    for (const [act, message] of [
      [typed("B9/S23"), 'The rule "B9/S23" cannot be used. It needs counts from 0 to 8.'],
      [typed("R2,C0,S5-9,B7-8,NN:C30,30"), /^This rule sees past the nearest cells, so it needs Unbounded/],
      [typed("B3/S23:K2*,2"), "The live cells do not fit on a field of that size."],
      [typed("B3/S23:T99999,99999"), "The rule, or the field that it names, is too large for the playground."],
      [pasted("x = 1, y = 1, rule = B3/S23:T99999,99999\no!"), "This is too large for the playground to open."],
      [pasted({ ...saved, cells: 7 }), "The saved board is damaged or cut short."],
      [pasted({ ...saved, version: 99 }), "The board was saved by a later version of the playground."],
      [pasted(`http://127.0.0.1/${linkTo("2b?o!")}`), "The link is damaged. Perhaps only a part of it was copied."],
    ]) {
      await act();
      await shows("notice-text", message);
      await press("Dismiss");
    }
  });

  test("so is a limit that a census reaches", async () => {
    const { paste, press, shows } = await openAt(GLIDER_LINK);
    await paste(`#CXRLE Pos=${2n ** 60n},0\n#N Far\n${GLIDER}`);
    await shows("pattern-name", "Far");
    await press("Census");
    await shows("census-summary", "The pattern is too large, too old or too far from the centre for a census.");
  });
}
