// A run may have taken hours. If its result cannot go where it was meant to, it is saved under a fresh name.
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Life } from "../index.js";
import { reasonOf } from "./errors.js";
import { PATTERNS } from "./formats.js";
import { beside, create } from "./save.js";

/** Golly opens macrocell too. JSON holds the few boards that macrocell cannot. */
const EXTENSIONS = ["mc", "json"] as const;
/** Even at four bytes a character, this leaves room for the rest within a name's 255 bytes. */
const MAX_STEM = 50;
const PRIVATE = 0o600;

/** Saves the board under a name like `output`, and gives a sentence that says where, or why it could not. */
export function rescue(life: Life, output: string): string {
  return rescueAs(`Generation ${life.exact.generation}`, output, EXTENSIONS, (extension) => PATTERNS[extension](life));
}

/** The same for anything, in the first of some formats that will do. */
export function rescueAs(
  subject: string,
  output: string,
  extensions: readonly string[],
  write: (extension: string) => string,
): string {
  let failure: unknown;
  for (const extension of extensions) {
    try {
      return `${subject} is saved in ${createSomewhere(output, extension, write(extension))}.`;
    } catch (error) {
      failure = error;
    }
  }
  return `${subject} could not be saved anywhere: ${reasonOf(failure)}`;
}

function createSomewhere(output: string, extension: string, content: string): string {
  const name = [...basename(output).replace(/\.\w+(\.gz)?$/i, "")].slice(0, MAX_STEM).join("");
  for (const stem of new Set([beside(output, name), name])) {
    try {
      return createFresh(stem, extension, content);
    } catch {
      // The folder is read-only, full or gone, and the next may not be.
    }
  }
  // Other users can look into this one.
  return createFresh(join(tmpdir(), name), extension, content, PRIVATE);
}

function createFresh(stem: string, extension: string, content: string, mode?: number): string {
  for (let number = 1; ; number++) {
    const path = `${stem}.rescued${number > 1 ? `-${number}` : ""}.${extension}`;
    try {
      create(path, content, mode);
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
