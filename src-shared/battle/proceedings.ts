import { type Draft, Immer, type Patch, enablePatches } from 'immer';
import type { BattleEvent } from './events';
import { record } from './record';
import type { BattleState, BattleView } from './state';

enablePatches();

/** Freezing would walk the whole ruleset for every new battle. */
export const immer = new Immer({ autoFreeze: false });

/** One step's worth of play. Rules read `state`, which is plain, and change it only by `emit`. */
export class Proceedings {
  readonly events: BattleEvent[] = [];
  readonly patches: Patch[] = [];
  readonly inversePatches: Patch[] = [];

  constructor(
    public state: BattleState,
    private readonly keepsPatches: boolean,
  ) {}

  emit(...events: BattleEvent[]): void {
    if (events.length === 0) return;
    this.events.push(...events);
    this.write((draft) => {
      for (const event of events) record(draft, event);
    });
  }

  write(recipe: (draft: Draft<BattleState>) => void): void {
    if (!this.keepsPatches) {
      this.state = immer.produce(this.state, recipe);
      return;
    }
    const [state, patches, inverse] = immer.produceWithPatches(this.state, recipe);
    this.state = state;
    this.patches.push(...patches);
    this.inversePatches.unshift(...inverse);
  }

  /** A trial run from here, which counts only if it is adopted. */
  fork(): Proceedings {
    return new Proceedings(this.state, this.keepsPatches);
  }

  adopt(fork: Proceedings): void {
    this.state = fork.state;
    this.events.push(...fork.events);
    this.patches.push(...fork.patches);
    this.inversePatches.unshift(...fork.inversePatches);
  }
}

/** A scratch copy of the table, on which the engine can be asked what a rule would do. */
export function rehearsal(view: BattleView): Proceedings {
  return new Proceedings({ ...view, generator: [], agenda: [] }, false);
}
