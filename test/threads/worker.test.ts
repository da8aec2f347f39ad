import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { LISTEN, SERVE } from "../../src/threads/worker.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url)).replaceAll("\\", "/");

/** What the compiler says of this text as a value of this type, were it a file beside src/threads/worker.ts. */
function typeErrors(type, source) {
  const file = pathOf("../../src/threads/serve.js");
  const text = `/** @import { Link, Listen, Message, Serve } from "./worker.js" */\n/** @type {${type}} */\nexport const serve = ${source};`;
  const { config } = ts.readConfigFile(pathOf("../../tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, checkJs: true }, pathOf("../.."));
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? text : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(file));
  return errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

test("the worker's text passes the strict type check, against the kernel's exports", () => {
  // The last is spoilt on purpose: its one error shows that the check sees the kernel's types.
  const spoilt = SERVE.replace("fieldAdvance", "fieldRetreat");
  const errors = typeErrors("[Listen, Serve, Serve]", `[${LISTEN}, ${SERVE}, ${spoilt}]`);
  expect(errors).toEqual([expect.stringContaining("fieldRetreat")]);
});
