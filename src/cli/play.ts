import { setTimeout as sleep } from "node:timers/promises";
import { Life } from "../index.js";
import { aim, type Camera } from "./camera.js";
import type { Command } from "./command.js";
import { choicesOf, loadBoard } from "./input.js";
import { BOARD_OPTIONS, type Options } from "./options.js";
import { dotsIn, linesOf, type Room } from "./screen.js";
import { showScreen, takeTerminal } from "./terminal.js";
import { usesColor } from "./text.js";

/** A speed is the power of two of the generations a second. Past this one, a frame takes several generations. */
const MAX_FRAME_SPEED = 5;
const FIRST_SPEED = 4;
const MAX_SPEED = 400;
const SOUP_DENSITY = 0.3;
const KEYS = "space pause  n step  +/- speed  f fit  q quit";

export const playCommand: Command = {
  files: { least: 0, most: 1 },
  options: BOARD_OPTIONS,
  async execute(options, files) {
    const file = files.at(0);
    if (!process.stdout.isTTY) throw new Error("play needs a terminal. To write a file, use run.");
    const life = file === undefined ? await soupOf(options) : await loadBoard(file, options);
    await new Player(life, options.threads).play();
    return "";
  },
};

/** The screen, less two lines for the status. */
function roomOnScreen(): Room {
  return { columns: process.stdout.columns || 80, rows: Math.max((process.stdout.rows || 24) - 2, 1) };
}

async function soupOf(options: Options): Promise<Life> {
  const [width, height] = dotsIn(roomOnScreen(), false).map(Number);
  const screen = options.boundary === "sphere" ? { width: height, height } : { width, height };
  // A rule with a suffix has a size of its own.
  const [, across, down = across] = /:[A-Z](\d+)[^,]*(?:,(\d+))?/i.exec(options.rule ?? "") ?? [];
  const size = { width: Number(across) || screen.width, height: Number(down) || screen.height };
  return Life.random({ ...size, density: SOUP_DENSITY, ...(await choicesOf(options)) });
}

class Player {
  readonly #life: Life;
  readonly #threads: number | undefined;
  #camera: Camera | undefined;
  #speed = FIRST_SPEED;
  #isPaused = false;
  #hasQuit = false;
  #stepsAsked = 0n;
  /** Cuts short the wait or the run in hand, so that a key acts at once at any speed. */
  #waker = new AbortController();

  constructor(life: Life, threads: number | undefined) {
    this.#life = life;
    this.#threads = threads;
  }

  async play(): Promise<void> {
    const restore = takeTerminal({ onKey: (key) => this.#press(key), onReset: () => this.#press("f") });
    try {
      while (!this.#hasQuit) {
        this.#waker = new AbortController();
        const { signal } = this.#waker;
        await this.#frame(signal).catch((error) => {
          if (!signal.aborted) throw error;
        });
      }
    } finally {
      restore();
    }
  }

  async #frame(signal: AbortSignal): Promise<void> {
    const period = 1000 / 2 ** Math.min(this.#speed, MAX_FRAME_SPEED);
    const began = performance.now();
    this.#show();
    if (this.#stepsAsked) {
      // No signal: a step that was asked for is never dropped for a later key.
      this.#stepsAsked--;
      await this.#life.runAsync(1);
    } else if (this.#isPaused) {
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
    } else {
      const stride = 2n ** BigInt(Math.max(this.#speed - MAX_FRAME_SPEED, 0));
      await sleep(Math.max(period - (performance.now() - began), 0), undefined, { signal });
      await this.#life.runAsync(stride, { signal, threads: this.#threads });
    }
  }

  #press(key: string): void {
    if (key === "q" || key === "escape") this.#hasQuit = true;
    else if (key === "space" || key === "p") this.#isPaused = !this.#isPaused;
    else if (["+", "=", "]", "up"].includes(key)) this.#speed = Math.min(this.#speed + 1, MAX_SPEED);
    else if (["-", "[", "down"].includes(key)) this.#speed = Math.max(this.#speed - 1, 0);
    else if (key === "f") this.#camera = undefined;
    else if (key === "n" || key === "right") {
      this.#isPaused = true;
      this.#stepsAsked++;
    } else return;
    this.#waker.abort();
  }

  #show(): void {
    const life = this.#life;
    const room = roomOnScreen();
    this.#camera = aim(life, room, this.#camera);
    const { region, scale } = this.#camera;
    const picture = linesOf(life, region, scale, usesColor() ? life.colors : undefined);
    const { generation, population } = life.exact;
    const status = [
      `Generation ${brief(generation)}`,
      `population ${brief(population)}`,
      this.#isPaused ? "paused" : `${brief(2n ** BigInt(this.#speed))}/s`,
      ...(scale.shrink > 1n ? [`scale 1:${brief(scale.shrink)}`] : []),
    ];
    const lines = Array.from({ length: room.rows }, (_, row) => picture[row] ?? "");
    showScreen([...lines, ...[status.join("  "), KEYS].map((line) => line.slice(0, room.columns))]);
  }
}

function brief(value: bigint): string {
  return value < 1e12 ? `${value}` : Number(value).toExponential(2).replace("+", "");
}
