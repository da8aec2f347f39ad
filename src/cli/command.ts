import type { OptionName, Options } from "./options.js";
import type { Print } from "./print.js";

/** A subcommand. */
export interface Command {
  /** How many files it takes. */
  readonly files: { readonly least: 0 | 1 | 2; readonly most: number };
  readonly options: readonly OptionName[];
  /** It gives the text for standard output, or prints it if it must know that the text arrived. */
  execute(options: Options, files: readonly string[], print: Print): Promise<string>;
}
