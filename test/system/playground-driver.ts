// Starts the playground as `npm run playground` does, and reads the page as a visitor would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { expect, onTestFinished } from "vitest";
import { Life } from "../../src/index.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export async function startPlayground() {
  const env = { ...process.env, PORT: "0" };
  const child = spawn(process.execPath, ["scripts/playground.mjs"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [output] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  const url = `${output}`.match(/http:\S+/)?.[0];
  if (!url) throw new Error(`The playground printed no address: ${output}`);
  return { url, close: () => child.kill() };
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** Opens the page, paused unless the options allow motion. The test fails if the page logs an error. */
export async function visit(browser, url, options = DESKTOP) {
  const page = await browser.newPage({ reducedMotion: "reduce", colorScheme: "dark", ...options });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const text = (id) => page.locator(`#${id}`).textContent();

  return {
    page,
    press,
    text,
    shows: (id, value) => eventually(() => text(id)).toMatch(value instanceof RegExp ? value : RegExp(`^${value}$`)),
    /** A point of the page, from the centre of the board. */
    at: (right, down) => ({ x: x + width / 2 + right, y: y + height / 2 + down }),
    generation: async () => BigInt((await page.locator("#generation").getAttribute("title")).replaceAll(",", "")),

    async save(button = "Save RLE") {
      const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
      return Life.parse(await readFile(await download.path()));
    },

    /** Fires a paste or drop of some text, or of a file of that name. */
    receive: (type, content, name) =>
      page.evaluate(
        ([type, content, name]) => {
          const data = new DataTransfer();
          if (name) data.items.add(new File([content], name));
          else data.setData("text/plain", content);
          const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
          document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
        },
        [type, content, name],
      ),

    /** The box of the canvas's live pixels, after the next frame. */
    liveBox: () =>
      page.locator("#board").evaluate(async (canvas) => {
        await new Promise(requestAnimationFrame);
        const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const box = { left: width, top: height, right: 0, bottom: 0 };
        for (let at = 0; at < width * height; at++) {
          if (data[4 * at + 1] < 230) continue;
          box.left = Math.min(box.left, at % width);
          box.right = Math.max(box.right, (at % width) + 1);
          box.top = Math.min(box.top, Math.floor(at / width));
          box.bottom = Math.floor(at / width) + 1;
        }
        return { ...box, margin: Math.min(box.left, box.top, width - box.right, height - box.bottom) };
      }),
  };
}
