// As in Golly, rules such as Foo-1 and Foo-2 that have no colours of their own take those of the file Foo-shared.

/** Gives the text of the rule file of a name, if it has one. */
export type RuleFiles = (name: string) => string | undefined;

/** The section to add to a rule's text, so that it is saved with the rule. It is empty if none is needed or found. */
export function sharedColors(text: string, name: string, rules?: RuleFiles): string {
  if (!rules || !name.includes("-") || colorsIn(text)) return "";
  try {
    const file = rules(sharedNameOf(name)) ?? "";
    // The title is checked because `rules` may give one text for every name.
    const colors = /@RULE[ \t]+\S*-shared\s/i.test(file) && colorsIn(file);
    return colors ? `\n@${colors}` : "";
  } catch {
    // Nobody named this file, so it is no error if `rules` throws for the lack of it.
    return "";
  }
}

export function sharedNameOf(name: string): string {
  return `${name.slice(0, name.lastIndexOf("-"))}-shared`;
}

function colorsIn(text: string): string | undefined {
  return text.split(/^[ \t]*@/m).find((section) => /^COLORS\b/i.test(section));
}
