// Drives bgolly, the command-line build of Golly, as an oracle. Coordinates are Golly's own.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

function bgollyPath() {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "bgolly"))
    .find(existsSync);
  if (!found) throw new Error("bgolly is not on PATH. Install Golly (on Debian: apt-get install golly).");
  return realpathSync(found);
}

/** A folder that is installed with Golly: "Patterns" or "Rules". */
export function gollyFolder(name) {
  const bin = dirname(bgollyPath());
  const candidates = [join(bin, "..", "share", "golly", name), join(bin, name)];
  const found = candidates.find(existsSync);
  if (!found) throw new Error(`Golly's ${name} folder is not at ${candidates.join(" or ")}.`);
  return found;
}

/** Runs bgolly in a scratch folder on a file's text or bytes, and returns what it prints or the file it writes. */
function bgolly(source, algorithm, { options, script, output, ruleFile }) {
  const folder = mkdtempSync(join(tmpdir(), "wasm-life-golly-"));
  try {
    writeFileSync(join(folder, "in"), source);
    if (ruleFile) writeFileSync(join(folder, `${/@RULE (\S+)/.exec(ruleFile)[1]}.rule`), ruleFile);
    const search = algorithm === "RuleLoader" ? ["-s", `${ruleFile ? folder : gollyFolder("Rules")}/`] : [];
    const { error, status, stdout, stderr } = spawnSync(bgollyPath(), ["-a", algorithm, ...search, ...options, "in"], {
      cwd: folder,
      input: script,
      encoding: "latin1",
      maxBuffer: 2 ** 28,
      timeout: 30_000,
    });
    if (status !== 0) throw new Error(`bgolly failed: ${stdout}${stderr}`, { cause: error });
    return output ? readFileSync(join(folder, output), "latin1") : stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** RLE that ends with its rule file, as Golly saves it once its counter has reached `generation`. */
export function gollySaveWithRule(rle, generation) {
  // bgolly 3.3 looks for a rule only in a file of its own.
  const [source, ruleFile] = rle.split(/^(?=@RULE )/m);
  const options = ["-m", String(generation), "-q", "-q", "-o", "out.rle"];
  return bgolly(source, "RuleLoader", { options, output: "out.rle", ruleFile });
}

/** The file as Golly saves it, in "rle" or (with HashLife) "mc" format, once its counter has reached `generation`. */
export function gollySave(source, { format = "rle", algorithm = "QuickLife", generation = 0 } = {}) {
  const output = `out.${format}`;
  return bgolly(source, algorithm, { options: ["-m", String(generation), "-q", "-q", "-o", output], output });
}

/** Golly's spelling of a file's rule, with its grid suffix. It throws where Golly refuses the file. */
export function gollyRule(source, { algorithm = "QuickLife" } = {}) {
  return /^x = .*rule = (\S+)/m.exec(gollySave(source, { algorithm }))[1];
}

function stepCommands(generations, hasGrid) {
  // On a finite grid, `step` advances one generation whatever it is asked. HashLife is slow off powers of two.
  if (hasGrid) return "step 1\n".repeat(generations);
  const bits = [...generations.toString(2)].reverse();
  return bits.map((bit, power) => (bit === "1" ? `step ${2n ** BigInt(power)}\n` : "")).join("");
}

/**
 * Loads a file and runs it for `generations` more. `cells` holds the `[x, y]` of every non-zero state, in reading
 * order. `algorithm` is "QuickLife", "HashLife" (for macrocell), "Larger than Life" or "RuleLoader" (for named rules).
 */
export function runGolly(source, generations, { algorithm = "QuickLife" } = {}) {
  const rule = gollyRule(source, { algorithm });
  const steps = stepCommands(generations, rule.includes(":"));
  const execute = (commands) =>
    bgolly(source, algorithm, { options: ["--exec", "-"], script: steps + commands }).replaceAll(",", "");

  const summary = /(\d+): \d+\nbgolly> Bounding box (\S+) (\S+) \.\. (\S+) (\S+)/.exec(execute("show\nedges\n"));
  const [left, top, right, bottom] = summary.slice(2).map(Number);
  const listing = left > right ? "" : execute(`copy ${left} ${top} ${right} ${bottom}\nshowcut\n`);
  const cells = [...listing.matchAll(/^(?:bgolly> )?(\d+) (\d+)$/gm)].map(([, x, y]) => [left + +x, top + +y]);
  return { rule, generation: BigInt(summary[1]), cells };
}

/**
 * Runs a list of rows of states, with its top-left at (x, y). `cells` holds `[x, y, state]` in reading order.
 * `ruleFile` is the text of a rule that Golly does not ship.
 */
export function runGollyStates(rows, rule, [x, y], generations, { algorithm, ruleFile }) {
  const letters = (state) =>
    state ? " pqrstuvwxy"[Math.floor((state - 1) / 24)].trim() + String.fromCharCode(65 + ((state - 1) % 24)) : ".";
  const body = rows.map((row) => row.map(letters).join("")).join("$\n");
  const source = `#CXRLE Pos=${x},${y}\nx = ${rows[0].length}, y = ${rows.length}, rule = ${rule}\n${body}!\n`;
  const options = ["-m", String(generations), "-q", "-q", "-o", "out.rle"];
  const [, name, runs] = /rule = (\S+)([^!]*)/.exec(
    bgolly(source, algorithm, { options, output: "out.rle", ruleFile }),
  );
  // The saved file has the states, but only a script can ask where they are.
  const script = `${stepCommands(generations, rule.includes(":"))}edges\n`;
  const edges = bgolly(source, algorithm, { options: ["--exec", "-"], script, ruleFile }).replaceAll(",", "");
  const [left, top] = /Bounding box (\S+) (\S+)/.exec(edges).slice(1).map(Number);
  const stateOf = (word) =>
    ({ ".": 0, b: 0, o: 1 })[word] ?? 24 * ("pqrstuvwxy".indexOf(word[0]) + 1) + word.at(-1).charCodeAt(0) - 64;
  const lines = runs
    .replace(/\s/g, "")
    .replace(/(\d+)([p-y]?.)/g, (_, count, word) => word.repeat(count))
    .split("$");
  const cells = lines.flatMap((line, row) =>
    (line.match(/[p-y]?./g) ?? []).map((word, column) => [left + column, top + row, stateOf(word)]),
  );
  return { rule: name, cells: cells.filter(([, , state]) => state) };
}

/** Moves Golly's cells, on a finite grid centred on the origin, to a field whose top-left is (0, 0). */
export const fromCentred = (cells, width, height) => cells.map(([x, y]) => [x + (width >> 1), y + (height >> 1)]);

/** RLE for a list of rows with its top-left at (x, y), written without the library. */
export function rleOf(rows, rule, x = 0, y = 0) {
  const body = rows.map((row) => row.map((cell) => (cell ? "o" : "b")).join("")).join("$\n");
  return `#CXRLE Pos=${x},${y}\nx = ${rows[0].length}, y = ${rows.length}, rule = ${rule}\n${body}!\n`;
}
