// Tabs of Chromium, with the few commands that firefox.ts has too.
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { launchChromium } from "../support/browser.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export async function startChromium(downloads) {
  const browser = await launchChromium();
  async function newPage(options) {
    const page = await browser.newPage({ colorScheme: "dark", ...options });
    page.on("download", async (download) => {
      // As in Firefox, it has its name only once it is whole.
      const path = join(downloads, download.suggestedFilename());
      await download.saveAs(`${path}.part`);
      await rename(`${path}.part`, path);
    });
    return page;
  }
  // A new page takes a second, so tests share one unless they ask for other options.
  const shared = await newPage(DESKTOP);
  return {
    close: () => browser.close(),
    async newTab(options?) {
      const page = options ? await newPage(options) : shared;
      return {
        page,
        goto: (url) => page.goto(url),
        reload: () => page.reload(),
        back: () => page.goBack(),
        evaluate: (work, argument?) => page.evaluate(work, argument),
        key: (chord) => page.keyboard.press(chord),
        type: (text) => page.keyboard.type(text),
        upload: (selector, path) => page.setInputFiles(selector, path),
        async drag([first, ...rest], button = "left") {
          await page.mouse.move(first.x, first.y);
          await page.mouse.down({ button });
          for (const { x, y } of rest) await page.mouse.move(x, y);
          await page.mouse.up({ button });
        },
        async wheel({ x, y }, distance) {
          await page.mouse.move(x, y);
          await page.mouse.wheel(0, distance);
        },
        close: () => (options ? page.close() : page.goto("about:blank")),
      };
    },
  };
}
