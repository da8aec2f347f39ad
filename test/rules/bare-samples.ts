// Rule files with no title or heading, and the ways in which people save and type them.

/** A cell beside state 1 takes state 2. The transition is on line 5. */
export const BARE_TABLE = "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\nvar a={0,2}\n0,1,a,0,0,2\n";

/** States 1 and 2 swap. */
export const BARE_TREE = "num_states=3\nnum_neighbors=4\nnum_nodes=5\n1 0 2 1\n2 0 0 0\n3 1 1 1\n4 2 2 2\n5 3 3 3\n";

const headingOf = (text: string): string => (text.includes("num_states") ? "@TREE" : "@TABLE");

export const HABITS: Record<string, (text: string) => string> = {
  "nothing odd": (text) => text,
  "a byte-order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no last line end": (text) => text.trimEnd(),
  indentation: (text) => `\n${text}`.replaceAll("\n", "\n\t  "),
  "indentation after the first line": (text) => text.replaceAll("\n", "\n    "),
  "comments first": (text) => `# By G\ufffddel\n\n#@TREE\n# @RULE Other\n# num_states=9\n${text}`,
  'lines that start with "@"': (text) => `@author me\n${text.replace("\n", "\n  @colors come later\n")}`,
  "keywords in upper case": (text) => text.replace(/^[a-z_]{3,}/gm, (word) => word.toUpperCase()),
  "a heading": (text) => `${headingOf(text)}\n${text}`,
  "a heading after a byte-order mark": (text) => `\ufeff${headingOf(text)}\r\n${text}`,
  "a heading in lower case, after free text": (text) => `My rule.\n${headingOf(text).toLowerCase()}\n${text}`,
};
