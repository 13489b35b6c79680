import { BLANKS } from '#shared/edit/blanks';
import { underRules } from '#shared/edit/fitRules';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { random } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { parseEffects } from '#shared/rules/effectWords';
import type { Marker, Ruleset } from '#shared/rules/schema/ruleset';
import { checkScenario } from '#shared/rules/validate/scenario';
import { tableWarnings } from '#shared/rules/warnings';
import { assertDefined, unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { everyTable, facingOff } from '../support/layouts';
import { oddsOnSquares } from '../support/shipped';
import type { Skirmish } from '../support/skirmish';
import { sweepSeeds } from '../support/sweep';

/** Riflemen `a` face line infantry `b` across two empty squares, on a table typed in words. */
function firefight(rows: Record<number, string>, more?: (rules: Ruleset) => void): Skirmish {
  return facingOff('riflemen D7', 'line-infantry D4', {
    rules(rules) {
      more?.(rules);
      everyTable(
        Object.entries(rows).map(([target, words]) => ({
          target: Number(target),
          effects: unwrap(parseEffects(words, rules)),
        })),
      )(rules);
    },
  });
}

describe('an author’s own effects', () => {
  test('elimination takes a unit at full strength off the board', () => {
    expect(firefight({ 6: 'Eliminated' }).order('a', { shoot: 'b' }, '6 1').look('b')).toBe('gone');
  });

  test('an exchange costs the attacker the SP that the defender had', () => {
    const game = firefight({ 6: 'Exchange' }, ({ unitTypes }) => {
      for (const type of unitTypes) if (type.id === 'line-infantry') type.sp = 4;
    }).order('a', { shoot: 'b' }, '6 1');
    expect([game.look('a'), game.look('b')]).toEqual(['D7 north 2sp', 'gone']);
  });

  test('a retreat of three goes three squares and ends facing away', () => {
    const game = firefight({ 6: 'retreat three squares' }).order('a', { shoot: 'b' }, '6 1');
    expect(game.look('b')).toBe('D1 north 6sp');
  });

  test('on a cumulative table a row also gives the rows below it, and not those above', () => {
    const game = firefight({ 18: '3 SP', 12: '1 SP', 6: 'Retire' }, ({ tables }) => {
      for (const table of tables) if (table.mechanic === 'groups') table.cumulative = true;
    });
    expect(game.order('a', { shoot: 'b' }, '66 1').look('b')).toBe('D3 south 5sp');
  });
});

describe('an author’s own marker', () => {
  const pinned = (marker: Partial<Marker>): Skirmish =>
    firefight({ 6: 'Pinned' }, (rules) => {
      rules.markers.push({ ...BLANKS.markers, id: 'pinned', name: 'Pinned', ...marker });
      const when = [{ test: 'marker', marker: 'pinned', who: 'self', not: false } as const];
      rules.modifiers.push({ ...BLANKS.modifiers, amount: -3, when });
    })
      .order('a', { shoot: 'b' }, '6 1')
      .pass();

  test('forbids what it says, and limits moving', () => {
    const game = pinned({ forbids: ['shoot'], moveLimit: 0 });
    expect(game.why('b', { shoot: 'a' })).toMatch(/pinned/i);
    expect(game.reach('b')).toBe('');
  });

  test('is tested by a modifier', () => {
    expect(pinned({}).pools('b', { shoot: 'a' })[0]).toBe(8 - 3);
  });

  test.each(['turn', 'activation'] as const)(
    'that lasts one %s is gone by the next turn',
    (clears) => {
      const game = pinned({ clears });
      expect(game.unit('b').markers).toEqual(['pinned']);
      expect(game.pass().unit('b').markers).toEqual([]);
    },
  );

  test('that clears by a rally stays until one succeeds', () => {
    const game = pinned({ clears: 'rally' }).order('b', { rally: true }, '1234').nextTurn();
    expect(game.unit('b').markers).toEqual(['pinned']);
    expect(game.order('b', { rally: true }, '1235').unit('b').markers).toEqual([]);
  });
});

describe('the odds-ratio rules', () => {
  const rules = assertDefined(
    shippedRulesets().find(({ id }) => id === 'odds-ratio'),
    'the ruleset',
  );

  test('have no gap, overlap or unexplained cell', () => {
    expect(rules.tables.flatMap((table) => tableWarnings(table, rules, true))).toEqual([]);
  });

  test('settle a melee with one roll on the column that the ratio earns', () => {
    const game = facingOff('knights D5', 'knights D4', {
      rules: (own) => Object.assign(own, oddsOnSquares()),
    });
    game.order('a', { melee: 'b' }, '34');
    expect(game.events('struck')).toMatchObject([{ working: { column: '2:1', text: 'D1' } }]);
    expect(game.look('b')).toBe('D4 south 5sp disordered');
  });

  // A dungeon's parties and monsters are no part of these rules.
  const battles = shippedScenarios().filter(({ ruleset }) =>
    ruleset.tables.some(({ mechanic, id }) => mechanic === 'groups' && id === ruleset.combat.melee),
  );

  test.each(battles)('are fought to a finish by random players in $name', (shipped) => {
    const scenario = unwrap(
      checkScenario({ ...underRules(shipped, rules).scenario, lesson: null }),
    );
    const played = sweepSeeds(2).map((seed) =>
      playBattle({ scenario, seed, players: [random, random] }),
    );
    expect(played.every(({ state }) => state.verdict !== null)).toBe(true);
    const units = played.flatMap(({ state }) => Object.values(state.units));
    expect(units.some(({ sp, startSp }) => sp < startSp)).toBe(true);
  });
});
