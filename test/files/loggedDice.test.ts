import { expect, test } from 'vitest';
import { type Battle, act, startBattle } from '#shared/battle/history/history';
import { checkBattle } from '#shared/files/battle/checkBattle';
import { withSequence } from '#shared/rules/schema/sequence';
import { assertDefined, describeProblem, unwrap } from '#shared/util/result';
import { stagesOf } from '../support/battles';
import { facingOff } from '../support/layouts';
import { byOneRoll } from '../support/parties';
import { scenarioNamed } from '../support/shipped';
import { orderOf } from '../support/skirmish';

function verdictOn(battle: Battle): string {
  const { cursor, opening, log } = battle;
  const checked = checkBattle(JSON.parse(JSON.stringify({ cursor, opening, log })));
  return checked.ok ? 'sound' : checked.problems.map(describeProblem).join();
}

const DICE = new Set(['dice', 'die', 'attack', 'defence', 'cancelled', 'unused']);

/** Every place under `holder` that has a die's face in it. */
function* facesIn(holder: object, isDice = false): Generator<[holder: object, key: string]> {
  for (const [key, value] of Object.entries(holder) as [string, unknown][]) {
    const holdsDice = Array.isArray(holder) ? isDice : DICE.has(key);
    if (typeof value === 'number' && holdsDice) yield [holder, key];
    else if (typeof value === 'object' && value !== null) yield* facesIn(value, holdsDice);
  }
}

const melee = (rules = {}) => facingOff('spearmen D5', 'spearmen D4', rules);
const ATTACK = orderOf('a', { melee: 'b' });

const BATTLES: Record<string, () => Battle> = {
  'a melee': () => melee().take(ATTACK, '661 1 - -').battle,
  'a round': () => melee({ rules: byOneRoll }).take(ATTACK, '3 4').battle,
  'a rally': () =>
    facingOff('spearmen D8 disordered', 'spearmen D1').order('a', { rally: true }, '6').battle,
  'a fall of shot': () =>
    facingOff('howitzers D8', 'spearmen A1').order('a', { plan: 'D3' }).nextTurn('1 1').battle,
  'typed initiative': () => assertDefined(stagesOf('mirror', 1, 3).at(-1), 'a battle'),
  'a unit’s initiative': () => {
    const scenario = { ...scenarioNamed('first-clash'), lesson: null };
    return startBattle(withSequence(scenario, 'individual'), 1);
  },
};

test.each(Object.entries(BATTLES))('a 99 anywhere in the dice of %s is refused', (_, play) => {
  const battle = JSON.parse(JSON.stringify(play())) as Battle;
  expect(verdictOn(battle)).toBe('sound');
  const { action, rolls, events } = assertDefined(battle.log.at(-1), 'an entry');
  const places = [...facesIn([action, rolls.slice(0, 2), events.slice(0, 3)])];
  expect(places.length).toBeGreaterThan(1);
  for (const [holder, key] of places) {
    const face: unknown = Reflect.get(holder, key);
    Reflect.set(holder, key, 99);
    expect(verdictOn(battle)).toMatch(/^log entry \d+, \w+: A d\d+ cannot show 99\.$/);
    Reflect.set(holder, key, face);
  }
});

test('a round that was rolled with no dice, or with two, still opens', () => {
  expect(verdictOn(melee({ rules: byOneRoll }).take(ATTACK, '- 34').battle)).toBe('sound');
});

test('so does a lesson whose written dice were used after a change to a smaller die', () => {
  const scenario = scenarioNamed('first-clash');
  const { order, dice } = assertDefined(scenario.lesson?.steps[0], 'a step');
  const ruleset = { ...scenario.ruleset, die: 4, rally: { needs: 4 } };
  const changed = unwrap(act(startBattle(scenario, 1), { type: 'changeRules', ruleset }));
  const action = { type: 'order', order: assertDefined(order, 'an order') } as const;
  const played = unwrap(act(changed, action, { given: dice, then: 'app' }));
  expect(played.log.at(-1)?.rolls[0]?.dice).toContain(6);
  expect(verdictOn(played)).toBe('sound');
});
