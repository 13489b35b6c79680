import { describe, expect, test } from 'vitest';
import { everyRoll } from '#shared/combat/oneRoll/mechanic';
import { type PartyAttack, sumAttackPower, targetOrder } from '#shared/combat/oneRoll/power';
import { fightRound, placeDamage } from '#shared/combat/oneRoll/round';
import { damageRow, powerRow } from '#shared/combat/oneRoll/table';
import { describeLine } from '#shared/combat/oneRoll/working';
import { type Party, hpLeft } from '#shared/rules/schema/party';
import { checkTable } from '#shared/rules/validate/ruleset';
import { tableWarnings } from '#shared/rules/warnings';
import { CHAOS, STANDARD, fourOf, partyOf, shippedParty } from '../support/parties';
import printed from './known-one-roll.json';

const ENEMY = partyOf([{ hp: 99 }]);

function power(party: Party, more: Partial<PartyAttack> = {}): number {
  return sumAttackPower(STANDARD, { party, enemy: ENEMY, ...more }).power;
}

describe('the damage tables', () => {
  test('all 94 printed rows are reproduced, with their mean, SD and RSD', () => {
    const rows = printed as [string, number, string, number, number, number][];
    expect(rows).toHaveLength(94);
    for (const [id, ap, damage, mean, sd, rsd] of rows) {
      const row = powerRow(id === 'chaos' ? CHAOS : STANDARD, ap);
      const ours = [
        row.damage.join(' '),
        +row.mean.toFixed(1),
        +row.sd.toFixed(1),
        Math.round(row.rsd * 100),
      ];
      expect([id, ap, ...ours]).toEqual([id, ap, damage, mean, sd, rsd]);
    }
  });

  test('chaos reads its percentages beyond its printed rows, rounding halves up', () => {
    expect(damageRow(CHAOS, 100)).toEqual([8, 17, 22, 28, 33, 42]);
    expect(damageRow(CHAOS, 250)).toEqual([20, 42, 56, 69, 84, 106]);
    expect([damageRow(CHAOS, 45)[0], damageRow({ ...CHAOS, rows: [] }, 45)[0]]).toEqual([3, 4]);
  });

  test('no AP deals nothing, and has no spread', () => {
    expect(powerRow(STANDARD, 0)).toMatchObject({ damage: [0, 0, 0, 0, 0, 0], rsd: 0 });
  });

  test('a table’s slips are found at their fields', () => {
    const rows = [
      { power: 5, damage: [1, 2] },
      { power: 5, damage: [1, 1, 1, 1, 1, 1] },
    ];
    const draft = { ...STANDARD, rows, ordinary: { ...STANDARD.ordinary, spell: 'lots' } };
    const paths = [...checkTable(draft)].map(({ path }) => path.join('.'));
    expect(paths).toEqual(['rows.1.power', 'rows.0.damage', 'ordinary.spell']);
    const falling = { ...CHAOS, shares: CHAOS.shares.toReversed() };
    expect(tableWarnings(falling, { die: 6, markers: [] })).toHaveLength(5);
  });
});

describe('attack power', () => {
  test('a member adds its attack bonus and the most that it can deal', () => {
    expect(power(partyOf([{}]))).toBe(7);
    expect(power(partyOf([{ attackBonus: 5, damage: ['1d8'] }]))).toBe(13);
    expect(power(fourOf({ attackBonus: 5 }))).toBe(44);
  });

  test.each([
    ['unarmoured', 34],
    ['leather', 28],
    ['chain', 22],
    ['plate', 16],
  ] as const)('four fighters against %s have %i', (armour, ap) => {
    expect(power(fourOf(), { enemy: partyOf([{ armour }]) })).toBe(ap);
  });

  test.each([
    ['bandits', 'attack', 5],
    ['goblins', 'attack', 4],
    ['owlbear', 'attack', 19],
    ['cultists', 'attack', 5],
    ['cultists', 'cast', 40],
  ] as const)('against an average party, one of the %s who may %s adds %i', (type, does, ap) => {
    const tactics = { members: { cultist: { does } } };
    const partyAttack = { party: shippedParty(type), enemy: shippedParty('party'), tactics };
    expect(sumAttackPower(STANDARD, partyAttack).lines.at(-1)?.power).toBe(ap);
  });

  test('armour is that of the first target, and the total is rounded down', () => {
    const enemy = partyOf([{}, { armour: 'chain' }]);
    const muster = sumAttackPower(STANDARD, {
      party: partyOf([{}]),
      enemy,
      tactics: { targets: ['m2'] },
    });
    expect([muster.lines.map(describeLine), muster.power]).toEqual([
      ['1d6 = 6, attack +1, chain −1.5'],
      5,
    ]);
  });

  test('advantage counts for each member who has it, and nobody counts below 0', () => {
    const members = { m1: { edge: 'advantage' }, m2: { edge: 'disadvantage' } } as const;
    expect(power(partyOf([{}, { damage: ['1d2'] }]), { tactics: { members } })).toBe(11);
  });

  test('a member who is down or does something else adds nothing', () => {
    const party = partyOf([{}, { wounds: 4 }, {}]);
    expect(power(party, { tactics: { members: { m1: { does: 'other' } } } })).toBe(7);
  });

  test('a spell is 20 a magic die in place of the caster’s own AP, whatever the armour', () => {
    const tactics = { members: { m1: { does: 'cast', magicDice: 2 } } } as const;
    const enemy = partyOf([{ armour: 'plate' }]);
    expect(power(partyOf([{ magicDice: 3 }]), { tactics, enemy })).toBe(40);
  });

  test('a caster with no orders casts, unless an average roll would do without', () => {
    const party = partyOf([{ magicDice: 3 }, {}]);
    expect([power(party), power(party, { enemy: partyOf([{ hp: 3 }]) })]).toEqual([27, 14]);
    expect(power(partyOf([{ magicDice: 3, castsWith: 0 }]))).toBe(7);
  });

  test('only ranged attacks and spells count at range, or when every enemy flies', () => {
    const party = partyOf([{}, { ranged: true }, { magicDice: 1 }]);
    expect(power(party, { atRange: true })).toBe(27);
    expect(power(party, { enemy: partyOf([{ hp: 99, flying: true }]) })).toBe(27);
  });

  test('each die of modifier is worth 2, but not to a party in which nobody strikes', () => {
    const modifiers = [{ label: 'Into the rear', amount: 2 }];
    expect([power(fourOf(), { modifiers }), power(fourOf(), { modifiers, atRange: true })]).toEqual(
      [32, 0],
    );
  });
});

