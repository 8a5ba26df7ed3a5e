import type { Claim } from './problem.ts';

/** The objects of a problem, with what the steps chosen so far do to them. */
export class Objects {
  readonly #marks: number[] = [];
  /** The first object of each group, and then the number of all. */
  readonly #starts = [0];

  constructor(groups: readonly number[]) {
    for (const size of groups) {
      for (let i = 0; i < size; i++) this.#marks.push(0);
      this.#starts.push(this.#marks.length);
    }
  }

  countWithout(group: number, mark: number): number {
    let count = 0;
    for (let object = this.#starts[group]!; object < this.#starts[group + 1]!; object++) {
      if ((this.#marks[object]! & mark) === 0) count++;
    }
    return count;
  }

  /** The marks of these groups' objects. `claim` takes the first that will do, so like states mostly read alike. */
  describe(groups: Iterable<number>): number[] {
    const marks: number[] = [];
    for (const group of groups) {
      for (let object = this.#starts[group]!; object < this.#starts[group + 1]!; object++)
        marks.push(this.#marks[object]!);
    }
    return marks;
  }

  /** Tries each different way to meet the claims until `then` accepts one. Only that one leaves its marks. */
  claim(claims: readonly Claim[], then: (chosen: number[][]) => boolean): boolean {
    const chosen = claims.map((): number[] => []);
    const pick = (index: number, fromGroup: number, fromObject: number): boolean => {
      const claim = claims[index];
      const picked = chosen[index];
      if (!claim || !picked) return then(chosen);
      if (picked.length === claim.count) return pick(index + 1, 0, 0);
      for (let place = fromGroup; place < claim.among.length; place++) {
        const group = claim.among[place]!;
        let triedMarks = 0;
        for (
          let object = place === fromGroup && fromObject ? fromObject : this.#starts[group]!;
          object < this.#starts[group + 1]!;
          object++
        ) {
          const before = this.#marks[object]!;
          if (before & claim.use.blockedBy || triedMarks & (1 << before)) continue;
          triedMarks |= 1 << before;
          this.#marks[object] = before | claim.use.marks;
          picked.push(object);
          if (pick(index, place, object + 1)) return true;
          picked.pop();
          this.#marks[object] = before;
        }
      }
      return false;
    };
    return pick(0, 0, 0);
  }
}
