import type { BattleEvent } from './events';
import { afterEvents } from './record';
import type { BattleState, BattleView } from './state';

/** One step's worth of play. Rules read `state`, which is plain, and change it only by `emit`. */
export class Proceedings {
  readonly events: BattleEvent[] = [];

  constructor(public state: BattleState) {}

  emit(...events: BattleEvent[]): void {
    this.state = afterEvents(this.state, events);
    this.events.push(...events);
  }

  /** Makes a trial run, begun from this one's state, count. */
  adopt(trial: Proceedings): void {
    this.state = trial.state;
    this.events.push(...trial.events);
  }
}

/** A scratch copy of the table, on which the engine can be asked what a rule would do. */
export function rehearsal(view: BattleView): Proceedings {
  return new Proceedings({ ...view, generator: [], agenda: [] });
}
