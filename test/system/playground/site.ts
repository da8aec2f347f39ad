// Works the page in a tab as a visitor would, with the real mouse and keyboard, and reads what it shows.
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, onTestFinished, vi } from "vitest";
import { Life } from "../../../src/index.js";
import { sorted } from "../../support/naive.js";

export const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
/** The end of an address that opens this text. */
export const linkTo = (text) => `#board=1.${deflateSync(text).toString("base64url")}`;
export const GLIDER_LINK = linkTo(`#N Linked\n${GLIDER}`);
/** The side of a cell on an empty board, in the page's pixels. */
export const CELL = 16;

const PATIENCE = { timeout: 30_000, interval: 25 };

export const eventually = (read) => expect.poll(read, PATIENCE);
export const cellsOf = (life) => sorted(life.liveCells());

/** The test fails if the page throws an error. */
export async function visit(tab, url, downloads) {
  const { evaluate } = tab;
  onTestFinished(async () => {
    const errors = await evaluate(endVisit).finally(tab.close);
    expect(errors).toEqual([]);
  });
  const watch = () =>
    evaluate(() => {
      window.errors = [];
      window.addEventListener("error", ({ message }) => window.errors.push(message));
      window.addEventListener("unhandledrejection", ({ reason }) => window.errors.push(`${reason}`));
    });
  const property = (id, name) => evaluate(([id, name]) => document.getElementById(id)[name], [id, name]);
  const text = (id) => property(id, "textContent");
  const shows = (id, value) =>
    value instanceof RegExp ? eventually(() => text(id)).toMatch(value) : eventually(() => text(id)).toBe(value);
  const ready = async () => {
    await watch();
    await shows("scale", /zoom/);
  };
  const pointAt = (name) => vi.waitFor(() => evaluate(findControl, name), PATIENCE);
  const press = async (...names) => {
    for (const name of names) await tab.drag([await pointAt(name)]);
  };
  const keys = async (chords) => {
    for (const chord of chords.split(" ")) await tab.key(chord);
  };

  /** The file that a button saves. */
  async function download(button) {
    await press(button);
    // A browser may first make an empty file, and a partial one beside it.
    const name = await vi.waitUntil(() => {
      const [name, other] = readdirSync(downloads);
      const isWhole = name && !other && !name.endsWith(".part");
      return isWhole && statSync(join(downloads, name), { throwIfNoEntry: false })?.size && name;
    }, PATIENCE);
    const bytes = readFileSync(join(downloads, name));
    rmSync(join(downloads, name));
    return { name, bytes };
  }

  /** The board that a button would save. Chromium drops downloads that come quickly, so it is caught in the page. */
  async function save(button = "Save RLE") {
    await evaluate(catchNextDownload);
    await press(button);
    return Life.parse(await evaluate(() => window.caught));
  }

  await tab.goto(url);
  await ready();
  const box = await evaluate(() => document.getElementById("board").getBoundingClientRect().toJSON());
  /** A point of the page, from the centre of the board. */
  const at = (right, down) => ({ x: box.x + box.width / 2 + right, y: box.y + box.height / 2 + down });

  return {
    tab,
    at,
    property,
    text,
    shows,
    press,
    keys,
    download,
    reload: () => tab.reload().then(ready),
    back: () => tab.back().then(ready),
    /** Goes to another address in the same tab. */
    follow: (address) => tab.goto(new URL(address, url).href).then(ready),
    /** What a phone does to a tab that it puts in the background. */
    hide: () => evaluate(hideTab),
    /** Makes all presses count as made in quick succession, however slow the machine is. */
    stopClock: () => evaluate(() => void Object.assign(window, { setTimeout: () => 0 })),
    pointAt,
    /**
     * Pauses, and loads a classic. The load waits for the run in flight, and the name is the only sure sign that it
     * has come: the gun passes through many populations and generations.
     */
    async pauseOn(classic) {
      await press("Pause", classic);
      await shows("pattern-name", classic);
    },
    generation: async () => BigInt((await property("generation", "title")).replaceAll(",", "")),
    save,
    /** Drags through points that are given as for `at`. One point is a click. */
    drag: (points, button?) =>
      tab.drag(
        points.map((point) => at(...point)),
        button,
      ),
    focus: (id) => evaluate((id) => document.getElementById(id).focus(), id),
    pick: (path) => tab.upload("#file", path),
    pixels: () => evaluate(readPixels),

    /** Types over what a box holds, and presses a key. */
    async enter(name, value, key = "Enter") {
      await press(name);
      await keys("Control+a");
      await tab.type(value);
      await keys(key);
    },

    /** A headless browser opens no menu, so this sets its value. */
    chooseRule: (name) =>
      evaluate((name) => {
        const menu = document.getElementById("named-rule");
        [...menu.options].find((option) => option.text === name).selected = true;
        menu.dispatchEvent(new Event("change"));
      }, name),

    paste: (text) => evaluate(transfer, { type: "paste", text }),
    /** Takes each file's text by its name. */
    drop: (files) => evaluate(transfer, { type: "drop", files: Object.entries(files) }),
  };
}

// The rest runs in the page.

/** Gives the page's errors. Tests share a tab, so the page must leave nothing in its storage. */
function endVisit() {
  Storage.prototype.setItem = () => {};
  sessionStorage.clear();
  return window.errors ?? [];
}

function hideTab() {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}

/** Scrolls to the control with this name, and gives its centre. Throws unless a click there would reach it. */
function findControl(name) {
  const control = [...document.querySelectorAll("button, input, textarea")].find(
    (each) =>
      each.checkVisibility() &&
      !each.disabled &&
      (each.getAttribute("aria-label") ?? each.labels[0]?.textContent ?? each.textContent).trim() === name,
  );
  if (!control) throw new Error(`No control is called ${name}.`);
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  // To the left of a number's arrows.
  const point = { x: x + width / 3, y: y + height / 2 };
  if (!control.contains(document.elementFromPoint(point.x, point.y))) throw new Error(`${name} is covered.`);
  return point;
}

function catchNextDownload() {
  const anchors = HTMLAnchorElement.prototype;
  window.caught = new Promise((resolve) => {
    anchors.click = function () {
      delete anchors.click;
      resolve(fetch(this.href).then((response) => response.text()));
    };
  });
}

function transfer({ type, text, files = [] }) {
  const data = new DataTransfer();
  for (const [name, content] of files) data.items.add(new File([content], name));
  if (text) data.setData("text/plain", text);
  // Firefox empties the data of a ClipboardEvent that a script makes.
  const event = new Event(type, { bubbles: true, cancelable: true });
  document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
}

/** After the next frame: the colours of the canvas, and the box of its live pixels. */
async function readPixels() {
  await new Promise((resolve) => window.requestAnimationFrame(resolve));
  const canvas = document.getElementById("board");
  const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const box = { left: width, top: height, right: 0, bottom: 0 };
  const colors = new Set();
  for (let at = 0; at < width * height; at++) {
    colors.add((data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2]);
    if (data[4 * at + 1] < 200) continue;
    box.left = Math.min(box.left, at % width);
    box.right = Math.max(box.right, (at % width) + 1);
    box.top = Math.min(box.top, Math.floor(at / width));
    box.bottom = Math.floor(at / width) + 1;
  }
  const margin = Math.min(box.left, box.top, width - box.right, height - box.bottom);
  return { box, margin, colors: [...colors].map((color) => `#${color.toString(16).padStart(6, "0")}`) };
}
