/** The reference: a Map of Sets, sharing no code with the library. */
export class NaiveGraph {
  constructor({ edges, nodes = [], live = [] }, { birth, survival } = { birth: [3], survival: [2, 3] }) {
    this.neighbors = new Map([...nodes, ...edges.flat(), ...live].map((id) => [id, new Set()]));
    for (const [one, other] of edges) {
      this.neighbors.get(one).add(other);
      this.neighbors.get(other).add(one);
    }
    this.live = new Set(live);
    this.lives = (id) => (this.live.has(id) ? survival : birth).includes(this.neighborCount(id));
  }

  nodes() {
    return [...this.neighbors.keys()];
  }

  liveNodes() {
    return this.nodes().filter((id) => this.live.has(id));
  }

  neighborCount(id) {
    return [...this.neighbors.get(id)].filter((other) => this.live.has(other)).length;
  }

  set(id, alive) {
    this.live[alive ? "add" : "delete"](id);
  }

  run(generations) {
    for (let done = 0; done < generations; done++) this.live = new Set(this.nodes().filter(this.lives));
    return this;
  }
}

export const range = (length) => Array.from({ length }, (_, index) => index);

/** The king's-move graph of a list of rows, with ids y × width + x and each edge in both directions. */
export function kingsGraph(rows, { wraps = false } = {}) {
  const [width, height] = [rows[0].length, rows.length];
  const nodes = range(width * height);
  const edges = nodes.flatMap((id) =>
    [0, 1, 2, 3, 5, 6, 7, 8]
      .map((move) => [(id % width) + (move % 3) - 1, Math.floor(id / width) + Math.floor(move / 3) - 1])
      .filter(([x, y]) => wraps || rows[y]?.[x] !== undefined)
      .map(([x, y]) => [id, ((y + height) % height) * width + ((x + width) % width)]),
  );
  const cells = rows.flat();
  return { nodes, edges, live: nodes.filter((id) => cells[id]) };
}
