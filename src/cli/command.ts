import type { OptionName, Options } from "./options.js";
import type { Print } from "./print.js";

/** A subcommand. It gives the text for standard output, or prints it if it must know that the text arrived. */
export type Command = { options: readonly OptionName[] } & (
  | { file: "required"; execute(options: Options, file: string, print: Print): Promise<string> }
  | { file: "optional"; execute(options: Options, file?: string): Promise<string> }
  | { file: "none"; execute(options: Options): Promise<string> }
);
