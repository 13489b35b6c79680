/** One way that the steps have gone so far. */
export interface World {
  slots: number[];
  chance: number;
  /** Its number in the list of outcomes. */
  outcome: number;
}

/** Gathers worlds, and merges those that agree on their outcome and on the slots still needed. */
export class Worlds {
  readonly all: World[] = [];
  /** By a hash, since making a string for each would take longer than the steps themselves. */
  private readonly byHash = new Map<number, World>();

  constructor(private readonly needed: readonly number[]) {}

  /** It keeps a copy of `slots`, if it needs them. */
  add(slots: readonly number[], outcome: number, chance: number): void {
    const { needed, byHash } = this;
    let hash = outcome;
    for (let at = 0; at < needed.length; at++) {
      hash = (Math.imul(hash, 1021) + (slots[needed[at] ?? 0] ?? 0)) & 0x3fffffff;
    }
    for (let other = byHash.get(hash); other; other = byHash.get(++hash)) {
      if (other.outcome !== outcome || !this.agree(other.slots, slots)) continue;
      other.chance += chance;
      return;
    }
    const world = { slots: slots.slice(), chance, outcome };
    byHash.set(hash, world);
    this.all.push(world);
  }

  private agree(first: readonly number[], second: readonly number[]): boolean {
    const { needed } = this;
    for (let at = 0; at < needed.length; at++) {
      const slot = needed[at] ?? 0;
      if (first[slot] !== second[slot]) return false;
    }
    return true;
  }
}
