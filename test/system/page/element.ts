import { expect, test } from "vitest";
import { liveCellsOf, runPlane, sorted } from "../../support/naive.js";
import { GLIDER } from "./session.js";

const WIDE = 'style="width: 400px"';
const GLIDER_CELLS = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
];

export function element(open) {
  test("a pattern in the tag loads, plays with autoplay, and is shown", async () => {
    const { run, eventually } = await open(`<life-board autoplay ${WIDE}>\n  ${GLIDER}\n</life-board>`);
    await eventually(() => $("life-board").life.generation).toBeGreaterThan(2);
    const { cells, generation, ink, events } = await run(async () => {
      const { life, player } = $("life-board");
      player.pause();
      return { cells: [...life.liveCells()], generation: life.generation, ink: await inkOf(), events };
    });
    expect(sorted(cells)).toEqual(runPlane(GLIDER_CELLS, generation));
    expect([ink.count, events]).toEqual([5 * 16 * 16, ["load"]]);
  });

  test.each([
    ['src="blinker.rle"', "Not a pattern.", ["", "B3/S23", 3, 15]],
    ['src="block.rle.gz" size="9x5" boundary="bounded"', "", ["P9,5", "B3/S23", 4, 15]],
    ['size="16x9" random="1" rule="HighLife" speed="30"', "", ["T16,9", "B36/S23", 144, 30]],
    ['random="0"', "", ["T160,90", "B3/S23", 0, 15]],
    ['size="20 × 10" autoplay="false"', "\n    .O.\n    ..O\n    OOO\n  ", ["T20,10", "B3/S23", 5, 15]],
    ['boundary="bounded"', ".O.<br>..O<br>\n  OOO", ["P3,3", "B3/S23", 5, 15]],
    ['random="1" rule="B3/S23:T4,4"', "", ["T4,4", "B3/S23", 16, 15]],
    ["editable", "", ["", "B3/S23", 0, 15]],
  ])("the attributes %s make their board, which waits", async (attributes, text, expected) => {
    const { run, eventually } = await open(`<life-board ${attributes}>${text}</life-board>`);
    await eventually(() => events).toEqual(["load"]);
    const seen = await run(async () => {
      const { life, player } = $("life-board");
      return [life.grid, life.rule, life.population, player.speed, await activity()];
    });
    expect(seen).toEqual([...expected, 0]);
  });

  test.each([
    ["", "&lt;img src=x&gt;", 'Found "<img src=x>"'],
    ['src="missing.rle"', "", "missing.rle could not be fetched: the server answered 404"],
    ['rule="<b>bold</b>"', "o!", "<b>bold</b>"],
    ['size="big"', "o!", 'size is "big", expected a width and a height'],
    ['random="30"', "", 'random is "30", expected the share'],
    ['random src="blinker.rle"', "", "both src and random"],
    ['size="2x2"', GLIDER, "2 × 2"],
  ])("with %s %s, the reason is shown as text in the board's place", async (attributes, text, reason) => {
    const { run, eventually } = await open(`<life-board controls ${attributes}>${text}</life-board>`);
    await eventually(() => events).toEqual(["error"]);
    const seen = await run(() => ({
      reason: $("[role=alert]").textContent,
      shown: [...$("life-board").shadowRoot.querySelectorAll("[part], img, b")].filter((each) => each.checkVisibility())
        .length,
      life: $("life-board").life,
    }));
    expect(seen).toEqual({ reason: expect.stringContaining(reason), shown: 1 });
  });

  test("a board that is put right comes back, and one with a bad speed stays, with the reason", async () => {
    const { run, eventually } = await open('<life-board speed="fast">Not a pattern.</life-board>');
    await eventually(() => events).toEqual(["error"]);
    await run(() => ($("life-board").textContent = "3o!"));
    await eventually(() => $("[role=alert]").textContent).toContain('speed is "fast"');
    await run(() => $("life-board").setAttribute("speed", "2"));
    const seen = await run(async () => [$("[role=alert]").checkVisibility(), (await inkOf()).count]);
    expect(seen).toEqual([false, 3 * 16 * 16]);
  });

  test("the keyboard works each control, which has a name, and a screen reader is told the result", async () => {
    const { run, keys, eventually } = await open(`<life-board controls src="blinker.rle" speed="7"></life-board>`);
    await eventually(() => events).toEqual(["load"]);
    const focused = () => run(() => $("life-board").shadowRoot.activeElement.getAttribute("aria-label"));
    await keys("Tab");
    expect(await focused()).toBe("Play");
    await keys("Space");
    expect(await focused()).toBe("Pause");
    await eventually(() => $("life-board").life.generation).toBeGreaterThan(0);
    await keys("Enter Tab Tab");
    expect(await focused()).toBe("Reset");
    await keys("Space Shift+Tab Space");
    expect(await focused()).toBe("Step");
    await keys("Tab Tab ArrowDown");
    expect(await focused()).toBe("Speed");
    await eventually(() => [$("life-board").player.speed, $("[part=generation]").textContent]).toEqual([
      15,
      "Generation 1",
    ]);
    const spoken = await run(() => [$("[role=status]").textContent, $("[role=img]").getAttribute("aria-label")]);
    expect(spoken).toEqual(["Generation 1, population 3.", "Blinker"]);
  });

  test("the mouse and the keyboard edit, each edit is an event, and Reset keeps them", async () => {
    const { run, keys, drag, click } = await open(`<life-board controls editable size="20x10" ${WIDE}></life-board>`);
    await keys("Tab ArrowRight ArrowDown Space");
    expect(await run(() => $("[role=status]").textContent)).toBe("Column 11, row 6: alive.");
    await click("[title=Step]");
    await click("[title=Reset]");
    await drag([30, 30], [70, 30]);
    await click("[title=Step]");
    await click("[title=Reset]");
    const { rows, events } = await run(() => ({ rows: $("life-board").life.toArray(), events }));
    expect(liveCellsOf(rows)).toEqual([...[1, 2, 3].map((x) => [x, 1]), [11, 6]]);
    expect(events).toEqual(["load", "edit", "edit"]);
  });

  test("Reset keeps an edit that code has made, once it has set the board", async () => {
    const { run, click } = await open(`<life-board controls size="20x10" ${WIDE}>3o!</life-board>`);
    await click("[title=Step]");
    await run(() => {
      $("life-board").life = $("life-board").life.place(["##", "##"], 1, 1);
    });
    await click("[title=Step]");
    await click("[title=Reset]");
    expect(await run(() => [$("life-board").life.generation, $("life-board").life.population])).toEqual([1, 7]);
  });

  test("it keeps its look and a board of mini in another document", async () => {
    const { run, eventually } = await open(`<life-board controls aria-label="Mine"></life-board><iframe></iframe>`);
    await run(() => {
      window.board = Object.assign($("life-board"), { life: new Mini(["#."]) });
      $("iframe").contentDocument.body.append(board);
    });
    await eventually(() => board.shadowRoot.querySelector("button").offsetWidth).toBe(40);
    expect(await run(() => board.shadowRoot.querySelector("canvas").getAttribute("aria-label"))).toBe("Mine");
  });

  test("a board that is not editable is not changed by a click", async () => {
    const { run, drag } = await open(`<life-board size="20x10" ${WIDE}></life-board>`);
    await drag([30, 30]);
    expect(await run(() => [$("life-board").life.population, events])).toEqual([0, ["load"]]);
  });

  test("cells take the element's colour, on its background, and follow a change of it while paused", async () => {
    const { run, eventually } = await open(`<life-board boundary="bounded" ${WIDE}>O.</life-board>`);
    await run(() => (document.body.style.color = "rgb(1 2 3)"));
    await eventually(() => colorsOf(2, 1)).toEqual([["1,2,3,255", "0,0,0,0"]]);
    await run(() => (document.body.style.color = "oklch(1 0 0)"));
    await eventually(() => colorsOf(2, 1)).toEqual([["255,255,255,255", "0,0,0,0"]]);
  });

  test("trails show where a cell has died, and a rule of more states keeps them apart", async () => {
    const board = `<life-board trails size="6x3" boundary="bounded" style="width: 300px; color: red">o!</life-board>`;
    const { run } = await open(board);
    const kinds = () => run(async () => [...new Set((await colorsOf(6, 3)).flat())].sort());
    await run(() => $("life-board").player.step());
    expect(await kinds()).toEqual(["0,0,0,0", "255,0,0,89"]);
    await run(() => ($("life-board").life = new Life([[0, 1, 2, 3]], { rule: "WireWorld" })));
    expect(new Set((await run(() => colorsOf(4, 1)))[0]).size).toBe(4);
  });

  test("a field sets the element's shape, unless the page gives it a height", async () => {
    const { run } = await open(`<life-board size="40x10" ${WIDE}></life-board>`);
    const heights = await run(async () => {
      const natural = $("life-board").clientHeight;
      $("life-board").style.cssText += "display: inline-block; height: 700px";
      await nextFrames();
      return [natural, $("canvas").height];
    });
    expect(heights).toEqual([100, 700]);
  });

  test("changes to the tag load it again, once, and only when they are about the board", async () => {
    const { run, eventually } = await open(`<life-board>${GLIDER}</life-board>`);
    await eventually(() => events).toEqual(["load"]);
    const isKept = await run(async () => {
      const board = $("life-board");
      const { life } = board;
      board.player.speed = 99;
      for (const name of ["controls", "editable", "trails", "autoplay"]) board.setAttribute(name, "");
      board.textContent += "";
      await nextFrames();
      const isKept = board.life === life && board.player.playing && board.player.speed === 99;
      board.setAttribute("src", "missing.rle");
      await 0;
      board.setAttribute("src", "blinker.rle");
      board.setAttribute("size", "9x9");
      return isKept;
    });
    expect(isKept).toBe(true);
    await eventually(() => [events, $("life-board").life.grid]).toEqual([["load", "load"], "T9,9"]);
  });

  test("a board that is set is kept over the tag's, even from before the tag was defined", async () => {
    const { run, eventually } = await open("");
    const seen = await run(async () => {
      const life = Life.parse("2o$2o!");
      // An element of another document is not upgraded until it is moved.
      const early = document.implementation.createHTMLDocument().createElement("life-board");
      Object.assign(early, { textContent: "3o!", life }).setAttribute("src", "blinker.rle");
      document.body.append(early);
      early.setAttribute("rule", "Seeds");
      const seen = [(await inkOf()).count / 256, early.life === life, early.player.life === life];
      early.life = undefined;
      return seen;
    });
    expect(seen).toEqual([4, true, true]);
    await eventually(() => $("life-board").life.rule).toBe("B2/S");
  });

  test("twenty that are out of sight do nothing", async () => {
    const boards = '<life-board random="0.3" size="16x9" autoplay controls></life-board>'.repeat(20);
    const { run, eventually } = await open(`<div style="height: 400vh"></div>${boards}`);
    await eventually(() => events.length).toBe(20);
    const moved = () => [...document.querySelectorAll("life-board")].filter(({ life }) => life.generation).length;
    expect([await run(() => activity()), await run(moved)]).toEqual([0, 0]);
    const painted = () =>
      [...document.querySelectorAll("life-board")].filter((each) => each.shadowRoot.querySelector("canvas").width > 300)
        .length;
    expect(await run(painted)).toBe(0);
    await run(() => scrollTo(0, 1e6));
    await eventually(moved).toBeOneOf([1, 2]);
    expect(await run(painted)).toBeGreaterThan(0);
  });

  test("one that is removed stops, and goes on where it was if it is put back", async () => {
    const { run, eventually } = await open(`<life-board autoplay>${GLIDER}</life-board>`);
    await eventually(() => $("life-board").life.generation).toBeGreaterThan(0);
    const seen = await run(async () => {
      const board = $("life-board");
      const { life } = board;
      board.remove();
      const away = [await activity(), !!board.player];
      document.body.append(board);
      await nextFrames();
      return [...away, board.life === life, board.player.playing, events];
    });
    expect(seen).toEqual([0, false, true, true, ["load"]]);
  });

  test("one that is moved while it is fetching still loads", async () => {
    const { run, eventually } = await open("<p></p>");
    await run(() => {
      document.body.insertAdjacentHTML("beforeend", '<life-board src="blinker.rle"></life-board>');
      $("p").append($("life-board"));
    });
    await eventually(() => [events, $("life-board").life?.population]).toEqual([["load"], 3]);
  });
}
