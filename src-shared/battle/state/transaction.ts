import type { Strike } from '../../combat/mechanic';
import { shallowCopy } from '../../util/copy';
import type { BattleEvent } from './events';
import { afterEvents } from './record';
import type { BattleState, Situation } from './state';

/** One step's worth of play. Rules read `state`, which is plain, and change it only by `emit`. */
export class Transaction {
  readonly events: BattleEvent[] = [];

  /** `watch` is passed on to every blow that is rolled. */
  constructor(
    public state: BattleState,
    readonly watch?: Strike['watch'],
  ) {}

  emit(...events: BattleEvent[]): void {
    this.state = afterEvents(this.state, events);
    this.events.push(...events);
  }

  /** Makes a trial run, begun from this one's state, count. */
  adopt(trial: Transaction): void {
    this.state = trial.state;
    this.events.push(...trial.events);
  }
}

/** A scratch copy of the table, on which the engine can be asked what a rule would do. */
export function rehearsal(view: Situation): Transaction {
  return new Transaction(shallowCopy(view, { generator: [], agenda: [] }));
}

/**
 * A copy to change. It is made field by field, since the computer makes millions, and V8 turns any
 * other copy of so many fields into a slow dictionary.
 */
export function copyOfSituation(view: Situation): Situation {
  const { setting, umpired, seats, turn, acting, sequence, verdict, units, objectives, counters } =
    view;
  const { discards, hands, sight, claims, plots, owed, rolled, board, ruleset } = view;
  return {
    setting,
    umpired,
    seats,
    turn,
    acting,
    sequence,
    verdict,
    units,
    objectives,
    counters,
    discards,
    hands,
    sight,
    claims,
    plots,
    owed,
    rolled,
    board,
    ruleset,
  } satisfies Record<keyof Situation, unknown>;
}
