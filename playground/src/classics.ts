import { Life, type LifeOptions } from "wasm-life";

interface Classic {
  readonly name: string;
  readonly author: string;
  readonly note: string;
  readonly rle: string;
  readonly options?: LifeOptions;
  /** The generation that its button shows, if not the first. */
  readonly pictured?: number;
}

export const CLASSICS: readonly Classic[] = [
  {
    name: "Glider gun",
    author: "Bill Gosper, 1970",
    note: "Fires a glider every 30 generations.",
    rle: "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
  },
  {
    name: "Glider",
    author: "Richard Guy, 1969",
    note: "Moves one cell diagonally every 4 generations.",
    rle: "bo$2bo$3o!",
  },
  {
    name: "Pulsar",
    author: "John Conway, 1970",
    note: "An oscillator of period 3.",
    rle: `2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$
      2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!`,
  },
  {
    name: "R-pentomino",
    author: "John Conway, 1969",
    note: "Settles at generation 1,103, with 116 cells.",
    rle: "b2o$2o$bo!",
  },
  {
    name: "Acorn",
    author: "Charles Corderman, 1971",
    note: "Settles at generation 5,206, with 633 cells.",
    rle: "bo$3bo$2o2b3o!",
  },
  {
    name: "Copperhead",
    author: "zdr, 2016",
    note: "A spaceship that moves one cell every 10 generations.",
    rle: "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
  },
  {
    name: "Block layer",
    author: "Paul Callahan, 1997",
    note: "Ten cells that become a switch engine, and lay blocks for ever.",
    rle: "6bo$4bob2o$4bobo$4bo$2bo$obo!",
  },
  {
    name: "Max",
    author: "Tim Coe, 1995",
    note: "Fills the plane with stripes. Try it at doubling speed.",
    rle: `18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$
      o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$
      o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$
      b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$
      6b2o4b3o$7b3o$8bo!`,
  },
  {
    name: "Replicator",
    author: "Nathan Thompson, 1994",
    note: "Copies itself every 12 generations, in HighLife.",
    rle: "2b3o$bo2bo$o3bo$o2bo$3o!",
    options: { rule: "B36/S23" },
  },
  {
    name: "Wire clock",
    author: "WireWorld, by Brian Silverman",
    note: "An electron circles the loop, and sends another down the wire every 10 generations.",
    rle: "x = 13, y = 8\n.BA2C$C4.8C$.4C7.C$12.C$2.10C$.C$.C$2.11C!",
    options: { rule: "WireWorld" },
  },
  {
    name: "Sparks",
    author: "Brian's Brain, by Brian Silverman",
    note: "A cell fires, then rests for a generation.",
    rle: "2o2$2o!",
    options: { rule: "Brian's Brain" },
    pictured: 4,
  },
  {
    name: "Rule 30",
    author: "Stephen Wolfram, 1983",
    note: "A rule in one dimension. Each generation adds a row.",
    rle: "o!",
    options: { rule: "W30" },
    pictured: 9,
  },
];

export function lifeOf({ name, author, note, rle, options }: Classic): Life {
  const life = Life.parse(rle, options);
  Object.assign(life.info, { name, author, comments: [note] });
  return life;
}
