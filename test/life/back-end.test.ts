// A back end that is not threads, made from nothing but the interface that a field offers.
import { expect, test, vi } from "vitest";
import { runAsync } from "../../src/board/run-async.js";
import { boardOf, Life } from "../../src/life.js";
import { finish } from "../../src/pausing.js";
import { programsOf } from "../../src/programs/source.js";
import { parseRule } from "../../src/rules/index.js";
import { runField, soup } from "../support/naive.js";

const [WIDTH, HEIGHT] = [21, 16];

/** Takes ten generations at a time by the naive stepper, and waits for `answer` before it hands them in. */
function naiveBackEnd(answer) {
  return {
    leastStride: 0,
    dismiss: vi.fn(),
    *advance(field, run, until) {
      const { lines } = field;
      const whole = { place: [0, 0, WIDTH], size: WIDTH * lines };
      while (run.left - until >= 10n) {
        const bytes = yield* field.pack(whole);
        const stateAt = (x, y) => (bytes[(y % lines) * WIDTH + x] >> Math.floor(y / lines)) & 1;
        const rows = Array.from({ length: HEIGHT }, (_, y) => Array.from({ length: WIDTH }, (_, x) => stateAt(x, y)));
        const next = new Uint8Array(whole.size);
        for (const [y, row] of runField(rows, "toroidal", 10).entries()) {
          for (const [x, state] of row.entries()) next[(y % lines) * WIDTH + x] |= state << Math.floor(y / lines);
        }
        yield answer();
        yield* field.adopt([whole], [next]);
        run.left -= 10n;
      }
    },
  };
}

const rows = soup(WIDTH, HEIGHT, 1);

test("a run waits for a back end, adopts its cells, and steps the rest itself", async () => {
  const life = new Life(rows);
  const answer = vi.fn(() => new Promise((resolve) => setTimeout(resolve)));
  const backEnd = naiveBackEnd(answer);
  const onProgress = () => expect(life.toArray()).toEqual(runField(rows, "toroidal", life.generation));
  await runAsync(boardOf("life", life), 33, { onProgress }, backEnd);
  expect([life.generation, answer.mock.calls.length]).toEqual([33, 3]);
  expect(backEnd.dismiss).toHaveBeenCalledOnce();
});

test.each([
  ["an abort by a timer", (controller) => new Promise(() => setTimeout(() => controller.abort("stop")))],
  ["an abort just before it", (controller) => new Promise(() => controller.abort("stop"))],
  ["the back end's failure", () => Promise.reject("stop")],
])("a wait is ended by %s, and the board keeps the last checkpoint", async (_, lastAnswer) => {
  const life = new Life(rows);
  const controller = new AbortController();
  const backEnd = naiveBackEnd(vi.fn(() => lastAnswer(controller)).mockResolvedValueOnce());
  await expect(runAsync(boardOf("life", life), 50, { signal: controller.signal }, backEnd)).rejects.toBe("stop");
  expect([life.generation, life.toArray()]).toEqual([10, runField(rows, "toroidal", 10)]);
  expect(backEnd.dismiss).toHaveBeenCalledOnce();
  expect(life.step().generation).toBe(11);
});

test("a back end can ask for a rule's best circuits before any work has earned them", () => {
  const programs = programsOf(parseRule("B3567/S15678").rule);
  expect(finish(programs.circuitsFor(0))).toBeUndefined();
  const best = finish(programs.circuitsFor(Infinity));
  expect(best).toHaveLength(2);
  expect([...programs.circuitsFor(Infinity)]).toEqual([]);
  expect(finish(programs.circuitsFor(0))).toBe(best);
});
