import { afterEach, expect, test, vi } from 'vitest';
import { blowsOfOrder } from '#shared/battle/foresight/bestAttack';
import { prospectsOf } from '#shared/battle/foresight/prospects';
import { placedUnit } from '#shared/battle/movement/ground';
import { mechanicOf } from '#shared/combat/mechanics';
import { stayingPut } from '#shared/opponent/survey/attacks';
import { Appraisal } from '#shared/opponent/veteran/appraisal';
import { DOCTRINES } from '#shared/opponent/veteran/doctrine';
import { NO_HARM } from '#shared/rules/schema/effect';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { sum } from '#shared/util/lists';
import { type Layout, Skirmish } from '../support/skirmish';
import { nextOrder } from './support';

afterEach(() => vi.restoreAllMocks());

// No list of what fights depend on would include a unit's name, and the two targets differ in nothing else.
test.each([
  ['left', 'right'],
  ['right', 'left'],
])('when a new rule makes %s invulnerable by name, the veteran shoots at %s', (immune, other) => {
  const red = { left: 'spearmen C3', right: 'spearmen E3' };
  const game = new Skirmish({ blue: { a: 'riflemen D6' }, red });
  const mechanic = mechanicOf({ mechanic: 'groups' });
  const usual = mechanic.forecast.bind(mechanic);
  const harmless = { outcomes: [{ target: NO_HARM, striker: NO_HARM, probability: 1 }], margin: 0 };
  vi.spyOn(mechanic, 'forecast').mockImplementation((table, strike, ...rest) =>
    strike.target.name === immune ? harmless : usual(table, strike, ...rest),
  );
  expect(nextOrder(game, 'veteran').deed).toEqual({ kind: 'shoot', target: other });
});

const TARGETS: Record<string, [trapped: boolean, Omit<Layout, 'blue'>]> = {
  'with room behind it': [false, { red: { b: 'spearmen D3' } }],
  'backed by a river': [true, { red: { b: 'spearmen D3' }, terrain: { river: 'D2' } }],
  'backed by a friend': [true, { red: { b: 'spearmen D3 disordered 2sp', c: 'spearmen D2' } }],
  'at the edge': [true, { red: { b: 'spearmen D1 disordered' } }],
};
const PENALTIES: Ruleset['switches']['blocked'][] = [
  { penalty: 'marker', marker: 'disordered' },
  { penalty: 'loss' },
  { penalty: 'nothing' },
];

test.each(Object.keys(TARGETS))(
  'it expects of a target %s the loss that play would give',
  (name) => {
    const [trapped, layout] = TARGETS[name];
    for (const blocked of PENALTIES) {
      const rules = ({ switches }: Ruleset): void => void (switches.blocked = blocked);
      const { state } = new Skirmish({ ...layout, blue: { a: 'riflemen D5' }, rules });
      const blows = blowsOfOrder(state, { unit: 'a', deed: { kind: 'shoot', target: 'b' } });
      const played = prospectsOf(state, blows, blows[0], 'target');
      const weighed = new Appraisal(state, 0, DOCTRINES.balanced).weigh({
        position: stayingPut(placedUnit(state, 'a')),
        kind: 'shoot',
        target: placedUnit(state, 'b'),
      });
      expect([weighed.trapped, played.some((one) => one.blocked)]).toEqual([trapped, trapped]);
      expect(weighed.dealt.loss).toBeCloseTo(
        sum(played.map((one) => one.spLoss * one.probability)),
        12,
      );
      expect(weighed.dealt.killed).toBeCloseTo(
        sum(played.map((one) => +one.destroyed * one.probability)),
        12,
      );
    }
  },
);
