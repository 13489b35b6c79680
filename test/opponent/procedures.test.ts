import { act } from '#shared/battle/history/history';
import { placedUnit } from '#shared/battle/movement/ground';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { isDice } from '#shared/dice/roll';
import { quickBattle } from '#shared/generate/quickBattle';
import { BEST_PLAYER, playerFor } from '#shared/opponent/players';
import { stayingPut } from '#shared/opponent/survey/attacks';
import { Appraisal } from '#shared/opponent/veteran/appraisal';
import { DOCTRINES } from '#shared/opponent/veteran/doctrine';
import { playBatch, replayGame, type Playtest } from '#shared/playtest/playtest';
import { pointsOf } from '#shared/rules/points';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import type { UnitType } from '#shared/rules/schema/unitType';
import { byId, sum } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { EIGHT_PROCEDURES, foughtBy, procedureOf } from '../procedures/rules';
import { openBattle, saveBattle } from '../support/documents';
import { standardRules } from '../support/shipped';
import { Skirmish, orderOf, type Layout } from '../support/skirmish';
import { contender, halved, mirrorFoughtBy } from './matches';
import { nextOrder } from './support';

const apply = (effect: string, more = {}) => ({ do: 'apply', effect, ...more });
const COUNTERS = [
  { id: 'ammunition', name: 'Ammunition', start: 2 },
  { id: 'fatigue', name: 'Fatigue' },
  { id: 'tally', name: 'Tally' },
];

function fighting(steps: object[], layout: Layout, reply = 'none'): Skirmish {
  const rules = (ruleset: Ruleset): void => {
    foughtBy('test', { procedures: [procedureOf(steps, reply)], counters: COUNTERS })(ruleset);
    layout.rules?.(ruleset);
  };
  return new Skirmish({ ...layout, rules });
}

const FACING = { blue: { a: 'spearmen D4 4sp disordered' }, red: { b: 'spearmen D3' } };

/** What the veteran makes of `a` fighting `b` where they stand. */
function weighed(steps: object[], layout: Layout = FACING, reply = 'none') {
  const { state } = fighting(steps, layout, reply);
  const [position, target] = [stayingPut(placedUnit(state, 'a')), placedUnit(state, 'b')];
  return new Appraisal(state, 0, DOCTRINES.balanced).weigh({ position, kind: 'melee', target });
}

