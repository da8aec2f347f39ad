import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { searchSoups } from "wasm-life/census";

const folder = mkdtempSync(join(tmpdir(), "wasm-life-redis-"));
const port = await freePort();
const programs = [];
const timeout = 90_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function start(command, args) {
  const child = spawn(command, args, { env: { ...process.env, REDIS_URL: `redis://127.0.0.1:${port}` } });
  const program = { child, stdout: "", stderr: "", end: once(child, "close") };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (program[stream] += text));
  programs.push(program);
  return program;
}

const startExample = (name, flags) =>
  start(process.execPath, ["--import", "tsx", `cluster/${name}.ts`, ...flags.split(" ")]);

async function untilPrinted(program, text) {
  const failure = program.end.then(() => assert.fail(`It ended before "${text}": ${program.stdout}${program.stderr}`));
  while (!program.stdout.includes(text)) await Promise.race([sleep(5), failure]);
}

function kill({ child, end }) {
  child.kill("SIGKILL");
  return end;
}

async function resultOf(coordinator) {
  assert.deepEqual(await coordinator.end, [0, null], coordinator.stderr);
  return JSON.parse(coordinator.stdout);
}

before(async () => {
  const redis = start("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder, "--save", ""]);
  await untilPrinted(redis, "Ready to accept connections");
});

after(async () => {
  await Promise.allSettled(programs.map(kill));
  rmSync(folder, { recursive: true });
});

test("a search survives the deaths of a worker in mid-range and of the coordinator", { timeout }, async () => {
  const flags = "--seed one --symmetry D2_+1 --count 7000 --range 3000";
  const coordinator = startExample("main", flags);
  const workers = [1, 2].map(() => startExample("worker", "--threads 1"));
  const victim = await Promise.any(workers.map((worker) => untilPrinted(worker, "from soup 0\n").then(() => worker)));
  await Promise.all([kill(victim), kill(coordinator)]);

  // Another search shares the queue, with a range that differs only in its symmetry.
  const [again, other] = [flags, "--seed one --symmetry D8_1 --count 3000 --range 3000"].map((each) =>
    startExample("main", each),
  );
  const expected = await searchSoups({ seed: "one", symmetry: "D2_+1", count: 7000 });
  const expectedOther = await searchSoups({ seed: "one", symmetry: "D8_1", count: 3000 });
  assert.equal(JSON.stringify(await resultOf(again)), JSON.stringify(expected));
  assert.deepEqual(await resultOf(other), expectedOther);

  // The victim died in its first range, which the survivor took over. Nothing else was searched twice.
  const survivor = workers.find((worker) => worker !== victim);
  const startsOf = ({ stdout }) => stdout.match(/\d+/g).sort();
  assert.deepEqual([startsOf(victim), startsOf(survivor)], [["0"], ["0", "0", "3000", "6000"]]);

  // Redis has every range now, so a third run needs no worker.
  await kill(survivor);
  assert.deepEqual(await resultOf(startExample("main", flags)), expected);
});

test("the coordinator refuses a search that no worker could do", { timeout }, async () => {
  const coordinator = startExample("main", "--symmetry C3");
  assert.deepEqual(await coordinator.end, [1, null]);
  assert.match(coordinator.stderr, /symmetry is "C3"/);
});
