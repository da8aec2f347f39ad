// The command as users get it: installed from the packed tarball, and run from a shell and in a terminal.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Life } from "../../src/index.js";
import { DRIFT, GLIDER, scratchFolder } from "../cli/support.js";
import { findProgram } from "./support/programs.js";

const { folder, file } = scratchFolder();
const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
// Packed from a copy without scripts: `prepare` would rebuild dist/ under the other tests.
mkdirSync(file("package"));
file("package/package.json", JSON.stringify(manifest));
cpSync("dist", file("package/dist"), { recursive: true });
const npm = (...args) => execFileSync("npm", [...args, "--silent"], { cwd: folder, encoding: "utf8" }).trim();
file("package.json", "{}");
npm("install", "--prefer-offline", "--no-audit", `./${npm("pack", "./package")}`);

const env = {
  ...process.env,
  PATH: `${file("node_modules/.bin")}:${process.env.PATH}`,
  LC_ALL: "C.UTF-8",
  NO_COLOR: "",
};
const shell = (line) => spawnSync("bash", ["-o", "pipefail", "-c", line], { cwd: folder, env, encoding: "utf8" });

file("glider.rle", GLIDER);
const NOISY = `${DRIFT}# a\x1b[2Jb\n`;
file("Noisy.rule", NOISY);
const soup = Life.random({ width: 600, height: 600, seed: 1, rule: "B34/S34" });
file("soup.rle", soup.toRLE());

describe("from a shell", () => {
  test("it reads standard input, and writes nothing but the result", () => {
    expect(shell('gzip < glider.rle | wasm-life run - -g "2^70"')).toMatchObject({
      status: 0,
      stdout: Life.parse(GLIDER)
        .run(2n ** 70n)
        .toRLE(),
      stderr: "",
    });
  });

  test("an error is one line and a status of 1", () => {
    const stderr = "wasm-life: Cannot read nothing.rle: no such file or directory.\n";
    expect(shell("wasm-life info nothing.rle")).toMatchObject({ status: 1, stdout: "", stderr });
  });

  test.each(["| cat", "> exact.rle; cat exact.rle"])("RLE sent to `%s` is exact", (redirection) => {
    const { stdout } = shell(`wasm-life run glider.rle --rule Noisy.rule ${redirection}`);
    expect(stdout).toBe(Life.parse(GLIDER, { rule: NOISY }).toRLE());
  });

  test("a closed pipe is quiet", () => {
    expect(shell("wasm-life run soup.rle | head -c 1")).toMatchObject({ status: 0, stderr: "" });
  });

  test("a write that fails half way leaves the old file, and no other", () => {
    mkdirSync(file("full"));
    file("full/out.rle", "old");
    const { status, stderr } = shell("ulimit -f 8; wasm-life run soup.rle -o full/out.rle");
    expect([status, stderr]).toEqual([1, "wasm-life: Cannot write full/out.rle: file too large.\n"]);
    expect([readdirSync(file("full")), readFileSync(file("full/out.rle"), "utf8")]).toEqual([["out.rle"], "old"]);
  });

  test("search gives the same on two threads as on one", () => {
    const [one, two] = [1, 2].map((threads) => shell(`wasm-life search --seed a --count 20 --threads ${threads}`));
    expect(one.stdout).toContain("block");
    expect(two).toMatchObject({ status: 0, stdout: one.stdout });
  });
});

