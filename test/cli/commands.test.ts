// The commands in this process. test/system/cli.test.ts has what needs a process or a terminal of its own.
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { HELP } from "../../src/cli/help.js";
import { parseArguments } from "../../src/cli/options.js";
import { servePlayground } from "../../src/cli/playground.js";
import { Life } from "../../src/index.js";
import { framesOfGIF, pixelsOfPNG } from "../render/support.js";
import { command, DRIFT, errorOf, filesIn, GLIDER, R_PENTOMINO, scratchFolder } from "./support.js";

const { folder, file, folderWith } = scratchFolder();
const glider = file("glider.rle", GLIDER);
const board = async (...args) => Life.parse(await command("run", ...args));

mkdirSync(file("rules"));
file("rules/Drift.rule", DRIFT);

test("with no command it prints help, whose examples and options are all understood", async () => {
  expect(await command()).toBe(HELP);
  expect(await command("run", "--help")).toBe(HELP);
  for (const [name] of HELP.matchAll(/--[a-z-]+/g)) expect(await errorOf(name)).not.toContain("not an option");
  const examples = HELP.split("Examples")[1]
    .split("\n\n")[0]
    .match(/wasm-life .*/g);
  expect(examples.map((line) => parseArguments(line.replaceAll('"', "").split(" ")).words[1])).toContain("census");
  expect(await command("--version")).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
});

