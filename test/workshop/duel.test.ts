import { act } from '#shared/battle/history/history';
import type { LookupTable } from '#shared/combat/lookup/table';
import { seedGenerator } from '#shared/dice/generator';
import { BLANK_LOOKUP } from '#shared/edit/tableSheets';
import { duelOdds, type Duel } from '#shared/playtest/duel';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { sum } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { procedureOf, rulesWith } from '../procedures/rules';
import { everyTable } from '../support/layouts';
import { standardRules } from '../support/shipped';
import { Skirmish, orderOf } from '../support/skirmish';

const MIRROR: Duel = {
  types: ['spearmen', 'spearmen'],
  attack: 'melee',
  moved: false,
  terrain: 'open',
};

/** A d6 table on which a 6 does this, and anything else nothing. */
function onASix(cell: string): Ruleset {
  const rules = standardRules();
  const rows = [
    { from: null, to: 5, cells: [''] },
    { from: 6, to: null, cells: [cell] },
  ];
  rules.tables.push({ ...(BLANK_LOOKUP as LookupTable), rows });
  rules.combat.melee = 'new-table';
  return rules;
}

test('taking turns to need a 6, the first wins 6 times in 11, in 6 rounds on average', () => {
  const { wins, rounds } = duelOdds(onASix('Eliminated'), MIRROR);
  expect(wins[0]).toBeCloseTo(6 / 11, 7);
  expect(sum(rounds.map((chance, at) => chance * (at + 1)))).toBeCloseTo(6, 5);
});

test('a charge counts in the first round only', () => {
  const { rounds } = duelOdds(onASix('Eliminated'), { ...MIRROR, moved: true });
  expect(rounds[0]).toBeCloseTo(2 / 6);
  expect(rounds[2]).toBeCloseTo((4 / 6) * (5 / 6) * (1 / 6));
});

test('an exchange between equals fells both', () => {
  expect(duelOdds(onASix('Exchange'), MIRROR).bothFall).toBeCloseTo(1);
});

test('a table that costs no SP decides nothing', () => {
  expect(duelOdds(onASix('Retire'), MIRROR)).toMatchObject({ wins: [0, 0], undecided: 1 });
});

test('equals win equally in a simultaneous melee, until one has cover', () => {
  const open = duelOdds(standardRules(), MIRROR);
  expect(open.wins[0]).toBeCloseTo(open.wins[1], 9);
  const wooded = duelOdds(standardRules(), { ...MIRROR, terrain: 'wood' });
  expect(wooded.wins[1]).toBeGreaterThan(open.wins[1] + 0.05);
});

test('the odds are those of the same duel fought on the board', () => {
  const rules = (ruleset: Ruleset): void => {
    everyTable([
      { target: 12, effects: [{ kind: 'loss', sp: 3 }] },
      { target: 6, effects: [{ kind: 'marker', marker: 'disordered' }] },
    ])(ruleset);
    ruleset.victory.breakPercent = 100;
  };
  const layout = { blue: { a: 'line-infantry D4' }, red: { b: 'cavalry D3' }, rules };
  const { battle: start } = new Skirmish({ ...layout, scenario: { turnLimit: 99 } });
  const FIGHTS = 1500;
  let won = 0;
  for (let seed = 0; seed < FIGHTS; seed++) {
    let battle = { ...start, state: { ...start.state, generator: seedGenerator(seed) } };
    while (!battle.state.verdict) {
      const [own, other] = battle.state.acting === 0 ? ['a', 'b'] : ['b', 'a'];
      const done = battle.state.units[own].acted;
      battle = unwrap(act(battle, done ? { type: 'pass' } : orderOf(own, { melee: other })));
    }
    won += Number(battle.state.units.a.sp > 0);
  }
  const { wins } = duelOdds(start.state.ruleset, {
    ...MIRROR,
    types: ['line-infantry', 'cavalry'],
  });
  expect(Math.abs(won / FIGHTS - wins[0])).toBeLessThan(0.04);
});

describe('by a procedure', () => {
  const SIX = [
    { do: 'roll', name: 'die' },
    { do: 'count', name: 'six', dice: 'die', atLeast: 6 },
  ];
  const onSix = (effect: string) => [...SIX, { do: 'apply', effect, times: 'six' }];

  function duelBy(steps: object[], reply = 'none') {
    const counters = [{ id: 'ammo', name: 'Ammunition', start: 2 }];
    const rules = rulesWith({ counters, procedures: [procedureOf(steps, reply)] });
    return duelOdds(rules, { ...MIRROR, table: 'test' });
  }

  test('a reply that comes after is made only by a unit that stands its ground', () => {
    expect(duelBy(onSix('Eliminated'), 'simultaneous').bothFall).toBeCloseTo(1 / 11);
    const late = duelBy(onSix('Eliminated'), 'after');
    expect(late.bothFall).toBe(0);
    expect(late.rounds[0]).toBeCloseTo(11 / 36);
    const pushed = duelBy([...onSix('Eliminated'), { do: 'apply', effect: 'Retire' }], 'after');
    expect(pushed.rounds[0]).toBeCloseTo(1 / 6);
  });

  test('a unit chooses what costs it fewest SP', () => {
    // Spearmen have 7 SP, so the first to lose 4 twice falls in round 3.
    expect(duelBy([{ do: 'apply', effect: '7 SP or 4 SP' }]).rounds).toEqual([0, 0, 1]);
  });

  test('SP are regained, up to those that the unit began with', () => {
    const { rounds } = duelBy([{ do: 'apply', effect: '4 SP; Attacker: Regain 2 SP' }]);
    // The second falls to 3, regains 2, falls to 1, regains 2, and falls in round 5.
    expect(rounds).toEqual([0, 0, 0, 0, 1]);
  });

  test('a counter runs out', () => {
    const { wins, undecided } = duelBy([
      ...SIX,
      { do: 'apply', effect: 'Eliminated', when: 'six and attacker.ammunition' },
      { do: 'apply', effect: 'Ammunition −1', to: 'attacker' },
    ]);
    expect(undecided).toBeCloseTo((5 / 6) ** 4);
    expect(wins[0]).toBeCloseTo((1 + (5 / 6) ** 2) / 6);
  });

  test('fighting again is part of the same round, for at most 20 exchanges', () => {
    const { rounds } = duelBy([...onSix('Eliminated'), { do: 'apply', effect: 'Fight again' }]);
    expect(rounds[0]).toBeCloseTo(1 - (5 / 6) ** 20, 9);
  });
});
