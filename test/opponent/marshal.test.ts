import { applyAction } from '#shared/battle/engine/apply';
import { startBattle } from '#shared/battle/history/history';
import { shippedScenarios } from '#shared/files/shipped';
import { withSequence } from '#shared/rules/schema/sequence';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { scenarioNamed, SHELF } from '../support/shipped';
import { Skirmish } from '../support/skirmish';
import { decide } from './commanding';
import { halved } from './matches';
import { nextOrder } from './support';

// The benchmark `marshal` holds how well it plays.

test('it sends the horse behind the target before the rifles fire, so that there is no way back', () => {
  const game = new Skirmish({
    blue: { rifles: 'riflemen D7', horse: 'cavalry C2' },
    red: { b: 'line-infantry D4' },
  });
  expect(nextOrder(game, 'veteran').unit).toBe('rifles');
  const order = nextOrder(game, 'marshal');
  expect(order).toMatchObject({ unit: 'horse', to: 'D3' });
  expect(order.reason).toContain('It prepares the way for rifles');
});

/** A battle between recruits, up to the order after its first blow. */
function inContact(scenario) {
  let { state } = startBattle(scenario, 1);
  for (let isJoined = false; !isJoined || state.owed;) {
    const applied = unwrap(applyAction(state, decide(state, 'recruit')));
    isJoined ||= applied.entry.events.some(({ type }) => type === 'struck');
    ({ state } = applied);
  }
  return state;
}

const GAMES = [
  ...SHELF.map((id) => halved(shippedScenarios().find(({ ruleset }) => ruleset.id === id))),
  ...['individual', 'phased', 'cards'].map((kind) =>
    withSequence(halved(scenarioNamed('mirror')), kind),
  ),
].map((scenario) => [scenario.ruleset.id, scenario.ruleset.sequence.kind, scenario] as const);

test.each(GAMES)('under %s and %s its order is legal, and a seed repeats', (_id, _kind, game) => {
  const state = inContact(game);
  const action = decide(state, 'marshal');
  expect(applyAction(state, action).ok).toBe(true);
  expect(decide(state, 'marshal')).toEqual(action);
});