describe('the veteran', () => {
  test.each([
    ['defender.save > 4', 'archers C3', 'spearmen E3'],
    ['defender.sp = 2', 'spearmen C3 2sp', 'spearmen E3 1sp'],
    ['defender.ammunition = 5', 'archers C3', 'spearmen E3'],
  ])('tells two targets apart by %s', (when, soft, hard) => {
    const rules = ({ unitTypes }: Ruleset) =>
      Object.assign(byId(unitTypes, 'archers'), {
        stats: { save: 6 },
        counters: { ammunition: 5 },
      });
    const layout = { blue: { a: 'riflemen D6' }, red: { hard, soft }, rules };
    const order = nextOrder(fighting([apply('1 SP', { when })], layout), 'veteran');
    expect(order.deed).toEqual({ kind: 'shoot', target: 'soft' });
  });

  test('moves to the range, and sees the turn, that a procedure asks for', () => {
    const layout = { blue: { a: 'riflemen D6' }, red: { b: 'spearmen D2' } };
    const game = fighting([apply('3 SP', { when: 'range = 3 and turn = 2' })], layout);
    const option = { position: stayingPut({ ...placedUnit(game.state, 'a'), at: 'D5' }) };
    const lossNow = () =>
      new Appraisal(game.state, 0, DOCTRINES.balanced).weigh({
        ...option,
        kind: 'shoot',
        target: placedUnit(game.state, 'b'),
      }).dealt.loss;
    expect(lossNow()).toBe(0);
    game.nextTurn();
    expect(lossNow()).toBe(3);
    expect(game.order('a', { ...nextOrder(game, 'veteran') }).look('b')).toContain('4sp');
  });

  test('expects an enemy to take the cheaper option, which depends on where it stands', () => {
    const steps = [apply('1 SP or Retire')];
    const objectives = [{ name: 'The hill', square: 'D3', points: 1, holder: 1 as const }];
    const trapped = { ...FACING, red: { b: 'spearmen D3 disordered' }, terrain: { river: 'D2' } };
    expect(weighed(steps).dealt).toMatchObject({ loss: 0, fallsBack: 1 });
    expect(weighed(steps, { ...FACING, scenario: { objectives } }).dealt.loss).toBe(1);
    expect(weighed(steps, trapped).dealt.loss).toBe(1);
  });

  test('counts SP regained, up to those lost, and a marker that it is rid of', () => {
    const own = (effect: string) => weighed([apply(effect, { to: 'attacker' })]);
    expect(own('Regain 9 SP').taken.loss).toBe(-3);
    expect(own('Remove Disordered').cost).toBeLessThan(0);
    expect(own('Remove Shaken').cost).toBe(0);
  });

  test('learns from the odds whether a counter is good, bad or neither', () => {
    const blow = apply('1 SP', { times: 'if(attacker.ammunition, 4 - attacker.fatigue, 0)' });
    const cost = (effect: string) => weighed([blow, apply(effect, { to: 'attacker' })]).cost;
    expect(cost('Ammunition −1')).toBeGreaterThan(0);
    expect(cost('Ammunition +1')).toBeLessThan(0);
    expect(cost('Fatigue +1')).toBeGreaterThan(0);
    expect([cost('Fatigue −1'), cost('Tally +1')]).toEqual([0, 0]);
  });

  test('allows for what its blow takes from a reply that comes after', () => {
    const steps = [apply('1 SP', { times: 'attacker.sp - 3' })];
    const taken = (reply: string) => weighed(steps, FACING, reply).taken.loss;
    expect([taken('simultaneous'), taken('after')]).toEqual([4, 3]);
  });

  test('counts every round of a fight that goes on', () => {
    const die = [
      { do: 'roll', name: 'die' },
      { do: 'count', name: 'high', dice: 'die', atLeast: 4 },
    ];
    const sometimes = weighed([...die, apply('1 SP'), apply('Fight again', { when: 'high' })]);
    expect(sometimes.dealt.loss).toBeCloseTo(2);
    const toTheDeath = weighed([apply('Both: 1 SP'), apply('Fight again')]);
    expect([toTheDeath.dealt.loss, toTheDeath.taken.killed]).toEqual([4, 1]);
  });
});

test.each<[string, string, Partial<Layout>]>([
  ['1 SP or Retire', 'D2 south 7sp', {}],
  [
    '1 SP or Retire 3',
    'D3 south 6sp disordered',
    { terrain: { river: 'D1' }, red: { b: 'spearmen D3 disordered' } },
  ],
  ['Eliminated or 6 SP', 'D3 south 1sp', { red: { b: 'spearmen D3', c: 'pikemen A1' } }],
  ['Ammunition −2 or Disordered', 'D3 south 7sp disordered', {}],
  ['Tally +2 or Disordered', 'D3 south 7sp', {}],
])('offered %s, the computer is left as %s', (effect, look, layout) => {
  const steps = [
    apply(effect, { when: 'attacker.disordered' }),
    apply('3 SP', { when: 'attacker.ammunition and not attacker.disordered' }),
  ];
  const game = fighting(steps, { ...FACING, ...layout });
  game.battle = unwrap(act(game.battle, orderOf('a', { melee: 'b' })));
  const answer = playerFor(BEST_PLAYER)(viewFor(1, game.state), seededChance(1));
  game.battle = unwrap(act(game.battle, answer));
  expect(game.look('b')).toBe(look);
});

