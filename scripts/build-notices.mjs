// Writes the notices of the published entries. In each, a comment names the source of the code that follows it.
import { readdirSync, readFileSync } from "node:fs";
import { writeNotices } from "./notices.mjs";

const entries = readdirSync("dist").filter((name) => name.endsWith(".js"));
const sourcesOf = (/** @type {string} */ entry) => readFileSync(`dist/${entry}`, "utf8").match(/^\/\/ \S+$/gm) ?? [];
writeNotices("dist", entries.flatMap(sourcesOf));
