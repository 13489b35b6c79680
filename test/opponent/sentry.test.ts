import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { playerFor, random } from '#shared/opponent/players';
import { sentry } from '#shared/opponent/sentry';
import { playBattle } from '#shared/playtest/playBattle';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { anyCommand } from '../command/anyCommand';
import { Skirmish } from '../support/skirmish';
import { sweepSeeds } from '../support/sweep';

test.each([
  [
    'charges where the balance is in its favour',
    'knights D5',
    'archers D3',
    { to: expect.any(String), deed: { kind: 'melee' } },
  ],
  ['takes any shot', 'archers D5', 'knights D3', { deed: { kind: 'shoot' } }],
  [
    'plans fire on an enemy’s square',
    'howitzers D8',
    'riflemen D3',
    { deed: { kind: 'plan', square: 'D3' } },
  ],
  ['rallies', 'spearmen D8 disordered', 'knights D1', { deed: { kind: 'rally' } }],
])('the sentry %s', (_, us, them, order) => {
  const { state } = new Skirmish({
    blue: { us },
    red: { them },
    terrain: { wood: us.startsWith('how') ? 'D5' : 'A1' },
  });
  expect(sentry(viewFor(0, state), seededChance(1))).toMatchObject({ order });
});

test('with only a bad attack to make, the sentry stays and faces the enemy', () => {
  const { state } = new Skirmish({
    blue: { us: 'spearmen D5 disordered' },
    red: { them: 'knights E5 west' },
  });
  expect(sentry(viewFor(0, state), seededChance(1)).order).toEqual({ unit: 'us', facing: 'east' });
});

test.each(sweepSeeds(3))(
  'the sentry gives only legal orders under any mix of command: %i',
  (seed) => {
    const scenario = unwrap(checkScenario(anyCommand(seededChance(seed))));
    const players = [playerFor({ player: 'sentry', temperament: 'balanced' }), random] as const;
    expect(playBattle({ scenario, seed, players }).state.turn).toBeGreaterThan(0);
  },
);
