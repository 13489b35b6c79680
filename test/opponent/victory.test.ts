import { setUp } from '#shared/battle/engine/setUp';
import { isCommander } from '#shared/battle/state/forces';
import { shippedRulesets } from '#shared/files/shipped';
import { quickBattle, rulesForQuickBattles } from '#shared/generate/quickBattle';
import { duelOdds } from '#shared/playtest/duel';
import { describeEnding } from '#shared/playtest/endings';
import { figuresOf } from '#shared/playtest/figures';
import { playBatch, type Playtest } from '#shared/playtest/playtest';
import { checkScenario } from '#shared/rules/validate/scenario';
import { byId } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { apply, draftOf, moments, rolling, sureHits, type Setup } from '../command/game';
import { BOTH, distance, hitting, next } from './commanding';
import { contender } from './matches';

const losing = (when: string) => moments(['afterLoss side', 'Defeat', [apply('Lose', when)]]);
const winning = (when: string) => moments(['turnEnd side', 'Triumph', [apply('Win', when)]]);
const NO_POINTS = { victory: { breakPercent: 100, objectives: false } };

describe('the veteran’s target', () => {
  // With no condition it would take the knights, which are worth most.
  const setup = {
    blue: { us: 'archers E6' },
    red: {
      knights: 'knights D4 1sp',
      chief: 'general F4 1sp',
      foot: 'spearmen E3 1sp',
      more: 'spearmen A1',
    },
  };
  const attackUnder = (rules: Setup['rules']) =>
    next(hitting({ ...setup, rules: { ...NO_POINTS, ...rules } }));

  test('is the commander whose fall wins, and it says so', () => {
    expect(attackUnder({}).deed.target).toBe('knights');
    expect(attackUnder(losing('side.lostCommanders > 0'))).toMatchObject({
      deed: { target: 'chief' },
      reason: expect.stringContaining('That counts towards victory (Defeat).'),
    });
  });

  test('follows any formula', () => {
    expect(attackUnder(losing('side.spearmen * 2 <= side.knights + 1')).deed.target).toBe('foot');
  });

  test('is whichever earns most of a counter that wins', () => {
    const rules = moments(
      [
        'afterLoss',
        'Medal',
        [apply('Enemy side: Medals +1', 'unit.sp = 0', 'if(unit.spearmen, 3, 1)')],
      ],
      ['turnEnd side', 'Medals', [apply('Win', 'side.medals >= 6')]],
    );
    const counters = [{ id: 'medals', name: 'Medals', of: 'side' }];
    expect(attackUnder({ ...rules, counters }).deed.target).toBe('foot');
  });

  test('allows for a defeat that is diced for', () => {
    const steps = [...rolling(), apply('Lose', 'score <= 3 and unit.commander and unit.sp = 0')];
    expect(attackUnder(moments(['afterLoss', 'Panic', steps])).deed.target).toBe('chief');
  });
});

test('a commander whose fall loses is kept from a blow that it would otherwise strike', () => {
  const setup = {
    blue: { chief: 'general E6 1sp', foot: 'spearmen A8' },
    red: { prey: 'knights E3 1sp', guard: 'spearmen B4' },
  };
  const order = (rules: Setup['rules']) =>
    next(hitting({ ...setup, rules: { ...NO_POINTS, ...rules } }).order('foot'));
  expect(order({}).deed).toEqual({ kind: 'melee', target: 'prey' });
  expect(order(losing('side.lostCommanders > 0')).deed).toBeUndefined();
});

test('in a stand-off, the side that would lose by waiting steps into reach in good time', () => {
  const gap = (holder: number, turn: number) => {
    const game = hitting({
      blue: { us: 'spearmen E7 2sp' },
      red: { them: 'spearmen E3 2sp', more: 'spearmen D3 2sp' },
      scenario: { objectives: [{ name: 'The mill', square: 'E3', points: 1, holder }] },
      rules: { ...losing('side.lostUnits >= 4'), victory: { breakPercent: 100 } },
    }).pass(2 * (turn - 1));
    const { to = 'E7' } = next(game);
    return Math.min(distance(to, 'E3'), distance(to, 'D3'));
  };
  expect(gap(1, 1)).toBeGreaterThan(3);
  expect(gap(1, 5)).toBeLessThanOrEqual(3);
  expect(gap(0, 5)).toBeGreaterThan(3);
});

describe('an objective', () => {
  const order = (rules: Setup['rules']) =>
    next(
      hitting({
        blue: { us: 'spearmen C7' },
        red: { them: 'spearmen I1' },
        scenario: { objectives: [{ name: 'The mill', square: 'A7', points: 1 }] },
        rules,
      }),
    );

  test('is left alone when it counts for nothing', () => {
    expect(order({}).to).toBe('A7');
    expect(distance(order(NO_POINTS).to, 'I1')).toBeLessThan(distance('C7', 'I1'));
  });

  test('is taken when a condition counts it, or scores for it every turn', () => {
    expect(order({ ...NO_POINTS, ...winning('side.objectives >= 2') })).toMatchObject({
      to: 'A7',
      reason: expect.stringContaining(
        'This takes the mill. That counts towards victory (Triumph).',
      ),
    });
    const scoring = moments(
      ['turnEnd side', 'Score', [apply('Points +1', undefined, 'side.objectives')]],
      ['turnEnd side', 'Triumph', [apply('Win', 'side.points >= 8')]],
    );
    const counters = [{ id: 'points', name: 'Points', of: 'side' }];
    expect(order({ ...NO_POINTS, ...scoring, counters }).to).toBe('A7');
  });
});

