import type { Base } from '#shared/art/scene';

/** Says which base of a square a pick means. The same pick again means the next one there. */
export class Picker {
  #last: { hit: string | undefined; picked: string } | null = null;

  /** `hit` is the base under the pointer, which a pick by keyboard does not have. */
  pick(here: readonly Base[], hit: string | undefined, selected?: string): string | undefined {
    const ids = here.map(({ id }) => id);
    const last = this.#last;
    const isRepeat = last !== null && last.hit === hit && ids.includes(last.picked);
    const after = isRepeat ? last.picked : (selected ?? '');
    const next = ids[(ids.indexOf(after) + 1) % ids.length];
    const picked = isRepeat ? next : (hit ?? next);
    this.#last = picked === undefined ? null : { hit, picked };
    return picked;
  }

  /** The next pick begins afresh. */
  forget(): void {
    this.#last = null;
  }
}
