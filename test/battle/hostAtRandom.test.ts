import { expect, test } from 'vitest';
import { hasBoard } from '#shared/battle/battlefield/battlefields';
import {
  type Battle,
  act,
  seek,
  startBattle,
  startUmpiring,
  undo,
} from '#shared/battle/history/history';
import { lastTake } from '#shared/battle/history/retake';
import type { Action } from '#shared/battle/state/actions';
import { type Chance, seededChance } from '#shared/dice/generator';
import { gridOf } from '#shared/grid/grid';
import { random } from '#shared/opponent/players';
import { SEQUENCE_KINDS, rulesWithSequence, withSequence } from '#shared/rules/schema/sequence';
import { scenarioNamed } from '../support/shipped';
import { attackOrder, planOrder } from '../support/stated';
import { Hosted } from './umpiring';

/** Anything that a host might try, legal or not. */
function whim(battle: Battle, chance: Chance): Action {
  const any = <T>(items: readonly T[]) => items[chance.die(items.length) - 1]!;
  const { state } = battle;
  const unit = () => any(Object.keys(state.units));
  const at = hasBoard(state) && { at: any(gridOf(state.board).all) };
  const take = lastTake(battle);
  const blow = any([null, ...(take?.blows ?? []).map(({ key }) => key)]);
  const retake: Action = {
    type: 'retake',
    entry: take?.entry ?? 0,
    blow,
    ...(chance.die(2) === 1 && { picks: [chance.die(5)] }),
  };
  if (state.owed?.choices)
    return any([retake, { type: 'answer', choice: chance.die(state.owed.choices.length) }]);
  if (state.owed)
    return any([
      { type: 'roll', dice: null },
      { type: 'pick', picks: [chance.die(5)] },
    ]);
  if (hasBoard(state) && state.acting !== null && chance.die(2) === 1) return random(state, chance);
  return any<Action>([
    retake,
    { type: 'pass' },
    { type: 'endPhase' },
    attackOrder('melee', { unit: unit() }, { unit: unit() }),
    planOrder(unit(), 'the mill'),
    {
      type: 'amend',
      unit: unit(),
      changes: { sp: chance.die(4) - 1, initiative: chance.die(6), ...at },
    },
    { type: 'amend', unit: unit(), changes: { sp: chance.die(50) } },
    { type: 'amend', unit: unit(), changes: { startSp: chance.die(50) } },
    { type: 'amend', unit: unit(), changes: { arrives: state.turn + chance.die(2) - 1 } },
    { type: 'removeUnit', unit: unit() },
    {
      type: 'addUnit',
      name: 'New',
      side: any([0, 1]),
      unitType: state.ruleset.unitTypes[0]!.id,
      ...at,
    },
    {
      type: 'restartTurn',
      sequence: rulesWithSequence(state.ruleset, any(SEQUENCE_KINDS)).sequence,
    },
  ]);
}

const SEEDS = Array.from({ length: 8 }, (_, seed) => seed);

test.each(SEEDS)('whatever a host does, the game can be saved and wound back (seed %i)', (seed) => {
  const chance = seededChance(seed);
  const scenario = withSequence(
    scenarioNamed(seed % 3 ? 'first-clash' : 'barrow'),
    SEQUENCE_KINDS[(seed >> 1) % 4]!,
  );
  const first = (seed % 2 ? startBattle : startUmpiring)(scenario, seed);
  let battle = first;
  for (let step = 0; step < 60; step++) {
    const next = act(battle, whim(battle, chance), { then: chance.die(3) === 1 ? 'table' : 'app' });
    if (next.ok) battle = chance.die(12) === 1 ? undo(next.value) : next.value;
  }
  expect(battle.cursor).toBeGreaterThan(3);
  expect(new Hosted(battle).reopen().state).toEqual(battle.state);
  expect(seek(battle, 1).state).toEqual(first.state);
});
