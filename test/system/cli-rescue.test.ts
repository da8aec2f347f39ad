// The command loses no run and no file, under real signals, full disks and folders that it may not write.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Life } from "../../src/index.js";
import { filesIn, GUN, scratchFolder } from "../cli/support.js";

const { folder, file, folderWith } = scratchFolder();
// A copy that another user can read too.
fs.chmodSync(folder, 0o755);
fs.cpSync("dist", file("dist"), { recursive: true });
file("package.json", '{ "type": "module" }');
file("gun.rle", GUN);
const soup = Life.random({ width: 600, height: 600, seed: 1, rule: "B34/S34" });
file("soup.rle", soup.toRLE());

/** Loaded before the command. It reports on descriptor 3 when a run is under way or over, so that no test has to guess. */
const WATCHER = `
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  import { Life } from "./dist/index.js";
  const { runAsync, toMacrocell, toRLE, toUint8Array } = Life.prototype;
  const signalAt = (name) => process.env[name] && process.kill(process.pid, process.env[name]);
  if (isMainThread) Object.assign(Life.prototype, {
    async runAsync(count, options) {
      await runAsync.call(this, count, { ...options, onProgress: (at) => at.completed && writeSync(3, "running ") });
      writeSync(3, "finished ");
      return this;
    },
    toRLE() { if (this.population) signalAt("SIGNAL_IN_RLE"); return toRLE.call(this); },
    toMacrocell() { signalAt("SIGNAL_IN_MACROCELL"); return toMacrocell.call(this); },
  });
  if (process.env.ENDLESS_FRAME) Life.prototype.toUint8Array = function (view) {
    if (this.population) for (writeSync(3, "drawing "); ; );
    return toUint8Array.call(this, view);
  };`;
file("watcher.js", WATCHER);

