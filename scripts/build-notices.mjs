// Writes the notice that the Apache License requires of the AssemblyScript code in dist/.
import { readFileSync, writeFileSync } from "node:fs";

const preface = `wasm-life contains code of the AssemblyScript project (https://github.com/AssemblyScript/assemblyscript):
@assemblyscript/loader, changed to leave out its side effects on import and its wrappers for managed objects,
and the parts of AssemblyScript's standard library that are compiled into the kernel.
That project's notice and licence follow.
`;
const terms = ["NOTICE", "LICENSE"].map((name) => readFileSync(`node_modules/assemblyscript/${name}`, "utf8"));
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", [preface, ...terms].join("\n"));
