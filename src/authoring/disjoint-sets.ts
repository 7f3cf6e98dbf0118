/** A union-find forest over the numbers from 0. */
export class DisjointSets {
  private readonly parents: number[];

  constructor(count = 0) {
    this.parents = Array.from({ length: count }, (_, member) => member);
  }

  add(): number {
    return this.parents.push(this.parents.length) - 1;
  }

  join(a: number, b: number): void {
    this.parents[this.rootOf(b)] = this.rootOf(a);
  }

  rootOf(member: number): number {
    const { parents } = this;
    let at = member;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
