import { expect, onTestFinished, test } from "vitest";
import { liveCellsOf, runField, runPlane, sorted, soup } from "../support/naive.js";
import { launchChromium, serve } from "./support/browser.js";

const PAGE = `<!doctype html><script type="module">import { Life } from "./index.js"; window.Life = Life;</script>`;

test("the built package agrees with the naive stepper in Chromium, on every boundary", async () => {
  const server = await serve("dist", { files: { "/": PAGE } });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.url);

  const rows = soup(45, 19, 1);
  const run = (boundary) =>
    page.evaluate(([rows, boundary]) => [...new Life(rows, { boundary }).run(30).liveCells()], [rows, boundary]);
  for (const boundary of ["toroidal", "bounded"]) {
    expect(sorted(await run(boundary))).toEqual(liveCellsOf(runField(rows, boundary, 30)));
  }
  expect(sorted(await run("unbounded"))).toEqual(runPlane(liveCellsOf(rows), 30));
});