/** Starts `wasm-life run ARGS` in a folder, by way of a shell that first does `before`. */
function start(cwd, args, { before = "", env = {}, uid = undefined } = {}) {
  const line = `${before}\nexec "${process.execPath}" --import ../watcher.js ../dist/cli.js run ${args}`;
  const stdio = ["ignore", "pipe", "pipe", "pipe"];
  const child = spawn("bash", ["-c", line], { cwd, uid, gid: uid, stdio, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  let reports = "";
  child.stdio[3].on("data", (more) => {
    reports += more;
  });
  return {
    child,
    reaches: (stage) => vi.waitFor(() => expect(reports).toContain(stage), { timeout: 20_000 }),
    end: Promise.all([once(child, "exit"), text(child.stderr)]).then(([[status], stderr]) => ({ status, stderr })),
  };
}

/** The message must name a file that holds the soup at the generation that it states. */
function expectSoupSaved(stderr, cwd, others = {}) {
  const [, generation, name] = /Generation (\d+) is saved in (\S+)\.\n$/.exec(stderr) ?? expect.fail(stderr);
  const { [name]: saved, ...rest } = filesIn(cwd);
  expect(Life.parse(saved)).toEqual(soup.clone().run(Number(generation)));
  expect(rest).toEqual(others);
}

describe("a signal", () => {
  const OLD = { "out.rle": "old" };

  test.each([
    ["SIGINT", 130, "-o out.rle"],
    ["SIGTERM", 143, "-o out.rle --threads 2"],
    ["SIGHUP", 129, "-o new.gif"],
    ["SIGTERM", 143, ""],
  ])("%s during the run gives status %i and a saved board, with `%s`", async (signal, expected, options) => {
    const cwd = folderWith(OLD);
    const { child, reaches, end } = start(cwd, `../soup.rle -g 1e12 ${options}`);
    await reaches("running");
    child.kill(signal);
    const { status, stderr } = await end;
    expect(status).toBe(expected);
    expectSoupSaved(stderr, cwd, OLD);
  });

  test("a second one does not cut off the saving", async () => {
    const cwd = folderWith();
    const { child, reaches, end } = start(cwd, "../soup.rle -g 1e12", { env: { SIGNAL_IN_MACROCELL: "SIGINT" } });
    await reaches("running");
    child.kill("SIGINT");
    expectSoupSaved((await end).stderr, cwd);
  });

  test.each(["-o out.rle", "> /dev/null"])("one during the write is heard, with `%s`", async (output) => {
    const cwd = folderWith(OLD);
    const { status, stderr } = await start(cwd, `../soup.rle -g 3 ${output}`, { env: { SIGNAL_IN_RLE: "SIGTERM" } })
      .end;
    expect(status).toBe(143);
    expectSoupSaved(stderr, cwd, OLD);
  });

  test("one during a conversion leaves no file", async () => {
    const cwd = folderWith(OLD);
    const { end } = start(cwd, "../soup.rle -o out.rle", { env: { SIGNAL_IN_RLE: "SIGINT" } });
    expect(await end).toEqual({ status: 130, stderr: "wasm-life: Interrupted.\n" });
    expect(filesIn(cwd)).toEqual(OLD);
  });

  test("it stops a GIF in the middle of a frame, and the run before it is saved", async () => {
    const cwd = folderWith();
    const { child, reaches, end } = start(cwd, "../soup.rle -g 3 -o out.gif", { env: { ENDLESS_FRAME: "1" } });
    await reaches("drawing");
    child.kill("SIGINT");
    const { status, stderr } = await end;
    expect(status).toBe(130);
    expectSoupSaved(stderr, cwd);
  });

  test.each([
    ["a pipe that nobody has opened", "-o pipe.rle", false],
    ["a pipe that is not being read", "-o pipe.rle", true],
    ["standard output that is not being read", "> pipe.rle", true],
  ])("it ends the wait for %s", async (_, output, isOpen) => {
    const cwd = folderWith();
    execFileSync("mkfifo", [`${cwd}/pipe.rle`]);
    const reader = isOpen && fs.openSync(`${cwd}/pipe.rle`, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    if (reader) onTestFinished(() => fs.closeSync(reader));
    const { child, reaches, end } = start(cwd, `../soup.rle -g 3 ${output}`);
    await reaches("finished");
    if (reader) await vi.waitFor(() => expect(fs.readSync(reader, Buffer.alloc(1))).toBe(1), { timeout: 20_000 });
    // Nothing shows that the command is waiting for a reader. If it is not yet, the result must be the same.
    else await new Promise((resolve) => setTimeout(resolve, 500));
    child.kill("SIGTERM");
    const { status, stderr } = await end;
    expect(status).toBe(143);
    expectSoupSaved(stderr, cwd);
  });
});

describe("a write that fails", () => {
  test("a result too large for standard output is saved in the current folder", async () => {
    const cwd = folderWith();
    const { status, stderr } = await start(cwd, "../gun.rle -g 1e12").end;
    expect([status, stderr]).toEqual([1, expect.stringContaining("is saved in gun.rescued.mc.")]);
    expect(filesIn(cwd)).toEqual({ "gun.rescued.mc": Life.parse(GUN).run(1e12).toMacrocell() });
  });

  test.each(["-o out.rle", "> out.rle"])("a disk that takes only a part is noticed, with `%s`", async (output) => {
    const cwd = folderWith();
    const { status, stderr } = await start(cwd, `../gun.rle -g 4e4 ${output}`, { before: "ulimit -f 16" }).end;
    expect([status, stderr]).toEqual([1, expect.stringMatching(/file too large\. Generation 40000 is saved/)]);
  });

  test.runIf(fs.existsSync("/dev/full"))("a link to a device is written through", async () => {
    const cwd = folderWith();
    fs.symlinkSync("/dev/full", `${cwd}/out.rle`);
    const { stderr } = await start(cwd, "../soup.rle -g 3 -o out.rle").end;
    expect(stderr).toContain("Cannot write out.rle: no space left on device.");
    expectSoupSaved(stderr, cwd);
  });

  test("if no place has room, it says so, and leaves no part of a file", async () => {
    const cwd = folderWith();
    const { end } = start(cwd, "../soup.rle -g 3 -o out.rle", { before: "ulimit -f 8", env: { TMPDIR: cwd } });
    expect((await end).stderr).toContain("Generation 3 could not be saved anywhere: file too large.");
    expect(filesIn(cwd)).toEqual({});
  });

  test("if the folder has gone during the run, the current one is used", async () => {
    const cwd = folderWith();
    fs.mkdirSync(`${cwd}/gone`);
    const { child, reaches, end } = start(cwd, "../soup.rle -g 1e12 -o gone/out.rle");
    await reaches("running");
    fs.rmdirSync(`${cwd}/gone`);
    child.kill("SIGINT");
    expectSoupSaved((await end).stderr, cwd);
  });
});

describe("as an ordinary user", () => {
  const isRoot = process.getuid() === 0;
  const uid = isRoot ? 65534 : undefined;

  test("if the current folder is read-only, the board goes to the temporary one, for that user alone", async () => {
    const [cwd, temporary] = [folderWith(), folderWith()];
    fs.chmodSync(cwd, 0o555);
    fs.chmodSync(temporary, 0o777);
    const { stderr } = await start(cwd, "../gun.rle -g 1e12", { uid, env: { TMPDIR: temporary } }).end;
    expect(stderr).toContain(`is saved in ${temporary}/gun.rescued.mc.`);
    expect(fs.statSync(`${temporary}/gun.rescued.mc`).mode & 0o777).toBe(0o600);
  });

  test.runIf(isRoot)("another user's file stays theirs", async () => {
    const cwd = folderWith({ "out.rle": "old" });
    fs.chmodSync(cwd, 0o777);
    fs.chmodSync(`${cwd}/out.rle`, 0o666);
    expect(await start(cwd, "../gun.rle -o out.rle", { uid }).end).toEqual({ status: 0, stderr: "" });
    expect([fs.statSync(`${cwd}/out.rle`).uid, filesIn(cwd)]).toEqual([0, { "out.rle": Life.parse(GUN).toRLE() }]);
  });
});
