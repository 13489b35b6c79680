import type { Action } from '../battle/action';
import { type Applied, applyAction } from '../battle/apply';
import { type Battle, act } from '../battle/history';
import { setUp } from '../battle/setUp';
import type { BattleState, Verdict } from '../battle/state';
import { viewFor } from '../battle/view';
import { seededChance } from '../dice/generator';
import type { Attack } from '../model/modifier';
import type { Scenario } from '../model/scenario';
import type { Seats } from '../model/seat';
import type { TableUse } from '../model/unitType';
import { known, unwrap } from '../result';
import type { Player } from './player';

/** What one action brought about. */
export type Happening = Pick<Applied, 'events' | 'rolls'>;

export interface Match {
  scenario: Scenario;
  seed: number;
  players: readonly [Player, Player];
  /** Who the battle's own record says is playing. */
  seats?: Seats;
  keepLog?: boolean;
  watch?: (happening: Happening) => void;
}

export interface Played {
  verdict: Verdict;
  state: BattleState;
  /** A melee counts once, however many blows are struck in it. */
  combats: Record<TableUse, number>;
  /** `null` unless the log was asked for. */
  battle: Battle | null;
}

export const COUNTS_AS: Record<Attack, TableUse> = {
  shooting: 'shooting',
  melee: 'melee',
  bombardment: 'artillery',
  plannedFire: 'artillery',
};

/** Plays to the end. The same match always gives the same battle, with or without its log. */
export function playBattle(match: Match): Played {
  const { scenario, seed, players, seats, keepLog = false, watch } = match;
  // Stream 0 is the battle's dice, which a player must not be able to foresee.
  const chances = [seededChance(seed, 1), seededChance(seed, 2)] as const;
  const combats = { shooting: 0, melee: 0, artillery: 0 };
  let battle: Battle = { state: setUp(scenario, seed, seats), cursor: 0, log: [] };

  function take(action: Action): Happening {
    if (keepLog) {
      battle = unwrap(act(battle, action));
      return known(battle.log.at(-1), 'an entry');
    }
    const applied = unwrap(applyAction(battle.state, action));
    battle = { ...battle, state: applied.state };
    return applied;
  }

  for (let action: Action = { type: 'start' }; ;) {
    const happening = take(action);
    watch?.(happening);
    for (const event of happening.events) {
      if (event.type === 'struck' && !event.reply) combats[COUNTS_AS[event.attack]]++;
    }
    const { state } = battle;
    if (state.verdict) {
      return { verdict: state.verdict, state, combats, battle: keepLog ? battle : null };
    }
    const side = known(state.acting, 'a side to act');
    action = players[side](viewFor(side, state).view, chances[side]);
  }
}
