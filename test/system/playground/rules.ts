import { dirname } from "node:path";
import { expect, test } from "vitest";
import { CELL, eventually, linkTo } from "./site.js";

/** State 1 turns into state 2. */
const RIPEN = `@RULE Ripen
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
1,0,0,0,0,2
@COLORS
1 10 200 30
2 250 20 90
`;
const BARE = RIPEN.slice(RIPEN.indexOf("n_states"), RIPEN.indexOf("@COLORS"));
const SHARED = `@RULE Ripen-shared\n${RIPEN.slice(RIPEN.indexOf("@COLORS"))}`;
const UNRIPE = "x = 1, y = 1, rule = Ripen\nA!";

export function rules({ open, openAt, openCommand, file }) {
  test("the rule and boundary change during play, and a typed rule is recognised by name", async () => {
    const { tab, press, enter, chooseRule, save, generation } = await open();
    await chooseRule("HighLife");
    await press("Toroidal");
    const saved = await save();
    expect(saved).toMatchObject({ rule: "B36/S23", boundary: "toroidal", width: 256, height: 192 });
    await eventually(generation).toBeGreaterThan(saved.exact.generation);
    await enter("Rule", "/2");
    await eventually(() => tab.evaluate(() => document.querySelector("option:checked").text)).toBe("Seeds");
  });

  test("the box shows that a refused rule is not in force, after the message has gone", async () => {
    const { press, enter, shows, property, save } = await open();
    await enter("Rule", "B9/S23");
    await shows("notice-text", /B9\/S23/);
    await press("Dismiss");
    await shows("rule-status", "Not in force. The rule is still B3/S23.");
    expect([await property("rule", "value"), await property("rule", "ariaInvalid")]).toEqual(["B9/S23", "true"]);
    expect((await save()).rule).toBe("B3/S23");
    await enter("Rule", "B38/S23");
    await shows("rule-status", "");
    expect(await property("rule", "ariaInvalid")).toBe("false");
  });

  test("a rule with more states has its colours and a picker, and leaving it warns of lost cells", async () => {
    const { press, drag, chooseRule, shows, save, pixels, property } = await open();
    expect(await property("states", "hidden")).toBe(true);
    await press("Clear");
    await chooseRule("WireWorld");
    await press("Move", "State 3");
    await drag([
      [0, 0],
      [3 * CELL, 0],
    ]);
    await press("State 1");
    await drag([[0, 0]]);
    await press("Step");
    expect((await save()).toArray()).toEqual([[2, 1, 3, 3]]);
    expect((await pixels()).colors).toEqual(expect.arrayContaining(["#0080ff", "#ffffff", "#ff8000"]));
    await chooseRule("Life");
    await shows("notice-text", "Removed 3 live cells in states that this rule lacks.");
    await press("Undo");
    expect((await save()).toArray()).toEqual([[2, 1, 3, 3]]);
  });

  test("the states that a rule lacks are removed from millions of cells, with Undo", async () => {
    const { paste, press, chooseRule, shows } = await open();
    await paste(`x = 2000, y = 2000, rule = 345/2/4:T2000,2000\n${"500A500B1000C$".repeat(2000)}!`);
    await shows("population", "4,000,000");
    await chooseRule("Life");
    await shows("notice-text", "Removed 3,000,000 live cells in states that this rule lacks.");
    await shows("population", "1,000,000");
    await press("Undo");
    await shows("population", "4,000,000");
  });

  test("the marked cells of LifeHistory are alive, in the census and under Life", async () => {
    const { paste, press, chooseRule, shows, save, tab } = await open();
    await paste("x = 3, y = 3, rule = LifeHistory\nBC$2.E$ACA!");
    await shows("population", "6");
    await press("Census");
    await shows("census-summary", "The board holds 1 object of 1 kind.");
    expect(await tab.evaluate(() => document.querySelector("li").textContent)).toBe("1 gliderxq4_153");
    await press("Close");
    await chooseRule("Life");
    expect((await save()).toArray().join("/")).toBe("0,1,0/0,0,1/1,1,1");
  });

  test("zoomed out, no cell takes the colour of a state that it does not have", async () => {
    const { paste, shows, pixels } = await open();
    const [head, wire] = ["#0080ff", "#ff8000"];
    await paste("x = 0, y = 0, rule = WireWorld\n2000C!");
    await shows("scale", /zoom 1:4$/);
    expect((await pixels()).colors).toContain(wire);
    expect((await pixels()).colors).not.toContain(head);
    await paste("x = 0, y = 0, rule = WireWorld\n20000C20000$C!");
    await shows("scale", /zoom in to see states$/);
    expect((await pixels()).colors).not.toContain(head);
  });

  test("a dropped rule file becomes the rule, and opens the patterns that name it", async () => {
    const { drop, paste, press, shows, property, pixels, save } = await open();
    await paste(UNRIPE);
    await shows("notice-text", /^No rule is called “Ripen”/);
    await drop({ "Ripen.rule": RIPEN });
    await eventually(() => property("named-rule", "value")).toBe("Ripen");
    await press("Clear", "Random fill");
    expect((await save()).rule).toBe("Ripen");
    await paste(UNRIPE);
    await shows("population", "1");
    await press("Step");
    await eventually(async () => (await pixels()).colors).toContain("#fa145a");
  });

  test("dropped rule files outlast a reload, whether or not they are running", async () => {
    const { drop, paste, reload, shows, property, save } = await open();
    for (const name of ["Ripen", "Other"]) {
      await drop({ [`${name}.rule`]: RIPEN.replace("Ripen", name) });
      await eventually(() => property("named-rule", "value")).toBe(name);
    }
    await reload();
    for (const name of ["Other", "Ripen"]) {
      await paste(`#N Under ${name}\n${UNRIPE.replace("Ripen", name)}`);
      await shows("pattern-name", `Under ${name}`);
      expect(await property("named-rule", "value")).toBe(name);
    }
    expect((await save()).step().toArray()).toEqual([[2]]);
  });

  test("a rule that came inside a link or a pattern opens the patterns that name it", async () => {
    const { paste, shows } = await openAt(linkTo(`${UNRIPE}\n${RIPEN}`));
    await paste(UNRIPE.replace("A!", "2A!"));
    await shows("population", "2");
    await paste(`${UNRIPE}\n${RIPEN}`.replaceAll("Ripen", "Other"));
    await shows("population", "1");
    await paste("x = 3, y = 1, rule = Other\n3A!");
    await shows("population", "3");
  });

  test("a pattern finds its rule in the folder that the command was given", async () => {
    const { paste, press, shows, save } = await openCommand("--rules", dirname(file("rules/Ripen.rule", RIPEN)));
    await paste(UNRIPE);
    await shows("population", "1");
    await press("Step");
    expect((await save()).toArray()).toEqual([[2]]);
  });

  test("a bare table is named after its file or its content, and takes the shared colours that are dropped later", async () => {
    const { drop, paste, shows, property, pixels } = await open();
    await paste(`# Pasted\n${BARE}`);
    await eventually(() => property("rule", "value")).toMatch(/^Custom-/);
    await drop({ "Ripen-1.TABLE": BARE });
    await eventually(() => property("named-rule", "value")).toBe("Ripen-1");
    await paste(UNRIPE.replace("Ripen", "Ripen-1"));
    await shows("population", "1");
    await drop({ "Ripen-shared.rule": SHARED });
    await eventually(async () => (await pixels()).colors).toContain("#0ac81e");
    expect(await property("rule", "value")).toBe("Ripen-1");
  });

  test("a pattern finds a bare table and its shared colours in the command's folder", async () => {
    file("family/Ripen-shared.rule", SHARED);
    const { paste, shows, pixels } = await openCommand("--rules", dirname(file("family/Ripen-1.table", BARE)));
    await paste(UNRIPE.replace("Ripen", "Ripen-1"));
    await shows("population", "1");
    await eventually(async () => (await pixels()).colors).toContain("#0ac81e");
  });

  test("the command opens a vast pattern under a rule file", async () => {
    const pattern = file("vast.rle", `x = 0, y = 0\no${2 ** 40}bo!`);
    const { press, shows, property, save } = await openCommand(pattern, "--rule", file("Ripen.rule", RIPEN));
    await shows("population", "2");
    expect(await property("rule", "value")).toBe("Ripen");
    await press("Step");
    expect((await save()).get(2 ** 40 + 1, 0)).toBe(2);
  });
}
