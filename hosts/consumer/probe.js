// The same work on every host. It takes the package as arguments, since each host loads it in its own way.
const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
const textOf = (life) =>
  life
    .toArray()
    .map((row) => row.join(""))
    .join("/");

export async function probe({ library, census, gpu, inspect, mini, render }, { allowsWorkers = true } = {}) {
  const { Life, getGeneration, LimitError, RuleError } = library;
  const soup = Life.random({ width: 37, height: 21, seed: 1 });
  const { population, width, height } = Life.parse("b2o$2o$bo!").run(1103);
  const gzipped = new Blob([GLIDER]).stream().pipeThrough(new CompressionStream("gzip"));
  const pair = new Life([[1, 0]]);
  return {
    host: describeHost(),
    soup: textOf(soup),
    runs: { "B3/S23": runEveryWay(soup, "B3/S23"), "B36/S23": runEveryWay(soup, "B36/S23") },
    mini: Object.fromEntries(
      ["toroidal", "bounded"].map((boundary) => [
        boundary,
        textOf(new mini.Life(soup.toArray(), { boundary }).run(12)),
      ]),
    ),
    brain: textOf(soup.clone({ rule: "Brian's Brain" }).run(12)),
    longRunsAgree: runLong(Life),
    firstSoup: (await census.searchSoups({ seed: "one_", count: 1, threads: 2 })).counts,
    lifespan: (await census.censusAsync(Life.parse("b2o$2o$bo!"))).lifespan,
    gliderRules: inspect.ruleRange(Life.parse("bo$2bo$3o!"), 4).min,
    changes: [...inspect.changes(new mini.Life(["#."]), new mini.Life(["##"]))],
    withGPU: textOf(await soup.clone().runAsync(12, { gpu: await gpu.openGPU() })),
    aborted: await Life.random({ width: 1500, height: 1500, rule: "B2/S" })
      .runAsync(1e9, { signal: AbortSignal.timeout(50) })
      .catch((error) => error.name),
    glider: getGeneration(
      [
        [1, 0, 1],
        [0, 1, 1],
        [0, 1, 0],
      ],
      2,
    ),
    rPentomino: { population, width, height },
    farGliderX: String(Life.parse(GLIDER).run(4n * 10n ** 18n).exact.bounds.x),
    loaded: (await Life.load(new Response(gzipped))).toArray(),
    crowd: runCrowd(Life),
    pixels: [...render.toImageData(pair, { liveColor: "#f00", deadColor: "#00f" }).data],
    svg: render.toSVG(pair),
    errors: {
      rule: errorOf(() => pair.clone({ rule: "B9x" })) instanceof RuleError,
      renderLimit: errorOf(() => render.toImageData(pair, { cellSize: 2 ** 30 }))?.constructor === LimitError,
    },
    threaded: await runThreaded(Life, allowsWorkers ? 100 : 2),
    search: await searchThreaded(census, allowsWorkers ? 50 : 1),
  };
}

/** What each way into the kernel throws on a host that cannot run it. */
export async function refusals({ Life, getGeneration }) {
  const uses = [
    () => new Life([[1]]).step(),
    () => getGeneration([[1, 1, 1]], 1),
    () => Life.parse(GLIDER).run(4),
    () => Life.random({ width: 9, height: 9 }).step(),
    () => Life.empty({ width: 9, height: 9 }).runAsync(1),
  ];
  return Promise.all(
    uses.map((use) =>
      Promise.resolve()
        .then(use)
        .then(() => "no error", String),
    ),
  );
}

function describeHost() {
  const { Bun, Deno, process, navigator } = globalThis;
  if (Bun) return `Bun ${Bun.version}`;
  if (Deno) return `Deno ${Deno.version.deno}`;
  return navigator && !/^Node/.test(navigator.userAgent) ? navigator.userAgent : `Node ${process.version}`;
}

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

