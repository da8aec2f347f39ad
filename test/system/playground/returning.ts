// What a tab keeps when its page is left, and opened again.
import { expect, test } from "vitest";
import { GLIDER, GLIDER_LINK } from "./site.js";

const DAMAGED_LINK = "#board=1.eJxTdo4I8nFV";
const KEPT_BY_0_2_0 =
  '{"format":"wasm-life","version":1,"rule":"B3/S23","grid":"","generation":"0","info":{"name":"Kept","comments":[]},"cells":["AgACBAACBw==",",,,0"]}';

export function returning({ open, openCommand, file }) {
  async function drawOn({ drag, save }) {
    await drag([
      [-90, 90],
      [90, 90],
    ]);
    return save();
  }

  test("after a link from the command's file, Undo or Back gives the drawing", async () => {
    const site = await openCommand(file("ship.rle", GLIDER));
    const { tab, follow, press, shows, save } = site;
    const drawing = await drawOn(site);
    // A page that listens for this is not kept in memory for Back.
    await tab.evaluate(() => addEventListener("unload", () => {}));
    await follow(`/${GLIDER_LINK}`);
    await shows("pattern-name", "Linked");
    expect(await tab.evaluate(() => location.hash)).toBe(GLIDER_LINK);
    await press("Undo");
    expect(await save()).toEqual(drawing);
    await press("Redo");
    await shows("pattern-name", "Linked");
    await site.back();
    await shows("pattern-name", "ship");
    expect(await save()).toEqual(drawing);
  });

  test("a damaged link in a tab that was hidden leaves the drawing, after a reload too", async () => {
    const site = await open();
    await site.press("Clear");
    const drawing = await drawOn(site);
    await site.hide();
    await site.follow(DAMAGED_LINK);
    await site.shows("notice-text", /^The link is damaged/);
    await site.reload();
    // There is no gun behind it to go back to.
    await site.keys("Control+z");
    expect(await site.save()).toEqual(drawing);
  });

  test("a damaged link that opens the page anew shows the drawing", async () => {
    const site = await openCommand(file("ship.rle", GLIDER));
    const drawing = await drawOn(site);
    await site.follow(`/${DAMAGED_LINK}`);
    await site.shows("notice-text", /^The link is damaged/);
    expect(await site.save()).toEqual(drawing);
  });

  // Tabs hold data like this across an upgrade. It must never be made anew.
  test("the board that 0.2.0 kept comes back", async () => {
    const { tab, reload, shows } = await open();
    await tab.evaluate((board) => {
      sessionStorage.setItem("wasm-life board", `{"address":"${location.href}","board":${board}}`);
      Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
    }, KEPT_BY_0_2_0);
    await reload();
    await shows("pattern-name", "Kept");
    await shows("population", "5");
  });
}
