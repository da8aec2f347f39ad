// Runs the recipes of the manual that need a page, a second file or another package. `npm test` runs those marked "js".
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { Life } from "../../dist/index.js";
import { launchChromium, serve } from "../../test/system/support/browser.ts";

const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const blocksIn = (text) => [...text.matchAll(/^```(?:javascript|jsx|tsx)\n(.*?)^```/gms)].map(([, code]) => code);

/** The blocks under each heading that has any. */
const recipes = new Map(
  ["recipes", "page"]
    .flatMap((name) => readFileSync(pathTo(`../../docs/${name}.md`), "utf8").split(/^## /m))
    .map((section) => [section.split("\n")[0], blocksIn(section)])
    .concat(blocksIn(readFileSync(pathTo("../../README.md"), "utf8")).map((code, at) => [`README ${at + 1}`, [code]]))
    .filter(([, blocks]) => blocks.length),
);

/** Strict mode calls each updater and effect twice, which would show a board that was stepped in place. */
const rendered = (component) => `import { StrictMode } from "react";
  import { createRoot } from "react-dom/client";
  createRoot(document.body.appendChild(document.createElement("div"))).render(<StrictMode><${component} /></StrictMode>);`;

function bundle(contents) {
  const stdin = { contents, loader: "tsx", resolveDir: pathTo("..") };
  const alias = { "wasm-life": pathTo("../../dist/index.js") };
  for (const entry of ["mini", "render", "element", "inspect"])
    alias[`wasm-life/${entry}`] = pathTo(`../../dist/${entry}.js`);
  const options = { bundle: true, format: "esm", jsx: "automatic", tsconfigRaw: {}, write: false };
  return buildSync({ ...options, stdin, alias }).outputFiles[0].text;
}

const browser = await launchChromium();
after(() => browser.close());
const tested = [];

/** Tests a recipe's last block as a page's script, with `extra` code after it. Its exports become `window.recipe`. */
function testRecipe(title, check, extra = "") {
  tested.push(title);
  test(title, async (context) => {
    const blocks = recipes.get(title);
    const files = {
      "/": '<body><script type="module">window.recipe = await import("./main.js");</script>',
      "/main.js": bundle(blocks.at(-1) + extra),
      "/worker.js": blocks.length > 1 ? bundle(blocks[0]) : "",
    };
    const server = await serve(pathTo("."), { files });
    const page = await browser.newPage();
    context.after(() => page.close().then(server.close));
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(server.url);
    await page.waitForFunction("window.recipe").catch((error) => assert.fail(errors[0] ?? error));
    await check(page);
    assert.deepEqual(errors, []);
  });
}

testRecipe("A picture or an ndarray", async (page) => {
  assert.equal(await page.evaluate("String(recipe.life)"), "O.O\n..O");
});

/** Whether there are live cells near every corner of the window. */
const COVERS_WINDOW = `{
  const canvas = document.querySelector("canvas");
  const [right, bottom] = [innerWidth - 80, innerHeight - 80];
  [[0, 0], [right, 0], [0, bottom], [right, bottom]].every(([x, y]) =>
    canvas.getContext("2d").getImageData(x, y, 80, 80).data.some(Boolean));
}`;

testRecipe("README 1", (page) => page.waitForFunction(COVERS_WINDOW));

testRecipe("A full-window background", async (page) => {
  await page.waitForFunction("recipe.player.life.generation > 1");
  await page.setViewportSize({ width: 404, height: 300 });
  await page.waitForFunction("recipe.player.life.width === 51 && recipe.player.life.height === 38");
  assert.ok(await page.evaluate("recipe.player.life.population"));
});

testRecipe(
  "README 2",
  (page) => page.waitForFunction('document.querySelector("life-board")?.life?.bounds.x > 1'),
  rendered("Glider"),
);

testRecipe(
  "The element in React",
  async (page) => {
    for (const x of [20, 120]) await page.locator("canvas").click({ position: { x: 200 + x, y: 20 } });
    await page.getByText("Strokes: 2").waitFor();
    // Each render kept the board.
    assert.equal(await page.locator("life-board").evaluate((board) => board.life.population), 7);
  },
  // As a server renders it, after which React sets no property or listener of its own.
  `import { StrictMode } from "react";
  import { hydrateRoot } from "react-dom/client";
  import { renderToString } from "react-dom/server";
  const root = document.body.appendChild(document.createElement("div"));
  root.innerHTML = renderToString(<Sketch />);
  hydrateRoot(root, <StrictMode><Sketch /></StrictMode>);`,
);

testRecipe("life-board", async (page) => {
  await page.locator("canvas").click();
  assert.match(await page.evaluate("localStorage.drawing"), /B3\/S23/);
});

testRecipe("animate", (page) => page.waitForFunction("recipe.player.life.generation > 3"));

testRecipe("A canvas animation", async (page) => {
  await page.waitForFunction("recipe.life.generation > 3");
  const [blackPixels, population] = await page.evaluate(`[
    document.querySelector("canvas").getContext("2d").getImageData(0, 0, 640, 360).data
      .filter((value, index) => index % 4 === 0 && value === 0).length,
    recipe.life.population,
  ]`);
  assert.equal(blackPixels, 16 * population);
});

testRecipe(
  "React state, with undo",
  async (page) => {
    const [across, upright] = [".....\n.OOO.\n.....", "..O..\n..O..\n..O.."];
    for (const [button, picture] of [
      ["Step", upright],
      ["Step", across],
      ["Undo", upright],
      ["Undo", across],
      ["Undo", across],
    ]) {
      await page.getByText(button).click();
      assert.equal(await page.locator("pre").textContent(), picture);
    }
  },
  rendered("Game"),
);

testRecipe(
  "Valtio",
  async (page) => {
    const picture = await page.evaluate(`new Promise((resolve) => {
      recipe.subscribe(recipe.state, () => resolve(String(recipe.snapshot(recipe.state).life)));
      recipe.step();
    })`);
    assert.equal(picture, "O\nO\nO");
  },
  'export { snapshot, subscribe } from "valtio/vanilla";',
);

testRecipe("A worker", async (page) => {
  // The R-pentomino is known to settle at generation 1103, with 116 cells.
  assert.deepEqual(await page.evaluate("[recipe.life.generation, recipe.life.population]"), [1103, 116]);
});

testRecipe("localStorage", async (page) => {
  const before = await page.evaluate("recipe.life.run(5).toRLE()");
  await page.reload();
  await page.waitForFunction("window.recipe");
  assert.equal(await page.evaluate("recipe.life.toRLE()"), before);
});

testRecipe("Redrawing only what changed", async (page) => {
  await page.waitForFunction("recipe.life.generation > 2");
  const [shown, cells] = await page.evaluate(`[
    [...document.querySelectorAll("tr")].map((row) => [...row.cells].map((cell) => cell.classList.length)),
    recipe.life.toArray(),
  ]`);
  assert.deepEqual(shown, cells);
});

const SWEEP = "A sweep of seeds or rules";
tested.push(SWEEP);
test(SWEEP, async (context) => {
  // The package can import itself by name from any folder inside it.
  const folder = mkdtempSync(pathTo("../../build/sweep-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const [worker, main] = recipes.get(SWEEP);
  writeFileSync(join(folder, "worker.js"), worker);
  writeFileSync(join(folder, "main.js"), main);
  const { jobs } = await import(join(folder, "main.js"));
  assert.equal(jobs.length, 15);
  for (const { rule, seed, population } of jobs) {
    assert.equal(population, Life.random({ width: 128, height: 128, rule, seed }).run(1000).population);
  }
});

test("every recipe has a test", () => assert.deepEqual(tested.toSorted(), [...recipes.keys()].sort()));
