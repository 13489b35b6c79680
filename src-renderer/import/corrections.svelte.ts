/**
 * What a user has corrected in the reading of some columns. Mending pasted text finds the columns
 * afresh, so corrections hold for any with as many headings, at least half of them the same.
 */
export class Corrections<T> {
  #held = $state.raw<{ headings: readonly string[]; value: T } | null>(null);

  for(headings: readonly string[]): T | undefined {
    const held = this.#held;
    if (held?.headings.length !== headings.length) return undefined;
    const alike = headings.filter((heading, at) => heading === held.headings[at]);
    return alike.length * 2 >= headings.length ? held.value : undefined;
  }

  set(headings: readonly string[], value: T): void {
    this.#held = { headings, value };
  }
}
