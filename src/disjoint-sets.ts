/** The numbers from 0 up, in sets that can be joined (union-find). */
export class DisjointSets {
  readonly #parents: number[] = [];

  constructor(size: number) {
    while (this.#parents.length < size) this.add();
  }

  /** The next number, in a set of its own. */
  add(): number {
    return this.#parents.push(this.#parents.length) - 1;
  }

  /** The least member of the same set. */
  find(member: number): number {
    const parents = this.#parents;
    let root = member;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  join(one: number, other: number): void {
    const a = this.find(one);
    const b = this.find(other);
    this.#parents[Math.max(a, b)] = Math.min(a, b);
  }

  /** Each member's set, where sets are numbered from 0 in the order of their least members. */
  labels(): number[] {
    const labels: number[] = [];
    let count = 0;
    // A parent is never greater than its child, so it has its label already.
    this.#parents.forEach((parent, member) => {
      labels.push(parent === member ? count++ : labels[parent]);
    });
    return labels;
  }
}

/** The items with each label, in their own order. A label that no item has is left out. */
export function groupByLabel<T>(items: readonly T[], labels: readonly number[]): T[][] {
  const groups: T[][] = [];
  items.forEach((item, index) => {
    groups[labels[index]] ??= [];
    groups[labels[index]].push(item);
  });
  return groups.filter(Boolean);
}