test.each(BOTH)('the %s leaves the board only when that counts', (player) => {
  const leaves = (points: number, rules: Setup['rules']) => {
    const sides = [
      { name: 'Blue', edge: 'south', exit: { edges: ['north'], points } },
      { name: 'Red', edge: 'north' },
    ];
    const blue = { us: 'spearmen A2' };
    const game = hitting({ blue, red: { them: 'spearmen I8' }, scenario: { sides }, rules });
    return next(game, player).deed?.kind === 'leave';
  };
  expect(leaves(0, winning('side.exited >= 3'))).toBe(true);
  expect(leaves(0, losing('side.lostUnits >= 3'))).toBe(false);
  expect(leaves(2, {})).toBe(true);
  expect(leaves(2, NO_POINTS)).toBe(false);
  expect(leaves(2, moments(['turnEnd side', 'Deserted', [apply('Lose', 'side.units = 0')]]))).toBe(
    false,
  );
});

test('a playtest counts each way that battles end, with the conditions never met', () => {
  const scenario = unwrap(
    checkScenario(
      draftOf({
        blue: { us: 'archers D4' },
        red: { chief: 'general D2 1sp', more: 'spearmen I1' },
        rules: sureHits(),
        scenario: moments(
          ['afterLoss side', 'The general falls', [apply('Lose', 'side.lostCommanders > 0')]],
          ['turnEnd side', 'Breakout', [apply('Win', 'side.exited > 0')]],
        ),
      }),
    ),
  );
  const players: Playtest['players'] = [contender('veteran'), contender('recruit')];
  const tally = playBatch(
    { subject: { scenario }, players, games: 2, seed: 1 },
    { first: 1, last: 2 },
  );
  const { endings, rates } = figuresOf({ scenario }, tally);
  expect(endings.map((one) => [describeEnding(one), one.battles, one.wins])).toEqual([
    ['The general falls', 2, [2, 0]],
    ['Breakout', 0, [0, 0]],
  ]);
  expect(rates.broken.share).toBe(0);
});

describe('a quick battle', () => {
  const scenarioOf = (setup: Setup) => unwrap(checkScenario(draftOf(setup)));

  const games = shippedRulesets().filter(({ sequence }) => sequence.kind === 'stages');

  test.each(games.map(({ id }) => id))(
    'is played out under %s, where a duel has its odds too',
    (id) => {
      const ruleset = byId(shippedRulesets(), id);
      const players: Playtest['players'] = [contender('veteran'), contender('recruit')];
      const { counts } = playBatch(
        { subject: { ruleset }, players, games: 1, seed: 1 },
        { first: 1, last: 1 },
      );
      expect(Object.values(counts.combats).some((combats) => combats > 0)).toBe(true);
      const { id: type } = ruleset.unitTypes[0];
      const terms = { attack: 'melee', moved: false, terrain: ruleset.terrain[0].id } as const;
      expect(duelOdds(ruleset, { types: [type, type], ...terms }).undecided).toBeLessThan(0.01);
    },
  );

  test('gives each army a commander that the rules need, even one that cannot fight', () => {
    const { ruleset } = scenarioOf({ rules: losing('side.lostCommanders > 0') });
    const commanders = ruleset.unitTypes.filter(({ traits }) => traits.includes('commander'));
    for (const type of commanders) Object.assign(type, { melee: 0, shooting: 0 });
    const scenario = unwrap(quickBattle({ ...ruleset, modifiers: [] }, 1));
    const view = setUp(scenario, 0);
    const leaders = Object.values(view.units).filter((unit) => isCommander(view, unit));
    expect(leaders.map(({ side }) => side)).toEqual([0, 1]);
    expect(scenario.sides[0].briefing).toContain('Defeat');
  });

  test('has no objectives where they would count for nothing', () => {
    const { objectives, sides } = unwrap(quickBattle(scenarioOf({ rules: NO_POINTS }).ruleset, 1));
    expect(objectives).toEqual([]);
    expect(sides[0].briefing).not.toContain('objective');
  });

  test('takes a scenario’s own moments, but for those of one side', () => {
    const scenario = moments(
      ['turnEnd side', 'Both', [apply('Lose', 'side.lostUnits > 3')]],
      ['turnEnd side', 'One', [apply('Win', 'turn = lastTurn')], { side: 1 }],
    );
    const rules = rulesForQuickBattles(scenarioOf({ scenario }));
    expect(rules.moments.map(({ procedure }) => procedure)).toEqual(['both']);
  });
});
