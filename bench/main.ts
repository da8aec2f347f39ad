// npm run bench -- [section…] [--write] [--node PROGRAM]…
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { writeChart, writeMarked } from "./report/docs.js";
import { type Report, toMarkdown } from "./report/report.js";
import { callInFreshProcess } from "./support/processes.js";

const SECTIONS = [
  "lists",
  "toruses",
  "fields",
  "boundaries",
  "sleep",
  "isotropic",
  "kernels",
  "states",
  "functions",
  "graph",
  "parsing",
  "plane",
  "algorithms",
  "soups",
  "inspect",
  "calls",
  "startup",
  "async",
  "threads",
  "gpu",
  "boards",
  "scaling",
  "hosts",
  "drawing",
];

function refuse(message: string): never {
  console.error(`${message}\nUsage: npm run bench -- [section…] [--write] [--node PROGRAM]…`);
  console.error(`Sections: ${SECTIONS.join(", ")}`);
  process.exit(2);
}

function readArguments(): { sections: string[]; write: boolean; nodes: string[] } {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: { write: { type: "boolean" }, node: { type: "string", multiple: true } },
    });
    const unknown = positionals.find((name) => !SECTIONS.includes(name));
    if (unknown !== undefined) refuse(`There is no section "${unknown}".`);
    return { sections: positionals.length ? positionals : SECTIONS, write: !!values.write, nodes: values.node ?? [] };
  } catch (error) {
    refuse((error as Error).message);
  }
}

const { sections, write, nodes } = readArguments();
if (!existsSync(new URL("../dist/index.js", import.meta.url))) refuse("The library is not built: run npm run build.");

// Imported only now, since it needs the built library.
const machine = (await import("./report/machine.js")).describeMachine();
console.log(machine);
if (write) writeMarked("machine", machine);

for (const name of sections) {
  console.log(`\n## ${name}\n`);
  try {
    // A process each, so that no section inherits another's heap or compiled code.
    const section = new URL(`sections/${name}.ts`, import.meta.url);
    const report = callInFreshProcess<Report>(section, { nodes }, [process.execPath, ...process.execArgv]);
    const markdown = toMarkdown(report);
    console.log(markdown);
    if (write) writeMarked(name, markdown);
    if (write && report.chart) writeChart(report.chart);
  } catch (error) {
    console.error(`The ${name} section failed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
