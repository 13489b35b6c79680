import type { Action } from '../battle/action';
import { applyAction } from '../battle/apply';
import type { BattleEvent } from '../battle/events';
import { type Battle, act } from '../battle/history';
import { setUp } from '../battle/setUp';
import type { BattleState, Verdict } from '../battle/state';
import { viewFor } from '../battle/view';
import { seededChance } from '../dice/generator';
import type { Attack } from '../model/modifier';
import type { Scenario } from '../model/scenario';
import type { TableUse } from '../model/unitType';
import { known, unwrap } from '../result';
import type { Player } from './player';

export interface Match {
  scenario: Scenario;
  seed: number;
  players: readonly [Player, Player];
  keepLog?: boolean;
}

export interface Played {
  verdict: Verdict;
  state: BattleState;
  /** A melee counts once, however many blows are struck in it. */
  combats: Record<TableUse, number>;
  /** `null` unless the log was asked for. */
  battle: Battle | null;
}

const COUNTS_AS: Record<Attack, TableUse> = {
  shooting: 'shooting',
  melee: 'melee',
  bombardment: 'artillery',
  plannedFire: 'artillery',
};

/** Plays to the end. The same match always gives the same battle, with or without its log. */
export function playBattle({ scenario, seed, players, keepLog = false }: Match): Played {
  // Stream 0 is the battle's dice, which a player must not be able to foresee.
  const chances = [seededChance(seed, 1), seededChance(seed, 2)] as const;
  const combats = { shooting: 0, melee: 0, artillery: 0 };
  let battle: Battle = { state: setUp(scenario, seed), cursor: 0, log: [] };

  function take(action: Action): BattleEvent[] {
    if (keepLog) {
      battle = unwrap(act(battle, action));
      return battle.log.at(-1)?.events ?? [];
    }
    const { state, events } = unwrap(applyAction(battle.state, action));
    battle = { ...battle, state };
    return events;
  }

  for (let action: Action = { type: 'start' }; ;) {
    for (const event of take(action)) {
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
