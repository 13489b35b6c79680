// The computer plays a campaign out.
import { sideToDecide } from '../battle/history/decisions';
import { act, type Battle } from '../battle/history/history';
import { viewFor } from '../battle/view';
import { seededChance } from '../dice/generator';
import { playerFor, type Contender } from '../opponent/players';
import type { Seat } from '../rules/schema/seat';
import { assertDefined, unwrap } from '../util/result';
import { isCamp, settleCamp } from './camp';
import {
  campAfter,
  campAfterWalkover,
  leaveCamp,
  nextScenario,
  progressOf,
  walkoverIn,
} from './march';
import { isEnding, stopNow } from './road';

type Contenders = readonly [Contender, Contender];

function fightOut(start: Battle, contenders: Contenders, seed: number): Battle {
  const players = [playerFor(contenders[0], false), playerFor(contenders[1], false)] as const;
  // Stream 0 is the battle's dice, which a player must not be able to foresee.
  const chances = [seededChance(seed, 1), seededChance(seed, 2)] as const;
  let battle = start;
  while (!battle.state.verdict) {
    const { state } = battle;
    if (state.owed?.kind === 'dice') {
      battle = unwrap(act(battle, { type: 'roll', dice: null }));
      continue;
    }
    const side = assertDefined(sideToDecide(state), 'a side to act');
    battle = unwrap(act(battle, players[side](viewFor(side, state), chances[side])));
  }
  return battle;
}

export function isOver({ state }: Battle): boolean {
  return isEnding(stopNow(progressOf(state)));
}

/**
 * On from a camp to the start of a battle, or from any point of a battle on a board to the next
 * camp. Its dice depend only on the seed and on how many battles have been fought.
 */
export function playStage(stage: Battle, contenders: Contenders, seed: number): Battle {
  const chance = seededChance(seed, progressOf(stage.state).fought.length + 1);
  const [forBattle, forCamp] = [chance.die(2 ** 30), chance.die(2 ** 30)];
  if (!isCamp(stage.state)) return campAfter(fightOut(stage, contenders, forBattle), forCamp);
  const { state } = settleCamp(stage);
  if (walkoverIn(state)) return campAfterWalkover(state, forCamp);
  const seat = (one: Contender): Seat => ({ ...one, secret: false, seed: forBattle });
  return leaveCamp(state, nextScenario(state), forBattle, [
    seat(contenders[0]),
    seat(contenders[1]),
  ]);
}

/** Gives the last camp. */
export function playCampaign(start: Battle, contenders: Contenders, seed: number): Battle {
  let stage = start;
  while (!isOver(stage)) stage = playStage(stage, contenders, seed);
  return stage;
}
