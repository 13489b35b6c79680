import { applyAction } from '../battle/engine/apply';
import { setUp } from '../battle/engine/setUp';
import { sideToDecide } from '../battle/history/decisions';
import type { Battle } from '../battle/history/history';
import type { Action } from '../battle/state/actions';
import type { LogEntry } from '../battle/state/entry';
import type { BattleState, Verdict } from '../battle/state/state';
import { viewFor } from '../battle/view';
import { seededChance } from '../dice/generator';
import type { Player } from '../opponent/player';
import type { Scenario } from '../rules/schema/scenario';
import type { Seats } from '../rules/schema/seat';
import { ATTACK_RULES, type TableUse } from '../rules/schema/unitType';
import { assertDefined, unwrap } from '../util/result';

export interface Match {
  scenario: Scenario;
  seed: number;
  players: readonly [Player, Player];
  /** Who the battle's own record says is playing. */
  seats?: Seats;
  keepLog?: boolean;
  watch?: (entry: LogEntry) => void;
}

export interface Played {
  verdict: Verdict;
  state: BattleState;
  /** A melee counts once, however many blows are struck in it. */
  combats: Record<TableUse, number>;
  /** `null` unless the log was asked for. */
  battle: Battle | null;
}

/** Plays to the end. The same match always gives the same battle, with or without its log. */
export function playBattle(match: Match): Played {
  const { scenario, seed, players, seats, keepLog = false, watch } = match;
  // Stream 0 is the battle's dice, which a player must not be able to foresee.
  const chances = [seededChance(seed, 1), seededChance(seed, 2)] as const;
  const combats = { shooting: 0, melee: 0, artillery: 0 };
  const opening = setUp(scenario, seed, seats);
  const log: LogEntry[] = [];

  let state = opening;
  for (let action: Action = { type: 'start' }; ;) {
    const applied = unwrap(applyAction(state, action));
    const { entry } = applied;
    ({ state } = applied);
    if (keepLog) log.push(entry);
    watch?.(entry);
    for (const event of entry.events) {
      if (event.type === 'struck' && !event.reply) combats[ATTACK_RULES[event.attack].use]++;
    }
    if (state.verdict) {
      const battle = keepLog ? { opening, log, cursor: log.length, state } : null;
      return { verdict: state.verdict, state, combats, battle };
    }
    const side = assertDefined(sideToDecide(state), 'a side to act');
    action = players[side](viewFor(side, state), chances[side]);
  }
}