describe('points under a procedure', () => {
  const rules = mirrorFoughtBy('hit-and-quality', ['melee', 'shooting']).ruleset;
  const line = byId(rules.unitTypes, 'line-infantry');
  const price = (change: Partial<UnitType>, under = rules) =>
    pointsOf(under, { ...line, ...change });

  test('follow the stats that it reads, whichever way is good, and not the values that it ignores', () => {
    expect(price({ stats: { 'to-hit': 2 } })).toBeGreaterThan(price({}));
    expect(price({ stats: { 'to-hit': 6 } })).toBeLessThan(price({}));
    expect(price({ melee: 1, shooting: 20, morale: 9, stats: { grit: 5 } })).toBe(price({}));
    const saving = mirrorFoughtBy('hit-and-save', ['melee', 'shooting']).ruleset;
    expect(price({ stats: { save: 2 } }, saving)).toBeGreaterThan(price({}, saving));
  });

  test('take the author’s weight for a stat in place of its odds', () => {
    const weighted = { ...rules, points: { ...rules.points, stats: { 'to-hit': 1 } } };
    const ratio = price({ stats: { 'to-hit': 5 } }, weighted) / price({}, weighted);
    expect(ratio).toBeCloseTo(2, 0);
  });

  test('stay near the standard prices where it fights as the standard tables do', () => {
    const same = mirrorFoughtBy('cancel-and-group', ['melee']).ruleset;
    const ratios = same.unitTypes.map(
      (type) => pointsOf(same, type) / pointsOf(standardRules(), type),
    );
    expect(Math.min(...ratios)).toBeGreaterThan(2 / 3);
    expect(Math.max(...ratios)).toBeLessThan(3 / 2);
  });

  test('raise two armies for a quick battle', () => {
    const { units } = unwrap(quickBattle(rules, 1));
    expect(new Set(units.map(({ side }) => side)).size).toBe(2);
  });
});

// `npm run bench opponentProcedures` holds how often the veteran wins.
test.each(EIGHT_PROCEDURES.map((id, at) => [id, at] as const))(
  '%s fights whole battles under every sequence, which save and open again',
  (id, place) => {
    const scenario = halved(mirrorFoughtBy(id, ['melee', 'shooting']));
    const battles = SEQUENCE_KINDS.map((kind) => {
      const subject = { scenario: withSequence(scenario, kind) };
      const players: Playtest['players'] = [BEST_PLAYER, contender('random')];
      return replayGame({ subject, players, games: 1, seed: place }, 1);
    });
    const saved = battles[place % battles.length];
    expect(openBattle(saveBattle(saved))).toEqual(saved);
    const attacks = battles
      .flatMap(({ log }) => log.flatMap(({ events }) => events))
      .flatMap((one) => (one.working?.mechanic === 'procedure' ? one.attack : []));
    expect(attacks).toContain('shooting');
    expect(battles.filter(({ state }) => state.verdict.winner === 0).length).toBeGreaterThan(2);
  },
);

test('a playtest credits losses that follow a choice, and counts no choice as a roll', () => {
  const scenario = halved(mirrorFoughtBy('hit-and-quality', ['melee', 'shooting']));
  const players: Playtest['players'] = [BEST_PLAYER, contender('random')];
  const playtest = { subject: { scenario }, players, games: 1, seed: 1 };
  const { log } = replayGame(playtest, 1);
  const losses = (entries: typeof log) =>
    sum(entries.flatMap(({ events }) => events.map((one) => (one.type === 'spLost' ? one.sp : 0))));
  expect(losses(log.filter(({ action }) => action.type === 'answer'))).toBeGreaterThan(0);
  const { counts } = playBatch(playtest, { first: 1, last: 1 });
  expect(sum(Object.values(counts.spLost))).toBe(losses(log));
  expect(counts.rolls).toEqual({ [log.flatMap(({ rolls }) => rolls).filter(isDice).length]: 1 });
});
