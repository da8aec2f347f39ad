// The oldest browsers of docs/hosts.md cannot be installed, so these take away what they lack.
import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/browser.js";
import { GLIDER_LINK } from "./site.js";

const SITE = "dist/playground";
const PAINTED = "@RULE Painted\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n@COLORS\n0 0 0 0";

/** Runs in the page, before its own script. */
function removeNewerAPIs() {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  const copying = "with toSorted toReversed toSpliced";
  for (const [owner, names] of [
    [URL, "canParse parse"],
    [Intl, "Segmenter DurationFormat"],
    [Element.prototype, "ariaLabel ariaPressed ariaInvalid ariaDisabled ariaValueText role"],
    [HTMLElement.prototype, "popover showPopover"],
    [Array.prototype, copying],
    [Object.getPrototypeOf(Uint8Array.prototype), copying],
    [Array, "fromAsync"],
    [Uint8Array, "fromBase64"],
    [Uint8Array.prototype, "toBase64"],
    [ArrayBuffer.prototype, "transfer resize resizable"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Set.prototype, "union intersection difference isSubsetOf"],
    [String.prototype, "isWellFormed toWellFormed"],
    [Promise, "withResolvers try"],
    [RegExp, "escape"],
    [AbortSignal, "any"],
    [Blob.prototype, "bytes"],
    [Response.prototype, "bytes"],
    [ReadableStream.prototype, "values"],
    [iterators, "map filter flatMap take drop some every find reduce forEach toArray"],
    [window, "Iterator scheduler requestIdleCallback navigation"],
  ]) {
    for (const name of names.split(" ")) delete owner[name];
  }
}

export function oldBrowsers({ openAt }) {
  test("the page works without the newer APIs", async () => {
    const page = readFileSync(`${SITE}/index.html`, "utf8").replace(
      "<head>",
      `<head><script>(${removeNewerAPIs})()</script>`,
    );
    const { url, close } = await serve(SITE, { files: { "/": page } });
    onTestFinished(close);
    const { paste, press, enter, reload, shows, text } = await openAt(url + GLIDER_LINK);
    await shows("pattern-name", "Linked");
    await press("Pulsar", "Toroidal", "Trails", "Step");
    await shows("pattern-note", "John Conway, 1970 · An oscillator of period 3.");
    await enter("Width", "40");
    await press("Census");
    await shows("census-summary", /1 object/);
    await press("Close");
    await paste(PAINTED);
    await press("State 2");
    expect(await text("notice-text")).toBe("");
    await press("Copy link");
    await shows("notice-text", /^The link/);
    await reload();
    await shows("generation", "1");
    await press("Wire clock");
    await shows("pattern-name", "Wire clock");
  });

  test("the styles need nothing newer", () => {
    const styles = readdirSync(`${SITE}/styles`)
      .map((name) => readFileSync(`${SITE}/styles/${name}`, "utf8"))
      .join("");
    expect(styles).not.toMatch(/&|:has\(|light-dark\(|subgrid|text-wrap|@scope|@starting-style|\(from |\dr?lh\b/);
    for (const prefixed of ["-webkit-mask", "-webkit-user-select"]) expect(styles).toContain(prefixed);
  });
}