describe("in a terminal", () => {
  const tmux = (...args) =>
    execFileSync(findProgram("tmux"), ["-u", "-f", "/dev/null", "-S", file("tmux"), ...args], {
      env,
      encoding: "utf8",
    });
  tmux("new-session", "-d", "-s", "idle", "cat");
  afterAll(() => void tmux("kill-server"));

  /** Runs a line in a new terminal, and then prints its status and whether the terminal's settings are as they were. */
  function terminal(line) {
    const script = `trap : INT; was=$(stty -g); ${line}; echo "status $?"; [ $was = $(stty -g) ] && echo sane; cat`;
    const pane = tmux("new-session", "-dP", "-x", "60", "-y", "20", "-c", folder, "bash", "-c", script).trim();
    onTestFinished(() => void tmux("kill-session", "-t", pane));
    const screen = (...flags) => tmux("capture-pane", "-pJ", "-t", pane, ...flags);
    const shows = (pattern) => vi.waitFor(() => pattern.exec(screen()) ?? expect.fail(screen()), { timeout: 20_000 });
    return {
      pane,
      screen,
      shows,
      press: (...keys) => tmux("send-keys", "-t", pane, ...keys),
      async endsWith(status) {
        await shows(new RegExp(`status ${status}\\s+sane`));
        expect(tmux("display", "-p", "-t", pane, "#{alternate_on} #{cursor_flag} #{wrap_flag}")).toBe("0 1 1\n");
      },
    };
  }

  test("play pauses, steps, speeds up, follows a resize and quits, with the pattern on standard input", async () => {
    const { pane, shows, press, endsWith } = terminal("cat glider.rle | wasm-life play -");
    await shows(/Generation [1-9]/);
    press("Space");
    const [, paused] = await shows(/Generation (\d+).*paused/);
    press("n", "n", "n");
    const [picture] = await shows(new RegExp(`[^]*Generation ${Number(paused) + 3} `));
    expect(picture.replaceAll("█", "▀▄").match(/[▀▄]/g)).toHaveLength(5);
    press("+", "+", "-", "Space");
    await shows(/ 32\/s/);
    tmux("resize-window", "-t", pane, "-x", "50", "-y", "8");
    await shows(/^(.*\n){6}Generation/);
    press("q");
    await endsWith(0);
  });

  test("play fits a large field in Braille, and restores the terminal on Ctrl-C", async () => {
    const { shows, press, endsWith } = terminal("wasm-life play soup.rle");
    await shows(/⣿.*1:16/s);
    press("C-c");
    await endsWith(130);
  });

  test("play restores the terminal when it is terminated", async () => {
    const { shows, endsWith } = terminal("sh -c 'echo $$ > pid; exec wasm-life play'");
    await shows(/Generation \d/);
    process.kill(Number(readFileSync(file("pid"), "utf8")), "SIGTERM");
    await endsWith(143);
  });

  test("play restores the terminal before it reports an error", async () => {
    file("late.rle", `#CXRLE Pos=0,0 Gen=${2n ** 500n - 3n}\nx = 3, y = 1\n3o!`);
    const { screen, endsWith } = terminal("wasm-life play late.rle");
    await endsWith(1);
    expect(screen()).toContain("the limit is 2^500");
  });

  test.each([
    ["", true],
    ["1", false],
  ])("with NO_COLOR=%s, states are coloured: %s", async (value, isColored) => {
    const { screen, shows } = terminal(`NO_COLOR=${value} wasm-life play --rule /2/3`);
    await shows(/Generation \d/);
    expect(screen("-e").includes("38;5;")).toBe(isColored);
  });

  test("a long run shows a bar, and Ctrl-C saves the generation that it reached", async () => {
    const { shows, press, endsWith } = terminal("wasm-life run soup.rle -g 1e12 -o reached.rle");
    await shows(/Running ░+ 0%/);
    press("C-c");
    const [, generation] = await shows(/Generation (\d+) is saved in reached\.rescued\.mc/);
    await endsWith(130);
    expect(Life.parse(readFileSync(file("reached.rescued.mc")))).toEqual(soup.clone().run(Number(generation)));
  });

  test("Ctrl-C under npx, which repeats it, still saves the run", async () => {
    const { shows, press } = terminal("npx --no wasm-life run soup.rle -g 1e12 -o npx.rle");
    await shows(/Running ░+ 0%/);
    press("C-c");
    const [, generation] = await shows(/Generation (\d+) is saved in npx\.rescued\.mc/);
    expect(Life.parse(readFileSync(file("npx.rescued.mc"))).generation).toBe(Number(generation));
  });

  test("closing the terminal saves the run", async () => {
    const { pane, shows } = terminal("sh -c 'trap : HUP; wasm-life run soup.rle -g 1e12 -o hung.rle; echo $? > hung'");
    await shows(/Running ░+ 0%/);
    tmux("respawn-pane", "-k", "-t", pane, "cat");
    await vi.waitFor(() => expect(readFileSync(file("hung"), "utf8")).toBe("129\n"), { timeout: 20_000 });
    const saved = Life.parse(readFileSync(file("hung.rescued.mc")));
    expect(saved).toEqual(soup.clone().run(saved.generation));
  });

  test("RLE on a terminal has no control character of its rule file", async () => {
    const { shows } = terminal("wasm-life run glider.rle --rule Noisy.rule");
    await shows(/# a\ufffd\[2Jb/);
  });

  test("play with the pattern on standard input goes on without keys if it cannot open the terminal", async () => {
    const { shows } = terminal("cat glider.rle | setsid -w sh -c 'echo $$ > keyless; exec wasm-life play -'");
    await shows(/Generation [1-9]/);
    process.kill(Number(readFileSync(file("keyless"), "utf8")), "SIGINT");
    await shows(/status 130/);
  });

  test("a census shows a bar that moves, and Ctrl-C ends it", async () => {
    const { shows, press, endsWith } = terminal(
      "wasm-life census soup.rle --boundary unbounded --max-generations 1e9 --max-population 1e9",
    );
    const [first] = await shows(/Taking the census [█░]{24}/);
    await shows(new RegExp(`(?!${first})Taking the census [█░]{24}`));
    press("C-c");
    await endsWith(130);
  });

  test("playground serves the page that ships in the package", async () => {
    const { shows } = terminal("wasm-life playground glider.rle");
    const [url] = await shows(/http:\/\/127\.0\.0\.1:\d+\/\?open=glider\.rle/);
    expect(await (await fetch(url)).text()).toContain("<canvas");
    expect(await (await fetch(new URL("/pattern", url))).text()).toContain("#N Glider");
  });
});
