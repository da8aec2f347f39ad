import { expect, test } from "vitest";
import { liveCellsOf, runField, sorted, soup } from "../../support/naive.js";

export const CANVAS = '<canvas style="display: block; width: 400px; height: 200px"></canvas>';

export function animating(open) {
  test.each(["Life", "Mini"])("a board of %s plays, and the canvas shows the naive stepper's cells", async (kind) => {
    const { run, eventually } = await open(CANVAS);
    // 400 pixels are no whole number of these cells.
    const rows = soup(58, 29, 1);
    await run(([kind, rows]) => start(new window[kind](rows)), [kind, rows]);
    await eventually(() => player.life.generation).toBeGreaterThan(3);
    const [generation, cells] = await run(async () => [
      player.pause() ?? player.life.generation,
      await cellsOf(58, 29),
    ]);
    expect(cells).toEqual(runField(rows, "toroidal", generation));
  });

  test.each([
    [undefined, 60, 30],
    [2, 60, 4],
    [1000, 60, 2000],
    [15, 144, 30],
    [60, 10, 120],
    [0, 60, 0],
  ])("at speed %s and %i frames a second, two seconds are %i generations", async (speed, rate, expected) => {
    const { run } = await open(CANVAS);
    const generation = await run(
      async ({ speed, rate }) => {
        const player = animate(Life.random({ width: 8, height: 8 }), $("canvas"), { speed, paused: true });
        await nextFrames();
        // A clock of the test's own, on which work takes no time.
        let due = [];
        let now = 1e6;
        window.requestAnimationFrame = (work) => due.push(work);
        performance.now = () => now;
        player.play();
        for (let frame = 0; frame <= 2 * rate; frame++, now += 1000 / rate) {
          const works = due;
          due = [];
          for (const work of works) work(now);
          for (let turn = 0; turn < 9; turn++) await 0;
        }
        return player.life.generation;
      },
      { speed, rate },
    );
    // It starts with a part of a frame.
    expect(Math.abs(generation - expected)).toBeLessThanOrEqual(expected / 200);
  });

  test("at a speed that it cannot keep, it drops generations, and the page can edit the board", async () => {
    const { run } = await open(CANVAS);
    const generation = await run(async () => {
      const life = Life.random({ width: 2000, height: 1000, rule: "Seeds" });
      animate(life, $("canvas"), { speed: 1e12 });
      while (life.generation < 200) await new Promise((resolve) => setTimeout(() => resolve(life.set(0, 0, 1))));
      return life.generation;
    });
    expect(generation).toBeLessThan(1e6);
  });

  test("it follows a glider far past 2^53, and zooms out from a pattern that grows", async () => {
    const { run, eventually } = await open(CANVAS);
    await run(() => start(Life.parse("bo$2bo$3o!"), { speed: 1e20 }));
    await eventually(() => player.life.run(2 ** 50).generation).toBeGreaterThan(2 ** 56);
    expect(await run(async () => (await inkOf()).count)).toBe(5 * 16 * 16);
    await run(() => {
      player.pause();
      player.life = Life.parse("o!");
      player.life = player.life.set(100_000, 0, 1);
    });
    expect(await run(async () => (await inkOf()).count)).toBe(2);
  });

  test.each(["Life", "Mini"])("a field of %s that is larger than the canvas loses no cell", async (kind) => {
    const { run } = await open(CANVAS);
    const ink = await run(async (kind) => {
      const life = window[kind].empty({ width: 3200, height: 1600 }).set(805, 403, 1).set(3199, 1599, 1);
      animate(life, $("canvas"), { paused: true });
      return inkOf();
    }, kind);
    expect(ink).toEqual({ x: 100, y: 50, count: 2 });
  });

  test.each([
    [{ cellSize: 10 }, { x: 180, y: 90, count: 100 }],
    [
      { cellSize: 9, gap: 1 },
      { x: 180, y: 90, count: 81 },
    ],
    [
      { cellSize: 10, shrink: 2 },
      { x: 190, y: 95, count: 100 },
    ],
    [{ region: { x: -1, y: -1, width: 8, height: 4 } }, { x: 50, y: 50, count: 4 * 2500 }],
    [{ crop: true }, { x: 192, y: 92, count: 256 }],
    [
      { liveColor: "white", deadColor: "black" },
      { x: 0, y: 0, count: 70_000 },
    ],
  ])("it takes the options of a picture: %j", async (options, expected) => {
    const { run } = await open(CANVAS);
    const ink = await run((options) => {
      animate(new Life(["#...", "...."]), $("canvas"), { paused: true, ...options });
      return inkOf();
    }, options);
    expect(ink).toEqual(expected);
  });

  test("it follows the canvas's size, whether CSS or its attributes change it", async () => {
    const { run } = await open('<canvas width="200" height="100"></canvas>');
    const sizes = await run(async () => {
      const canvas = $("canvas");
      animate(new Life(["#.", ".#"]), canvas, { paused: true });
      const sizes = [];
      for (const change of [
        () => Object.assign(canvas, { width: 120, height: 120 }),
        () => (canvas.style.width = "60px"),
        () => (canvas.style.height = "30px"),
      ]) {
        await nextFrames();
        change();
        await nextFrames();
        sizes.push([canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight, (await inkOf()).count]);
      }
      return sizes;
    });
    expect(sizes).toEqual([
      [120, 120, 120, 120, 7200],
      [60, 60, 60, 60, 1800],
      [60, 30, 60, 30, 450],
    ]);
  });

  test("step, fit, life and onFrame work while it is paused, when it asks for no frames", async () => {
    const { run } = await open(CANVAS);
    const seen = await run(async () => {
      const shown = [];
      const onFrame = (life) => shown.push(life.generation);
      const player = animate(new Life(["..#..", "..#..", "..#.."], { boundary: "bounded" }), $("canvas"), { onFrame });
      player.step();
      const idle = await activity();
      const last = shown.at(-1);
      player.life = new Life(["#.", ".."]).clone({ width: 4 });
      return { playing: player.playing, idle, last, cells: await cellsOf(4, 2) };
    });
    const cells = [
      [1, 0, 0, 0],
      [0, 0, 0, 0],
    ];
    expect(seen).toEqual({ playing: false, idle: 0, last: 1, cells });
  });

  test("it rests while out of sight, and goes on when it is back", async () => {
    const { run, eventually } = await open(`<div style="height: 300vh"></div>${CANVAS}`);
    await run(() => start(Life.random({ width: 9, height: 9 })));
    expect(await run(async () => [await activity(), player.playing, player.life.generation])).toEqual([0, true, 0]);
    await run(() => $("canvas").scrollIntoView());
    await eventually(() => player.life.generation).toBeGreaterThan(0);
    await run(() => scrollTo(0, 0));
    await eventually(() => activity()).toBe(0);
  });

  test("the mouse draws an unbroken line, erases from a live cell, and allows for padding and a transform", async () => {
    const style = "display: block; width: 200px; height: 100px; padding: 10px; scale: 2; transform-origin: 0 0";
    const { run, drag } = await open(`<canvas style="${style}"></canvas>`);
    await run(() => {
      window.life = Mini.empty({ width: 20, height: 10 });
      animate(life, $("canvas"), { paused: true, pointer: "draw" });
      return nextFrames();
    });
    const at = (x, y) => [30 + 20 * x, 30 + 20 * y];
    await drag(at(15, 2), at(25, 2));
    await drag(at(16, 2), at(17, 2));
    const expected = [15, 18, 19].map((x) => [x, 2]);
    expect(liveCellsOf(await run(() => life.toArray()))).toEqual(expected);
    expect(liveCellsOf(await run(() => cellsOf(20, 10)))).toEqual(expected);
  });

  test("the mouse draws the cell under it through CSS zoom", async () => {
    const { run, drag } = await open(`<div style="zoom: 1.5">${CANVAS}</div>`);
    await run(() => start(Life.empty({ width: 40, height: 20 }), { paused: true, pointer: "draw" }) ?? nextFrames());
    await drag([15 * 10.5, 15 * 5.5]);
    expect(await run(() => [[...player.life.liveCells()], $("canvas").width])).toEqual([[[10, 5]], 600]);
  });

  test("a stroke on the plane stops at the canvas's edge, and play waits for it", async () => {
    const { run, drag, eventually } = await open(CANVAS);
    await run(() => {
      window.life = Life.empty();
      animate(life, $("canvas"), { speed: 1000, cellSize: 20, pointer: "draw" });
      // The player's own listener has ended the stroke, but no frame has come.
      $("canvas").addEventListener("pointerup", () => (window.drawn = [...life.liveCells()]));
      return nextFrames();
    });
    await drag([300, 100], [340, 100], [380, 100], [600, 100]);
    await eventually(() => window.drawn?.length).toBe(6);
    expect(sorted(await run(() => drawn))).toEqual([5, 6, 7, 8, 9, 10].map((x) => [x, 0]));
  });

  test("the mouse pans, the wheel zooms, and fit undoes both", async () => {
    const { tab, run, drag, eventually } = await open(CANVAS);
    const first = await run(() => {
      window.player = animate(Life.parse("2o$2o!"), $("canvas"), { pointer: "pan" });
      return inkOf();
    });
    await drag([200, 100], [230, 90]);
    expect(await run(() => inkOf())).toEqual({ ...first, x: first.x + 30, y: first.y - 10 });
    await tab.wheel({ x: 200, y: 100 }, 100);
    await eventually(async () => (await inkOf()).count).toBe(4 * 12 * 12);
    expect(await run(() => player.fit() ?? inkOf())).toEqual(first);
  });

  test("over a board that is drawn on, the wheel scrolls the page", async () => {
    const { tab, run, eventually } = await open(`${CANVAS}<div style="height: 300vh"></div>`);
    await run(() => void animate(Life.empty(), $("canvas"), { pointer: "draw" }));
    await tab.wheel({ x: 200, y: 100 }, 100);
    await eventually(() => scrollY).toBeGreaterThan(0);
  });

  test.each(["stop", "replace"])("after a %s, the player does nothing, and its picture stays", async (how) => {
    const { run, drag } = await open(CANVAS);
    await run(async (how) => {
      window.life = new Life(["....", ".##.", ".##.", "...."]);
      window.painted = 0;
      window.player = animate(life, $("canvas"), { pointer: "draw", onFrame: () => painted++ });
      while (!life.generation) await nextFrames();
      if (how === "stop") player.stop();
      else animate(life.clone(), $("canvas"), { paused: true });
      window.before = [life.toRLE(), painted];
      player.play();
      player.step();
      player.fit();
      $("canvas").style.width = "500px";
    }, how);
    await drag([140, 10]);
    const after = await run(async () => ({
      idle: await activity(),
      isSame: `${[life.toRLE(), painted]}` === `${before}`,
      touch: $("canvas").style.touchAction,
      ink: (await inkOf()).count,
    }));
    expect(after).toEqual({ idle: 0, isSame: true, touch: "", ink: 100 * 100 });
  });

  test("a run that fails pauses the player, and is reported once", async () => {
    const { run, eventually } = await open(CANVAS);
    await run(() => start(Life.parse("o!").run(2n ** 500n - 3n)));
    await eventually(() => player.playing).toBe(false);
    expect(await run(() => errors.splice(0))).toEqual([expect.stringContaining("the limit is 2^500")]);
  });

  test("bad input is refused at once, and the player that was there goes on", async () => {
    const { run } = await open(CANVAS);
    const { messages, playing, speed } = await run(() => {
      const [life, canvas] = [Life.parse("o!"), $("canvas")];
      const player = animate(life, canvas, { palette: ["white", "black"] });
      const taken = document.createElement("canvas");
      taken.getContext("bitmaprenderer");
      const bad = [{ speed: -1 }, { speed: "9" }, { pointer: true }, { paused: 1 }, { onFrame: 1 }, { fps: 9 }];
      const messages = [
        ...[...bad, { cellSize: 0 }, { liveColor: "redd" }, { shrink: 3 }, { region: {} }].map(
          (options) => () => animate(life, canvas, options),
        ),
        () => animate([[1]], canvas),
        () => animate(life, canvas.getContext("2d")),
        () => animate(life, taken),
        () => (player.speed = Number.NaN),
        () => (player.life = Life.empty({ rule: "WireWorld" })),
      ].map((call) => {
        try {
          return call() && "accepted";
        } catch ({ name, message }) {
          return `${name}: ${message.split(" ").slice(0, 3).join(" ")}`;
        }
      });
      return { messages, playing: player.playing && player.life === life, speed: player.speed };
    });
    expect([playing, speed]).toEqual([true, 15]);
    expect(messages).toEqual([
      "RangeError: speed is -1,",
      'TypeError: speed is "9",',
      "TypeError: pointer is true,",
      "TypeError: paused is 1,",
      "TypeError: onFrame is 1,",
      'TypeError: Unknown key "fps"',
      "RangeError: cellSize is 0,",
      'RangeError: liveColor is "redd",',
      "RangeError: shrink is 3,",
      "TypeError: region.x is undefined,",
      "TypeError: life is an",
      "TypeError: canvas is an",
      "TypeError: The canvas gives",
      "RangeError: speed is NaN,",
      "RangeError: palette has 2",
    ]);
  });
}