test("every power in an example is in double quotes, since cmd.exe drops a bare ^", () => {
  for (const text of [HELP, readFileSync("docs/command.md", "utf8")]) {
    expect(text).toContain('-g "2^70"');
    expect(text).not.toMatch(/-g [^" ]*\^/);
  }
});

describe("run", () => {
  test.each([
    ["1000", 1000n],
    ["1_000", 1000n],
    ["2.5e3", 2500n],
    ["1e30", 10n ** 30n],
    ["2^70", 2n ** 70n],
    ["36028797018963972", 2n ** 55n + 4n],
  ])("-g %s moves a glider a quarter as far", async (count, generations) => {
    const { exact } = await board(glider, "-g", count);
    expect(exact.generation).toBe(generations);
    expect(exact.bounds.x - Life.parse(GLIDER).exact.bounds.x).toBe(generations / 4n);
  });

  test.each(["rle", "mc", "json", "rle.gz", "MC.GZ", "json.gz"])("a .%s file keeps the whole board", async (type) => {
    const out = file(`out.${type}`);
    expect(await command("run", glider, "-g", "9", "--size", "12x10", "-o", out)).toBe("");
    const expected = Life.parse(GLIDER, { boundary: "toroidal", width: 12, height: 10 }).run(9);
    expect(await command("run", out)).toBe(expected.toRLE());
  });

  test("a .cells.gz file is gzipped plaintext", async () => {
    await command("run", glider, "-o", file("out.cells.gz"));
    expect(`${gunzipSync(readFileSync(file("out.cells.gz")))}`).toMatch(/\.O\.?\n\.\.O\nOOO\n$/);
  });

  test("the options override the file", async () => {
    const field = file("field.rle", "x = 3, y = 1, rule = B3/S23:P9,9\n3o!");
    expect(await board(field, "--size=20x11", "--rule", "B36/S23")).toMatchObject({ grid: "P20,11", rule: "B36/S23" });
    expect((await board(field, "--boundary", "kleinBottle")).grid).toBe("K9*,9");
    expect((await board(glider, "--boundary", "strip", "--size", "8x0")).grid).toBe("P8,0");
    expect((await board(glider, "--rule", "B3/S23:T0,10", "--size", "0x10")).grid).toBe("T0,10");
    expect((await board(glider, "--size", "2x2", "--clip")).population).toBeLessThan(5);
    expect(await errorOf("run", glider, "--boundary", "tube", "--size", "8x9")).toContain("Use --size 8x0");
  });

  test("a rule file is found by its path, or by its name in a folder and nowhere else", async () => {
    const dot = file("dot.rle", "#CXRLE Pos=0,0\nx = 1, y = 1, rule = Drift\no!");
    expect((await board(dot, "-g", "5", "--rules", file("rules"))).bounds.x).toBe(5);
    expect((await board(dot, "-g", "5", "--rule", file("rules/Drift.rule"))).bounds.x).toBe(5);
    expect(await errorOf("run", dot, "--rules", folder, "--rule", "rules/Drift")).toContain("rules/Drift");
  });

  test.each([
    ["UTF-8", (text) => Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("a saved board and a rule file may be in %s with a byte-order mark", async (_, encode) => {
    const saved = Life.parse("#N Gödel\nx = 1, y = 1\no!");
    const json = file("marked.json", encode(JSON.stringify(saved)));
    expect(await board(json)).toEqual(saved);
    const marked = folderWith({ "Drift.rule": encode(DRIFT) });
    const rule = `${marked}/Drift.rule`;
    const expected = saved.clone({ rule: DRIFT }).run(5).toRLE();
    expect(await command("run", json, "-g", "5", "--rule", rule)).toBe(expected);
    const named = file("named.rle", saved.toRLE().replace("B3/S23", "Drift"));
    expect(await command("run", named, "-g", "5", "--rules", marked)).toBe(expected);
  });

  test("a picture takes its options", async () => {
    const style = ["--cell-size", "1", "--gap", "1", "--grid-color", "red", "--palette", "rgb(0,0,255),lime"];
    const dot = file("dot.rle", "#CXRLE Pos=0,0\nx = 1, y = 1\no!");
    await command("run", dot, "-o", file("out.png"), "--region", "-1,0,2,1", ...style);
    expect(pixelsOfPNG(readFileSync(file("out.png")))).toEqual([["#0000ffff", "#ff0000ff", "#00ff00ff"]]);
  });

  test("a picture takes a fractional cell size, and an SVG a palette with nested brackets", async () => {
    const pair = file("pair.rle", "x = 2, y = 1\n2o!");
    await command("run", pair, "-o", file("out.png"), "--cell-size", "2.5");
    expect(pixelsOfPNG(readFileSync(file("out.png"))).map((row) => row.length)).toEqual([5, 5, 5]);
    await command("run", pair, "-o", file("out.svg"), "--palette", "white,var(--ink, rgb(1, 2, 3))");
    expect(readFileSync(file("out.svg"), "utf8")).toContain('fill="var(--ink, rgb(1, 2, 3))"');
  });

  test("a GIF takes its options, and its thread's errors are explained", () => {
    // Only the built command can start that thread.
    const gif = (...args) =>
      spawnSync(process.execPath, ["dist/cli.js", "run", glider, "-o", file("out.gif"), ...args], { encoding: "utf8" });
    expect(gif("--frames", "3", "--stride", "4", "--cell-size", "1")).toMatchObject({ status: 0, stderr: "" });
    expect(framesOfGIF(readFileSync(file("out.gif"))).map((rows) => rows.length)).toEqual([5, 5, 5]);
    expect(gif("--trails", "1e6").stderr).toMatch(/^[^\n]*out.gif: --trails is 1000000.*\n$/);
  });

  test("a picture of a tiny pattern is enlarged, and one of a vast pattern shrunk", async () => {
    const widthOf = async (...args) => {
      await command("run", ...args, "-o", file("out.svg"));
      return Number(/width="(\d+)"/.exec(readFileSync(file("out.svg"), "utf8"))[1]);
    };
    expect(await widthOf(glider)).toBe(48);
    const vast = await widthOf(file("r.rle", R_PENTOMINO), "-g", "1e12");
    expect(vast).toBeGreaterThan(1000);
    expect(vast).toBeLessThan(2050);
  });
});

// A soup that would take hours, so each of these must be refused before it runs.
const endless = [
  "run",
  file("soup.rle", Life.random({ width: 300, height: 300, seed: 1, rule: "B34/S34" }).toRLE()),
  "-g",
  "1e12",
];

test("a file in a read-only folder is refused before the run", () => {
  // The superuser may write anywhere, so it runs a copy of the command as an ordinary user.
  const uid = process.getuid() === 0 ? 65534 : undefined;
  const cwd = folderWith({ "out.rle": "old" });
  cpSync("dist", file("dist"), { recursive: true });
  file("package.json", '{ "type": "module" }');
  chmodSync(folder, 0o755);
  chmodSync(`${cwd}/out.rle`, 0o666);
  chmodSync(cwd, 0o555);
  onTestFinished(() => chmodSync(cwd, 0o755));
  const options = { cwd, uid, gid: uid, encoding: "utf8", timeout: 30_000, killSignal: "SIGKILL" };
  const run = (...args) => spawnSync(process.execPath, [file("dist/cli.js"), ...args, "-o", "out.rle"], options);
  expect(run(...endless)).toMatchObject({ status: 1, stderr: expect.stringContaining("permission denied") });
  expect(filesIn(cwd)).toEqual({ "out.rle": "old" });

  // Nothing but the folder was in the way.
  chmodSync(cwd, 0o777);
  expect(run("run", glider)).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  [["fly"], '"fly" is not a command'],
  [["run"], "run needs a file"],
  [["run", glider, "100"], '"100" is one too many'],
  [["run", glider, "--fast"], "--fast is not an option"],
  [["run", glider, "-g"], "-g needs a value"],
  [["run", glider, "-o", "--crop"], "-o needs a value"],
  [["run", glider, "-g", "-5"], '-g is "-5", expected a whole number'],
  [["run", glider, "-g", "1.5"], '-g is "1.5"'],
  [["run", glider, "-g", "9^999999999"], "an exponent of at most"],
  [["run", glider, "-g", "2^600"], "the limit is 2^500"],
  [["run", glider, "--size", "9"], "such as 80x60"],
  [["run", glider, "--size", "2x2"], "--clip"],
  [["run", glider, "--size", "9x0", "--boundary", "toroidal"], "at least 1"],
  [["run", glider, "--cell-size", "1,5"], "expected a number of pixels, such as 4 or 2.5"],
  [["run", glider, "-o", file("no.png"), "--cell-size", "0.0"], "--cell-size is 0, expected a number above 0"],
  [["run", glider, "--gap", "1"], "--gap does not apply"],
  [["info", glider, "--json=no"], "takes no value"],
  [["info", file("missing.rle")], "missing.rle: no such file or directory"],
  [["info", file("bad.rle", "x = 1, y = 1\n\x1b[2J?")], "bad.rle: Line 2"],
  [["info", file("cut.json", '{"a":\n\x1b')], "Cannot read"],
  [["info", file("other.json", '{"a":1}')], "other.json: This JSON is not a saved board."],
  [["census", glider, "--boundary", "toroidal"], "Use --boundary unbounded"],
  [["census", glider, "--size", "9x9"], "--size does not apply"],
  [["run", glider, "--size", "0x0"], "such as 80x60"],
  [["run", glider, "--threads", "0"], "--threads is 0,"],
  [["run", glider, "--boundary", "torus"], '--boundary is "torus"'],
  [["run", glider, "-o", file("out.png"), "--shrink", "3"], "--shrink is 3,"],
  [["run", glider, "-o", file("out.png"), "--palette", "red,nope"], '--palette[1] is "nope"'],
  [["run", glider, "-o", file("a.rle"), "--output", file("b.rle")], "--output is given twice"],
  [["run", glider, "--rules", folder, "--rules", folder], "--rules is given twice"],
  [["run", glider, "-g", "1", "-g", "2"], "-g is given twice"],
  [["run", glider, "--history", "--no-history"], "not both"],
  [["run", glider, "-o", file("out.constructor")], "must end in .rle"],
  [["search", "--seed", "a"], "needs --count"],
  [["search", "--count", "5"], "needs --seed,"],
  [["search", "--count", "-3"], "such as 4 or 100"],
  [[...endless, "--rule", "/2/3", "-o", file("out.cells")], "a .rle file"],
  [[...endless, "-o", file("out.png.gz")], "must end in .rle"],
  [[...endless, "-o", file("nowhere/out.rle")], "no such file or directory"],
  [[...endless, "-o", file("out.png"), "--frames", "3"], "--frames does not apply"],
  [[...endless, "-o", file("out.png"), "--live-color", "nope"], '--live-color is "nope"'],
])("mistake %# is explained in one line", async (args, words) => {
  const line = await errorOf(...args);
  expect(line).toContain(words);
  expect(line).not.toMatch(/\p{Cc}/u);
});

describe("info", () => {
  test("describes and draws a glider", async () => {
    const text = await command("info", glider);
    expect(text).toMatch(/^Name +Glider\nRule +B3\/S23\n.*Population +5\n/s);
    expect(text).toContain(
      "spaceship, period 4, moving (1, 1) (xq4_153)\nRule range  B3aijn/S2ae3jnr to B2ikn34-r5-n678/S0234-k5678\n\n ▀▄\n▀▀▀\n",
    );
  });

  test("searches on past its first try, and keeps vast figures exact in JSON", async () => {
    const diehard = file("diehard.rle", `#CXRLE Pos=0,0 Gen=${10n ** 20n + 1n}\nx = 8, y = 3\n6bo$2o$bo3b3o!`);
    expect(JSON.parse(await command("info", diehard, "--json"))).toMatchObject({
      generation: "100000000000000000001",
      population: 7,
      analysis: { kind: "extinct", start: 130 },
    });
  });
});

test.each([["info"], ["info", "--json"]])("command %# prints no control character from a file", async (...args) => {
  const noisy = file("noisy.rle", "#N a\x1b[2Jb\n#C c\x07\x9b\x7f\u202ed\nx = 3, y = 1\n3o!");
  const text = await command(...args, noisy);
  expect(text).toContain("[2Jb");
  expect(text).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});

test("census names what the R-pentomino leaves", async () => {
  const pattern = file("r.rle", R_PENTOMINO);
  expect(await command("census", pattern)).toMatch(/1,103 generations into 25 objects.*\n8 +block +xs4_33\n6 +glider/s);
  const { counts, ash } = JSON.parse(await command("census", pattern, "--json"));
  expect([counts.xq4_153, Life.fromJSON(ash).population]).toEqual([6, 116]);
});

test("playground serves its site, the pattern and the rules on loopback, and nothing else", async () => {
  mkdirSync(file("site"));
  file("site/index.html", "<p>Hello");
  const options = { rules: file("rules"), rule: "B36/S23" };
  const { server, url } = await servePlayground(file("site"), options, file("my glider.rle", GLIDER));
  onTestFinished(() => void server.close());
  const answer = (path, headers?) =>
    new Promise((resolve) =>
      get(url, { path, headers, agent: false }, async (response) =>
        resolve(response.statusCode === 200 ? (await response.toArray()).join("") : response.resume().statusCode),
      ),
    );
  expect(server.address().address).toBe("127.0.0.1");
  expect(new URL(url).search).toBe("?open=my%20glider.rle");
  expect(await answer("/?open=x")).toBe("<p>Hello");
  expect(await answer("/pattern")).toBe(Life.parse(GLIDER, { rule: "B36/S23" }).toRLE());
  expect(await answer("/rules/Drift")).toBe(DRIFT);
  file("Outside.rule", DRIFT);
  for (const path of ["/../glider.rle", "/rules/..%2FOutside", "/%"]) expect(await answer(path)).toBe(404);
  expect(await answer("/pattern", { host: "other.test" })).toBe(404);
});
