import type { Placed } from '#shared/battle/movement/ground';
import type { Situation } from '#shared/battle/state/state';
import type { Square } from '#shared/grid/square';
import type { Commander } from './commander.svelte';
import { targetsOf } from './intent';

interface Surroundings {
  view: () => Situation;
  /** Puts the keyboard's cursor on a square. */
  focus: (square: Square) => void;
  say: (text: string) => void;
}

function after<T>(items: readonly T[], current: T | null | undefined): T | undefined {
  return items[(items.findIndex((item) => item === current) + 1) % items.length];
}

/** Takes the keyboard's cursor round whatever can be chosen now. */
export class Tour {
  constructor(
    private readonly commander: Commander,
    private readonly at: Surroundings,
  ) {}

  goTo(unit: string): void {
    this.commander.select(unit);
    const square = this.at.view().units[unit]?.at;
    if (square) this.at.focus(square);
  }

  /** The next that can act, join the attack or the move, or advance. */
  nextUnit(): void {
    const { gathering, grouping, offered, ready, unit } = this.commander;
    const next = offered ? after(offered.movers, offered.unit) : after(ready, unit);
    const friends = (gathering ?? grouping)?.friends.map((friend) => friend.unit);
    if (friends) this.#pointAtNext(friends);
    else if (next) this.goTo(next.id);
  }

  /** The next enemy that can be attacked, or the next square that answers a question. */
  nextTarget(): void {
    const { draft, offered, hovered } = this.commander;
    const square = offered && after([...offered.answers.keys()], hovered);
    if (square) this.at.focus(square);
    else if (!draft) this.at.say('Select a unit first.');
    else if (draft.kind === 'plan' || !this.#pointAtNext(targetsOf(this.at.view(), draft)))
      this.at.say('It has no target.');
  }

  /** It may share a square with the last, so the cursor alone would not say which is meant. */
  #pointAtNext(units: readonly Placed[]): boolean {
    const unit = after(units, this.commander.pointedUnit);
    if (!unit) return false;
    this.at.focus(unit.at);
    this.commander.point(unit.at, unit.id);
    return true;
  }
}