function runEveryWay(soup, rule) {
  const run = (options) => soup.clone({ rule, ...options }).run(12);
  return {
    toroidal: textOf(run({ boundary: "toroidal" })),
    bounded: textOf(run({ boundary: "bounded" })),
    tiles: [...run({ boundary: "unbounded", algorithm: "tiles" }).liveCells()],
    hashlife: [...run({ boundary: "unbounded", algorithm: "hashlife" }).liveCells()],
  };
}

/** A run long enough to have its rule compiled, where the host allows that, against the same rule as weights. */
function runLong(Life) {
  const start = Life.random({ width: 256, height: 256, seed: 3 });
  const kernel = Array.from({ length: 5 }, (_, y) =>
    [0, 1, y === 2 ? 0 : 1, 1, 0].map((weight) => (y % 4 ? 2 * weight : 0)),
  );
  // An odd weight in a corner keeps the kernel wide, and never decides an outcome.
  kernel[0][0] = 1;
  const [birth, survival] = [
    [3, 6],
    [2, 3],
  ].map((counts) => counts.flatMap((count) => [2 * count, 2 * count + 1]));
  const highLife = start.clone({ rule: "B36/S23" });
  for (let copies = 0; copies < 40; copies++) highLife.clone().run(1000);
  return highLife.run(100).equals(start.clone({ rule: { birth, survival, kernel } }).run(100));
}

/** Far more boards than a host has WebAssembly memories, each with a glider in its own place, stepped in turn. */
function runCrowd(Life) {
  const glider = Life.parse(GLIDER).toArray();
  const cornerOf = (index) => [index % 40, Math.floor(index / 40)];
  const boards = Array.from({ length: 1500 }, (_, index) => {
    const boundary = ["toroidal", "bounded", "unbounded"][index % 3];
    const size = boundary === "unbounded" ? {} : { width: 48, height: 48 };
    return Life.empty({ boundary, ...size }).place(glider, ...cornerOf(index));
  });
  for (let round = 0; round < 2; round++) for (const board of boards) board.run(2);
  const wrong = boards.filter((board, index) => {
    const { x, y } = board.bounds;
    return `${[x - 1, y - 1]}` !== `${cornerOf(index)}` || `${board.toArray({ crop: true })}` !== `${glider}`;
  });
  return { boards: boards.length, wrong: wrong.length };
}

/** A run goes on alone until its workers are up, and may end before that, so it is repeated until they take part. */
async function runThreaded(Life, attempts) {
  const start = Life.random({ width: 2048, height: 2048, seed: 2 });
  const replies = watchReplies();
  let shared;
  for (let attempt = 0; attempt < attempts && !replies.hadCells; attempt++) {
    shared = await start.clone().runAsync(2000, { threads: 2 });
  }
  const [ours, alone] = [shared.toUint8Array(), start.run(2000).toUint8Array()];
  let differences = 0;
  for (let at = 0; at < ours.length; at++) if (ours[at] !== alone[at]) differences++;
  return { generation: shared.generation, population: shared.population, differences, usedWorkers: replies.hadCells };
}

/** A search's workers are posted all of their WebAssembly. */
async function searchThreaded({ searchSoups }, attempts) {
  const options = { seed: "hosts", count: 400 };
  const replies = watchReplies();
  let shared;
  for (let attempt = 0; attempt < attempts && !replies.hadTally; attempt++) {
    shared = await searchSoups({ ...options, threads: 2 });
  }
  return {
    agrees: JSON.stringify(shared) === JSON.stringify(await searchSoups(options)),
    usedWorkers: replies.hadTally,
  };
}

/** A run whose workers fail gives the right cells too. Only their replies show that they did any work. */
function watchReplies() {
  const replies = { hadCells: false, hadTally: false };
  const listen = ({ data }) => {
    replies.hadCells ||= ArrayBuffer.isView(data);
    replies.hadTally ||= data?.ranges?.length > 0;
  };
  const ports = globalThis.MessagePort?.prototype ?? {};
  const { postMessage } = ports;
  ports.postMessage = function (...message) {
    this.addEventListener("message", listen);
    return postMessage.apply(this, message);
  };
  return replies;
}
