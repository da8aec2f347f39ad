// How rule files are named on a disk, for the command and the playground.

/** In the order in which Golly looks for them. */
export const RULE_EXTENSIONS: readonly string[] = [".rule", ".table", ".tree"];

export function hasRuleExtension(fileName: string): boolean {
  return RULE_EXTENSIONS.some((extension) => fileName.toLowerCase().endsWith(extension));
}

/** The name for a rule whose file has no title. What might not read back from a pattern's header becomes "_". */
export function ruleNameOf(fileName: string): string {
  return hasRuleExtension(fileName) ? fileName.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}+.-]/gu, "_") : "";
}

/** Whether a name is that of a file of colours for a family of rules. */
export function isSharedName(name: string): boolean {
  return /-shared$/i.test(name);
}
