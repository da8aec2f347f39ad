import { version } from "../../package.json";
import { censusCommand, searchCommand } from "./census.js";
import type { Command } from "./command.js";
import { HELP } from "./help.js";
import { infoCommand } from "./info.js";
import { parseArguments, refuseOthers } from "./options.js";
import { playCommand } from "./play.js";
import { playgroundCommand } from "./playground.js";
import type { Print } from "./print.js";
import { runCommand } from "./run.js";

const COMMANDS = new Map<string, Command>([
  ["run", runCommand],
  ["info", infoCommand],
  ["play", playCommand],
  ["census", censusCommand],
  ["search", searchCommand],
  ["playground", playgroundCommand],
]);

/** Carries out a command line. */
export async function execute(args: string[], print: Print): Promise<void> {
  const text = await dispatch(args, print);
  if (text) await print(text);
}

async function dispatch(args: string[], print: Print): Promise<string> {
  const { words, options } = parseArguments(args);
  const [name, file] = words;
  if (options.version) return `${version}\n`;
  if (options.help || name === undefined || name === "help") return HELP;
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`"${name}" is not a command. Use one of ${[...COMMANDS.keys()].join(", ")}.`);
  refuseOthers(options, command.options, name);
  const extra = words[command.file === "none" ? 1 : 2];
  if (extra !== undefined) {
    throw new Error(`${name} takes ${command.file === "none" ? "no" : "one"} file, so "${extra}" is one too many.`);
  }
  if (command.file === "none") return command.execute(options);
  if (command.file === "optional") return command.execute(options, file);
  if (file === undefined) throw new Error(`${name} needs a file, or - for standard input.`);
  return command.execute(options, file, print);
}
