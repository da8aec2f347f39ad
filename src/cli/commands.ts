import { version } from "../../package.json";
import { censusCommand } from "./census.js";
import type { Command } from "./command.js";
import { findCommand } from "./find.js";
import { HELP } from "./help.js";
import { infoCommand } from "./info.js";
import { mergeCommand } from "./merge.js";
import { parseArguments, refuseOthers } from "./options.js";
import { playCommand } from "./play.js";
import { playgroundCommand } from "./playground.js";
import type { Print } from "./print.js";
import { runCommand } from "./run.js";
import { searchCommand } from "./search.js";

const COMMANDS = new Map<string, Command>([
  ["run", runCommand],
  ["info", infoCommand],
  ["find", findCommand],
  ["play", playCommand],
  ["census", censusCommand],
  ["search", searchCommand],
  ["merge", mergeCommand],
  ["playground", playgroundCommand],
]);

/** Carries out a command line. */
export async function execute(args: string[], print: Print): Promise<void> {
  const text = await dispatch(args, print);
  if (text) await print(text);
}

async function dispatch(args: string[], print: Print): Promise<string> {
  const { words, options } = parseArguments(args);
  const [name, ...files] = words;
  if (options.version) return `${version}\n`;
  if (options.help || name === undefined || name === "help") return HELP;
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`"${name}" is not a command. Use one of ${[...COMMANDS.keys()].join(", ")}.`);
  refuseOthers(options, command.options, name);
  checkFiles(name, command, files);
  return command.execute(options, files, print);
}

function checkFiles(name: string, { files: { least, most } }: Command, files: string[]): void {
  const inWords = ["no file", "one file", "two files"];
  if (files.length > most) throw new Error(`${name} takes ${inWords[most]}, so "${files[most]}" is one too many.`);
  if (files.length < least)
    throw new Error(`${name} needs ${least > 1 ? inWords[least] : "a file"}, or - for standard input.`);
  if (files.indexOf("-") !== files.lastIndexOf("-")) throw new Error("Standard input can be read only once.");
}