describe('placing damage', () => {
  function hpAfter(party: Party, damage: number, targets?: string[], aloft?: number): number[] {
    const { placings } = placeDamage(STANDARD, party, targetOrder(party, targets), damage, aloft);
    return party.members.map(
      (one) => placings.find(({ member }) => member === one.id)?.hpLeft ?? hpLeft(one),
    );
  }
  const heroes = (first: object, settings = {}): Party =>
    partyOf([{ hp: 5, ...first }, { hp: 20 }], { playerCharacters: true, ...settings });

  test('9 damage on two 4 HP bandits kills one and leaves the other 1 HP', () => {
    expect(hpAfter(partyOf([{}, {}]), 9)).toEqual([0, 1]);
  });

  test('it goes to the declared targets, then in roster order, and with nobody left is lost', () => {
    expect(hpAfter(fourOf(), 15, ['m4', 'm2'])).toEqual([1, 0, 4, 0]);
    expect(placeDamage(STANDARD, fourOf(), fourOf().members, 30).lost).toBe(8);
  });

  test('9 damage on a fresh 5 HP fighter deals 4 and passes on 5 untaxed', () => {
    expect(hpAfter(heroes({}), 9)).toEqual([1, 15]);
  });

  test('protection holds up to twice the member’s HP, and only from full health', () => {
    expect([hpAfter(heroes({}), 10), hpAfter(heroes({}), 11)]).toEqual([
      [1, 14],
      [0, 16],
    ]);
    expect(hpAfter(heroes({ wounds: 1 }), 4)).toEqual([0, 20]);
  });

  test.each([
    ['heavyArmour', 'plate', 1],
    ['heavyArmour', 'chain', 0],
    ['nobody', 'plate', 0],
  ])('protection for %s leaves a member in %s on %i HP', (protection, armour, hp) => {
    expect(hpAfter(heroes({ armour }, { protection }), 9)[0]).toBe(hp);
  });

  test('flyers take at most the share that came from ranged attacks, rounded down', () => {
    const enemy = partyOf([{ hp: 9, flying: true }, { hp: 9 }]);
    const party = partyOf([{ ranged: true }, {}, {}, {}]);
    const best = everyRoll(STANDARD, { party, enemy }).at(-1);
    expect(best?.working).toMatchObject({ power: 28, damage: 11, aloft: 2 });
    expect(best?.wounds.map(({ hp }) => hp)).toEqual([2, 9]);
  });
});

test('in a round with no board both sides roll before any damage is placed', () => {
  const wizard = partyOf([{ magicDice: 2 }]);
  const round = fightRound(
    STANDARD,
    { name: 'Wizard', party: wizard },
    { name: 'Gang', party: fourOf() },
  );
  expect(round.next().value).toMatchObject({ who: 'Wizard', count: 1, faces: 6 });
  expect(round.next([6]).value).toMatchObject({ who: 'Gang' });
  expect(round.next([2]).value).toMatchObject({
    workings: [
      { power: 20, damage: 8 },
      { power: 28, damage: 4 },
    ],
    parties: [
      { members: [{ wounds: 4, spent: 1 }] },
      { members: [{ wounds: 4 }, { wounds: 2 }, { wounds: 0 }, { wounds: 0 }] },
    ],
  });
});
