// Builds the program of assembly/logic/diagram.ts: a reduced binary decision diagram of a rule's table.

/** Orders in which to decide the cells, last first, as bits of a table's index. No one order suits every rule. */
const ORDERS = [
  [0, 1, 2, 3, 4, 5, 6, 7, 8],
  [4, 0, 1, 2, 5, 8, 7, 6, 3],
  [0, 1, 2, 5, 8, 7, 6, 3, 4],
  [4, 0, 2, 6, 8, 1, 3, 5, 7],
  [4, 1, 3, 5, 7, 0, 2, 6, 8],
  [0, 2, 6, 8, 1, 3, 5, 7, 4],
];

export function diagramOf(table: Uint8Array): number[] {
  return ORDERS.map((order) => diagramInOrder(table, order)).reduce((a, b) => (b.length < a.length ? b : a));
}

function diagramInOrder(table: Uint8Array, order: number[]): number[] {
  const tableIndex = (index: number): number =>
    order.reduce((sum, bit, place) => sum | (((index >> place) & 1) << bit), 0);
  // The node that remains to be decided, for each state of the cells that have no level yet.
  let nodes = Array.from(table, (_, index) => table[tableIndex(index)]);
  let nodeCount = 2;
  const words: number[] = [];
  for (const bit of order) {
    const level = new Map<number, number>();
    const pairs: number[] = [];
    const below = nodes;
    nodes = Array.from({ length: below.length / 2 }, (_, index) => {
      const ifDead = below[2 * index];
      const ifAlive = below[2 * index + 1];
      if (ifDead === ifAlive) return ifDead;
      const key = ifDead * table.length + ifAlive;
      if (!level.has(key)) {
        level.set(key, nodeCount++);
        pairs.push(ifDead, ifAlive);
      }
      return level.get(key) as number;
    });
    words.push(1 - Math.floor(bit / 3), 1 - (bit % 3), level.size, ...pairs);
  }
  return [...words, nodes[0]];
}
