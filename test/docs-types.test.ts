// Type-checks each block of code in the manual, as if it were pasted into a new TypeScript project.
// That includes the blocks that docs.test.ts cannot run, because they need a browser or another package.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const pages = ["README.md", "CHANGELOG.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);

// `npm test` builds no declarations, so the source stands in for them.
const options: ts.CompilerOptions = {
  strict: true,
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  verbatimModuleSyntax: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.Preserve,
  types: ["node"],
  paths: {
    "wasm-life": [resolve("src/index.ts")],
    "wasm-life/mini": [resolve("src/mini.ts")],
    "wasm-life/*": [resolve("src/*/index.ts")],
  },
};

// Only examples/ installs these packages. This is as much of their types as the manual uses.
const OTHER_PACKAGES = `
  declare module "graphology" {
    export class UndirectedGraph<Node> {
      mergeNode(node: string, attributes: Node): void;
      mergeEdge(source: string, target: string): void;
      nodes(): string[];
      filterNodes(test: (node: string, attributes: Node) => boolean): string[];
      forEachNode(visit: (node: string) => void): void;
      mapEdges<T>(map: (edge: string, attributes: object, source: string, target: string) => T): T[];
      setNodeAttribute<Name extends keyof Node>(node: string, name: Name, value: Node[Name]): this;
    }
  }
  declare module "ndarray" {
    export default function ndarray(data: Float32Array, shape: number[]): { get(...indices: number[]): number };
  }
  declare module "react" {
    export function useState<State>(initial: State): [State, (next: State | ((last: State) => State)) => void];
    export function useCallback<Callback>(callback: Callback, dependencies: unknown[]): Callback;
  }
  declare namespace JSX {
    interface IntrinsicElements { [tag: string]: object }
  }
  declare module "valtio/vanilla" {
    export function proxy<T extends object>(state: T): T;
    export function ref<T extends object>(value: T): T;
  }
`;

/** Each block is a file that exists only in memory. Blank lines keep its code on the lines that it has in its page. */
function blocksOf(page: string): [path: string, code: string][] {
  const text = readFileSync(page, "utf8");
  return [...text.matchAll(/^```(js|javascript|jsx|ts|typescript|tsx)\n(.*?)^```/gms)].map((match) => {
    const [, language, code] = match;
    const line = text.slice(0, match.index).split("\n").length;
    return [`${page}.${line}.${language.endsWith("x") ? "tsx" : "ts"}`, "\n".repeat(line) + code];
  });
}

function describeError({ file, start = 0, messageText }: ts.Diagnostic): string {
  const message = ts.flattenDiagnosticMessageText(messageText, "\n");
  if (!file) return message;
  const page = file.fileName.replace(/\.\d+\.tsx?$/, "");
  return `${page}:${file.getLineAndCharacterOfPosition(start).line + 1}: ${message}`;
}

test("every block of code in the manual passes strict TypeScript", () => {
  const blocks = pages.flatMap(blocksOf);
  expect(blocks.length).toBeGreaterThan(40);
  const files = new Map([...blocks, ["other-packages.d.ts", OTHER_PACKAGES]]);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const program = ts.createProgram([...files.keys()], options, host);

  const errors = [...files.keys()].flatMap((path) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  });
  expect([...program.getOptionsDiagnostics(), ...errors].map(describeError)).toEqual([]);
});
