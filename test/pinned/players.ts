// Seeded stand-ins for the people at a table.
import { type Battle, act, startBattle, startUmpiring } from '#shared/battle/history/history';
import { lastTake } from '#shared/battle/history/retake';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Action } from '#shared/battle/state/actions';
import type { BattleState } from '#shared/battle/state/state';
import { isPresent, typeOf } from '#shared/battle/state/units';
import { type Chance, seededChance } from '#shared/dice/generator';
import type { UnitAction } from '#shared/rules/schema/order';
import type { Scenario } from '#shared/rules/schema/scenario';
import { unwrap } from '#shared/util/result';
import { readFileSync } from 'node:fs';
import { attackOrder } from '../support/stated';

function anyOf<T>(items: readonly T[], chance: Chance): T {
  return items[chance.die(items.length) - 1]!;
}

/** Types some dice, leaves others to the app, and sometimes picks a result instead. */
function settle({ owed }: BattleState, chance: Chance): Action {
  if (owed!.choices) return { type: 'answer', choice: chance.die(owed!.choices.length) };
  const how = chance.die(6);
  if (how === 1 && owed!.purpose !== 'defence') return { type: 'pick', picks: [chance.die(4)] };
  return { type: 'roll', dice: how < 4 ? chance.dice(owed!.count, owed!.faces) : null };
}

function overrule(battle: Battle, chance: Chance): Action {
  const { state } = battle;
  const unit = anyOf(Object.keys(state.units), chance);
  const take = lastTake(battle);
  const blow = anyOf([null, ...(take?.blows ?? []).map(({ key }) => key)], chance);
  const unitType = state.ruleset.unitTypes[0]!.id;
  const member = state.units[unit]!.party?.members[0]?.id ?? 'nobody';
  return anyOf<Action>(
    [
      { type: 'retake', entry: take?.entry ?? 0, blow },
      { type: 'retake', entry: take?.entry ?? 0, blow, picks: [chance.die(4)] },
      { type: 'amend', unit, changes: { sp: chance.die(9) } },
      { type: 'amend', unit, changes: { initiative: chance.die(6) } },
      { type: 'addUnit', name: 'Newcomers', side: anyOf([0, 1], chance), unitType },
      { type: 'removeUnit', unit },
      { type: 'hurt', unit, member, hp: 1 },
      { type: 'heal', unit, member, hp: 2 },
      { type: 'endPhase' },
      { type: 'restartTurn', sequence: state.ruleset.sequence },
      { type: 'cancelPlot', index: 0 },
    ],
    chance,
  );
}

/** Mostly the unit whose go it is, but sometimes one out of turn, or a bare number. */
function umpire(state: BattleState, chance: Chance): Action {
  const present = Object.values(state.units).filter(isPresent);
  const ready = readyUnits(state);
  const how = chance.die(12);
  if (how < 3 || ready.length === 0) return { type: 'pass' };
  const unit = anyOf(how === 3 ? present : ready, chance);
  const target = anyOf(present.filter(({ side }) => side !== unit.side).concat(unit), chance);
  const terrain = anyOf(state.ruleset.terrain, chance).id;
  const struckIn = anyOf(['front', 'flank', 'rear'] as const, chance);
  const own = { unit: unit.id, moved: chance.die(3) === 1 };
  const enemy = { unit: target.id, terrain, struckIn };
  const { shooting, bombard } = typeOf(state, unit);
  const place = anyOf(['the mill', 'The Mill', 'the ford'], chance);
  if (how === 4) return attackOrder('melee', { value: 6 }, enemy);
  const give = (deed?: UnitAction): Action => {
    return {
      type: 'order',
      order: { unit: unit.id, ...(deed && { deed }), stated: { own: { moved: own.moved } } },
    };
  };
  if (how === 5) return give(unit.markers.length > 0 ? { kind: 'rally' } : undefined);
  if (bombard > 0 && how < 11) return give({ kind: 'plan', square: place });
  if (bombard > 0) return attackOrder('bombard', own, enemy);
  return attackOrder(shooting > 0 && how < 9 ? 'shoot' : 'melee', own, enemy);
}

function nextAction(battle: Battle, chance: Chance): Action {
  const { state } = battle;
  if (state.owed) return settle(state, chance);
  return chance.die(12) === 1 ? overrule(battle, chance) : umpire(state, chance);
}

/** Umpires to the end, or for so many entries. What the rules refuse is passed over. */
export function umpired(scenario: Scenario, seed: number, most = 150): Battle {
  const chance = seededChance(seed, 1);
  let battle = startUmpiring(scenario, seed);
  while (!battle.state.verdict && battle.cursor < most) {
    const action = nextAction(battle, chance);
    const next = act(battle, action, { then: chance.die(4) === 1 ? 'table' : 'app' });
    if (next.ok) battle = next.value;
  }
  return battle;
}

/**
 * Plays a script on the board. Each line is who rolls the dice, and an action. No computer player
 * has a say, so they can improve without changing what is recorded of the rules.
 */
export function scripted(scenario: Scenario, seed: number, name: string): Battle {
  const script = readFileSync(new URL(`scripts/${name}.jsonl`, import.meta.url), 'utf8');
  let battle = startBattle(scenario, seed);
  for (const line of script.trim().split('\n')) {
    const [then, action] = JSON.parse(line);
    battle = unwrap(act(battle, action, { then }));
  }
  return battle;
}
