// Takes over the terminal, and gives it back however the process ends.
import { closeSync, openSync } from "node:fs";
import { emitKeypressEvents, type Key } from "node:readline";
import { isatty, ReadStream } from "node:tty";
import { ENDING_SIGNALS, statusAfter } from "./signals.js";

/** The alternate screen, with no cursor and no wrapping of long lines. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

interface Listeners {
  /** A named key such as "space" or "up", or else the character typed. */
  onKey(key: string): void;
  /** The screen has a new size, or has lost what was on it. */
  onReset(): void;
}

/** Gives the function that restores the terminal. */
export function takeTerminal({ onKey, onReset }: Listeners): () => void {
  const keyboard = openKeyboard();
  const setTaken = (isTaken: boolean): void => {
    keyboard?.setRawMode(isTaken);
    process.stdout.write(isTaken ? ENTER : LEAVE);
  };
  const restore = (): void => {
    process.off("exit", restore);
    process.stdout.off("resize", onReset);
    setTaken(false);
    keyboard?.destroy();
  };
  const end = (signal: NodeJS.Signals): void => process.exit(statusAfter(signal));
  const suspend = (): void => {
    setTaken(false);
    // The whole job stops, npx included, and this call returns once it is resumed.
    process.kill(0, "SIGTSTP");
    setTaken(true);
    onReset();
  };

  process.on("exit", restore);
  for (const signal of [...ENDING_SIGNALS, "SIGQUIT"]) process.on(signal, end);
  process.stdout.on("resize", onReset).on("error", () => end("SIGHUP"));
  if (keyboard) emitKeypressEvents(keyboard);
  // In raw mode the terminal sends no signals, only the keys.
  keyboard?.on("keypress", (typed: string | undefined, { name, ctrl }: Key) => {
    if (!ctrl) onKey(name ?? typed ?? "");
    else if (name === "c") end("SIGINT");
    else if (name === "z" && process.platform !== "win32") suspend();
  });
  keyboard?.on("error", () => end("SIGHUP"));
  setTaken(true);
  return restore;
}

/** With the pattern on standard input, the keys must come from the terminal itself. */
function openKeyboard(): ReadStream | undefined {
  if (process.stdin.isTTY) return process.stdin;
  try {
    // Windows sets raw mode only on a console that is open for writing.
    const device = process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty";
    return new ReadStream(openSync(device, "r+"));
  } catch {
    // The pattern can play without keys, and Ctrl-C is then a signal.
    return undefined;
  }
}

/** Lets the process finish in order after its terminal, or a pipe, has closed. */
export function outliveTerminal(): void {
  // A write that matters hears of its own failure.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const terminals = [0, 1, 2].filter(isatty);
  // Node 20 crashes on exit if it cannot reset a terminal, but passes over a descriptor that is closed.
  process.on("exit", () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

/** Overwrites the screen in one write, which does not flicker as clearing it would. */
export function showScreen(lines: string[]): void {
  process.stdout.write(lines.map((line, row) => `\x1b[${row + 1};1H\x1b[2K${line}`).join(""));
}
