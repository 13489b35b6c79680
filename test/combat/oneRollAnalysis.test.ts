import { describe, expect, test } from 'vitest';
import { type Curve, expressionCurve } from '#shared/combat/curves';
import { simulateFights } from '#shared/combat/oneRoll/fights';
import { damageCurves } from '#shared/combat/oneRoll/ordinary';
import type { Armour, Member } from '#shared/rules/schema/party';
import { unwrap } from '#shared/util/result';
import { CHAOS, STANDARD, fourOf, partyOf } from '../support/parties';

function curves(member: Partial<Member>, armour: Armour = 'leather', rounds = 1): Curve[] {
  const partyAttack = { party: fourOf(member), enemy: fourOf({ armour }) };
  return unwrap(damageCurves([STANDARD, CHAOS], partyAttack, rounds));
}

function figures({ mean, rsd }: Curve): number[] {
  return [+mean.toFixed(2), Math.round(rsd * 100)];
}

describe('the damage of a round', () => {
  test.each([
    [75, 6, 10.5, 4.24, 40],
    [50, 1, 7, 4.26, 61],
    [25, -4, 3.5, 3.48, 99],
  ])('four 1d6 attacks at %i per cent in d20 combat', (_chance, attackBonus, mean, sd, rsd) => {
    const [ordinary] = curves({ attackBonus });
    expect(ordinary && figures(ordinary)).toEqual([mean, rsd]);
    expect(ordinary?.sd).toBeCloseTo(sd, 1);
  });

  test('four attacks at 25 per cent all miss 31.6 per cent of the time', () => {
    const nothing = { value: 0, probability: expect.closeTo(0.316, 3) };
    expect(curves({ attackBonus: -4 })[0]?.distribution[0]).toEqual(nothing);
  });

  test.each([
    [1, '1d6', 'leather', [7, 61], [7, 41]],
    [1, '1d6', 'chain', [5.6, 72], [5.5, 45]],
    [1, '1d6', 'plate', [4.2, 88], [4, 41]],
    [5, '1d6', 'leather', [9.8, 44], [11, 41]],
    [5, '1d8', 'leather', [12.6, 45], [13, 41]],
  ] as const)('four at +%i with %s against %s, both ways', (attackBonus, dice, armour, ...both) => {
    expect(
      curves({ attackBonus, damage: [dice] }, armour)
        .slice(0, 2)
        .map(figures),
    ).toEqual(both);
  });

  test('over four rounds every mean is four times as high and every RSD half', () => {
    const [one, four] = [curves({}), curves({}, 'leather', 4)];
    expect(four.map(({ label }) => label)).toEqual([
      'd20 combat',
      'Standard, 28 AP',
      'Chaos, 28 AP',
    ]);
    expect(four.map(({ mean, rsd }) => [mean / 4, rsd * 2])).toEqual(
      one.map(({ mean, rsd }) => [expect.closeTo(mean), expect.closeTo(rsd)]),
    );
  });

  test('a magic die deals 4.5 in d20 combat, and advantage rolls twice to hit', () => {
    const members = { m1: { does: 'cast' }, m2: { edge: 'advantage' } } as const;
    const partyAttack = {
      party: partyOf([{ magicDice: 1 }, {}]),
      enemy: fourOf(),
      tactics: { members },
    };
    expect(unwrap(damageCurves([STANDARD], partyAttack))[0]?.mean).toBeCloseTo(4.5 + 0.75 * 3.5);
  });

  test('a plot that would be too wide is refused by its limit', () => {
    const partyAttack = { party: fourOf({ damage: ['10d100'] }), enemy: fourOf() };
    expect(damageCurves([STANDARD], partyAttack, 3)).toMatchObject({
      problems: [{ code: 'limit' }],
    });
    expect(damageCurves([STANDARD], partyAttack, 0)).toMatchObject({
      problems: [{ place: 'rounds' }],
    });
  });

  test('30d6 and 3d6×10 have one mean and different deviations', () => {
    const both = ['30d6', '3d6×10'].map((text) => unwrap(expressionCurve(text)));
    expect(both.map(({ mean, sd }) => `${mean.toFixed(0)} ${sd.toFixed(2)}`)).toEqual([
      '105 9.35',
      '105 29.58',
    ]);
    expect(expressionCurve('3x')).toMatchObject({ problems: [{ code: 'bad-dice' }] });
  });
});

describe('whole fights', () => {
  const run = { fights: 1000, seed: 1 };

  test('a duel against a helpless enemy lasts as long as the dice say that it must', () => {
    // One hit in two, and any hit kills: 2 rounds. At 7 AP five faces in six kill: 1.2 rounds.
    const parties = [partyOf([{}]), partyOf([{ hp: 1, damage: [] }])] as const;
    const { ordinary, oneRoll } = unwrap(simulateFights(STANDARD, parties, run));
    expect([ordinary.winRates, oneRoll.winRates]).toEqual([
      [1, 0],
      [1, 0],
    ]);
    expect(Math.abs(ordinary.meanRounds - 2)).toBeLessThan(0.15);
    expect(Math.abs(oneRoll.meanRounds - 1.2)).toBeLessThan(0.05);
  });

  test('equal parties win equally often both ways, and a seed gives the same figures', () => {
    const few = { fights: 300, seed: 1 };
    const records = unwrap(simulateFights(STANDARD, [fourOf(), fourOf()], few));
    for (const { winRates, margin } of Object.values(records)) {
      expect(Math.abs(winRates[0] - winRates[1])).toBeLessThan(3 * margin);
    }
    expect(simulateFights(STANDARD, [fourOf(), fourOf()], few)).toEqual({
      ok: true,
      value: records,
    });
  });

  test('parties that cannot reach each other draw', () => {
    const bats = partyOf([{ flying: true }]);
    const { ordinary, oneRoll } = unwrap(
      simulateFights(STANDARD, [bats, bats], { fights: 2, seed: 1 }),
    );
    expect([ordinary.drawRate, oneRoll.drawRate]).toEqual([1, 1]);
  });
});
