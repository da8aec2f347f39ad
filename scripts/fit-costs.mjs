// Fits the constants by which the plane's engines count their work, and which "auto" chooses between them by:
//
//   npm run build:kernel && node scripts/fit-costs.mjs
//
// Only their ratios matter, so the results are scaled to leave a tile under B3/S23 as it is. Use a quiet machine.
import { buildSync } from "esbuild";

const INTERNALS = [
  "engines/hashlife/hashlife",
  "engines/tiles/tiles",
  "programs/source",
  "rules/parse",
  "quadtree/builder",
];
/** Rules whose soups stay busy, with programs of many costs. */
const RULES = ["B3/S23", "B36/S23", "B3/S2-i34q", "B34/S34", "345/2/4", "/2/3", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"];
const LIMIT = 2 ** 30;

const stdin = { contents: INTERNALS.map((path) => `export * from "./src/${path}.js";`).join("\n"), resolveDir: "." };
const [{ text }] = buildSync({ stdin, bundle: true, format: "esm", platform: "node", write: false }).outputFiles;
const { HashLife, parseRule, programsOf, ShapeBuilder, Tiles } = await import(
  `data:text/javascript,${encodeURIComponent(text)}`
);

/** @param {number} side */
function soup(side) {
  const builder = new ShapeBuilder();
  for (let cell = 0, state = 1; cell < side * side; cell++) {
    state = (state * 48271) % 2147483647;
    if (state % 100 < 37) builder.addCell(cell % side, Math.floor(cell / side));
  }
  return builder.build();
}

/** @type {(Engine: any, programs: unknown, shape: unknown) => any} */
function engineWith(Engine, programs, shape) {
  const engine = new Engine(programs, LIMIT);
  engine.tryBlend(shape, "or");
  return engine;
}

/**
 * The best of a few tries, in nanoseconds for each unit of work that the slices report.
 * @param {() => Iterable<number>} prepare
 */
function timePerWork(prepare) {
  const times = [0, 1, 2, 3].map(() => {
    const slices = prepare();
    const start = performance.now();
    let work = 0;
    for (const slice of slices) work += slice;
    return ((performance.now() - start) * 1e6) / work;
  });
  return Math.min(...times);
}

/**
 * The straight line through [cost, time] points with the least sum of squared relative errors.
 * @param {number[][]} points
 * @param {number} scale
 */
function line(points, scale) {
  /** @param {(x: number, y: number) => number} term */
  const sum = (term) => points.reduce((total, [x, y]) => total + term(x, y) / y ** 2, 0);
  const [meanX, meanY] = [sum((x) => x) / sum(() => 1), sum((_, y) => y) / sum(() => 1)];
  const slope = sum((x, y) => (x - meanX) * (y - meanY)) / sum((x) => (x - meanX) ** 2);
  return `${Math.round((meanY - slope * meanX) * scale)} + ${Math.round(slope * scale)} × cost`;
}

const [small, large] = [soup(512), soup(4096)];
const [tilePoints, brickPoints] = /** @type {number[][][]} */ ([[], []]);
for (const rule of RULES) {
  const programs = programsOf(parseRule(rule).rule);
  /** @param {unknown} Engine */
  const stepping = (Engine) =>
    timePerWork(() => engineWith(Engine, programs, small).tryAdvance({ left: 128n, slice: 4e6 }));
  const [onTiles, onHashLife] = [stepping(Tiles), stepping(HashLife)];
  const cost = programs.program("bricks").cost;
  tilePoints.push([programs.program("squares").cost, onTiles * new Tiles(programs, LIMIT).tileWork]);
  // In a young soup, nearly all of HashLife's work is on bricks.
  brickPoints.push([cost, onHashLife * new HashLife(programs, LIMIT).brickWork]);
  console.log(
    `${rule}: a unit of work takes ${onTiles.toFixed(2)} ns on tiles, ${onHashLife.toFixed(2)} ns in HashLife`,
  );
}

const life = programsOf(parseRule("B3/S23").rule);
const scale = new Tiles(life, LIMIT).tileWork / tilePoints[0][1];
console.log(`Tiles.tileWork: ${line(tilePoints, scale)}\nHashLife.brickWork: ${line(brickPoints, scale)}`);

/** @type {(name: string, time: number) => void} */
const advise = (name, time) => console.log(`${name}: multiply by ${(time * scale).toFixed(2)}`);
for (const [From, To] of [
  [Tiles, HashLife],
  [HashLife, Tiles],
]) {
  const source = engineWith(From, life, large);
  advise(
    `MOVE_WORK_PER_LEAF, to ${To.name}`,
    timePerWork(() => new To(life, LIMIT).tryCopy(source)),
  );
}

// Gliders that fly apart make new branches on every level, out of the same few leaves.
const gliders = new ShapeBuilder();
for (let index = 0; index < 4000; index++) {
  const [x, y, sign] = [(index * 7919) % 100_000, index * 211, index % 2 ? 1 : -1];
  for (const cell of [1, 5, 6, 7, 8]) gliders.addCell(sign * (x + 9 + (cell % 3)), y + Math.floor(cell / 3));
}
const flight = gliders.build();
advise(
  "WORK_PER_BRANCH",
  timePerWork(() => engineWith(HashLife, life, flight).tryAdvance({ left: 2n ** 16n, slice: 4e6 })),
);

// A still life leaves nothing to compute after the first step.
const block = new ShapeBuilder();
for (const y of [0, 1]) block.addRun(1000, y, 2);
const still = engineWith(HashLife, life, block.build());
advise(
  "WORK_PER_STEP",
  timePerWork(function* () {
    for (let step = 0; step < 10_000; step++) yield* still.tryAdvance({ left: 1n, slice: 4e6 });
  }),
);
