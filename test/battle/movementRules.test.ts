import { possiblePartners } from '#shared/battle/engine/combining';
import { standingOf } from '#shared/battle/fighting/victory';
import { foreseeAttack } from '#shared/battle/foresight/foreseen';
import { startBattle, startUmpiring } from '#shared/battle/history/history';
import { describePool, poolValue } from '#shared/combat/pool';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { rulesWithSequence } from '#shared/rules/schema/sequence';
import { checkScenario } from '#shared/rules/validate/scenario';
import { describeProblem, unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { foughtBy, procedureOf } from '../procedures/rules';
import { scenarioNamed } from '../support/shipped';
import { Skirmish, orderOf, type Layout } from '../support/skirmish';
import { moving } from './tableTops';
import { Hosted } from './umpiring';

const FAR = { far: 'pikemen A1', further: 'pikemen H1' };
const all =
  (...changes: ((ruleset: Ruleset) => void)[]) =>
  (ruleset: Ruleset) =>
    changes.forEach((change) => change(ruleset));
/** Every attack has this result. */
const always = (effect: string, times: string | number = 1) =>
  foughtBy('test', { procedures: [procedureOf([{ do: 'apply', effect, times }])] });
const hosted = (layout: Layout) => new Hosted(new Skirmish(layout).battle);

describe('moving', () => {
  test('terrain costs what it says, and a trait may change that', () => {
    const reach = (costFor = {}) =>
      new Skirmish({
        ...{ blue: { us: 'spearmen A8' }, red: FAR, terrain: { hill: 'A7 B8' } },
        rules(ruleset) {
          ruleset.unitTypes.find(({ id }) => id === 'spearmen').traits = ['commander'];
          Object.assign(
            ruleset.terrain.find(({ id }) => id === 'hill'),
            { cost: 2, costFor },
          );
        },
      }).reach('us');
    expect([reach(), reach({ commander: 1 }), reach({ commander: 3 })]).toEqual([
      'A7 B8',
      'A6 A7 B7 B8 C8',
      '',
    ]);
  });

  test.each([
    [{ zone: 'ahead' }, true],
    [{ zone: 'allRound' }, false],
    [{ zone: 'allRound', zoneEffect: 'nothing' }, true],
    [{ facing: false }, false],
    [{ facing: false, zone: 'none' }, true],
  ])('with %j, a unit can pass an enemy’s flank: %s', (rules, passes) => {
    const game = new Skirmish({
      blue: { us: 'spearmen C5' },
      red: { them: 'pikemen D4' },
      rules: moving(rules),
    });
    expect(game.reach('us').includes('C3')).toBe(passes);
  });

  test('a front zone on hexes covers three hexes, and one that locks holds a unit there', () => {
    const reach = (at: string) =>
      new Skirmish({
        ...{
          board: { grid: 'hexColumns' },
          blue: { us: `spearmen ${at}` },
          red: { them: 'pikemen C4' },
        },
        rules: moving({ zone: 'front', zoneEffect: 'locks' }),
      }).reach('us');
    expect(['B4', 'C5', 'D4', 'D3', 'C3', 'B3'].map((at) => reach(at) === '')).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  test('an attack may be barred after so many steps, by the ruleset or by the type', () => {
    const layout = { blue: { us: 'archers D7' }, red: { them: 'pikemen D3' } };
    const limited = moving({ attackLimits: { shoot: 1 } });
    expect(
      new Skirmish({ ...layout, rules: limited }).why('us', { to: 'D5', shoot: 'them' }),
    ).toMatch(/more than 1 square\./);
    const freed = (ruleset: Ruleset) =>
      (ruleset.unitTypes.find(({ id }) => id === 'archers').attackLimits = { shoot: 2 });
    expect(
      new Skirmish({ ...layout, rules: all(limited, freed) }).why('us', {
        to: 'D5',
        shoot: 'them',
      }),
    ).toBe('legal');
  });

  test('with no facing, any neighbour can be fought, and has no flank', () => {
    const game = new Skirmish({
      blue: { us: 'spearmen C4' },
      red: { them: 'spearmen D4' },
      rules: moving({ facing: false }),
    });
    expect(game.pools('us', { melee: 'them' })).toEqual([5, 4, 5, 4]);
  });

  test('a facing that the grid lacks is refused, in an order and in a file', () => {
    const game = new Skirmish({
      board: { grid: 'hexRows' },
      blue: { us: 'spearmen C4' },
      red: FAR,
    });
    expect(game.why('us', { facing: 'north' })).toMatch(/No unit faces north on this grid/);
    const draft = scenarioNamed('mirror');
    const checked = checkScenario({ ...draft, board: { ...draft.board, grid: 'hexRows' } });
    expect(checked.ok || describeProblem(checked.problems[0])).toMatch(
      /faces northEast, east.*and not (north|south)/,
    );
  });

  test('a unit leaves by a marked edge with a step to spare, scores, and is no loss', () => {
    const sides = [
      { name: 'Blue', edge: 'south', exit: { edges: ['north'], points: 3 } },
      { name: 'Red', edge: 'north' },
    ];
    const game = hosted({
      blue: { near: 'spearmen D2', late: 'spearmen E3' },
      red: FAR,
      scenario: { sides },
    });
    const leave = (unit: string, to: string) => orderOf(unit, { to, deed: { kind: 'leave' } });
    expect(game.why(leave('late', 'E1'))).toMatch(/no move left/);
    expect(game.why(leave('late', 'E2'))).toMatch(/not on an edge/);
    game.take(leave('near', 'D1')).reopen();
    expect(standingOf(game.state, 0)).toMatchObject({ lostSp: 0, objectivePoints: 3 });
    expect(game.story.at(-1)).toBe('near moved to D1 and marched off the board.');
  });
});

describe('giving ground', () => {
  const fought = (
    effect: string,
    rules: (ruleset: Ruleset) => void,
    layout: Partial<Layout> = {},
  ) =>
    hosted({
      blue: { us: 'pikemen C4 east' },
      red: { them: 'pikemen D4 west', ...FAR },
      rules: all(always(effect), rules),
      ...layout,
    }).take(orderOf('us', { melee: 'them' }));

  test('a unit may fall back towards its own edge', () => {
    expect(fought('Retreat 2', moving({ fallBack: 'home' })).unit('them')).toMatchObject({
      at: 'D2',
      facing: 'north',
    });
  });

  test('with no facing, a diagonal shot pushes a unit along its army’s line of advance', () => {
    const game = hosted({
      blue: { us: 'archers C5' },
      red: { them: 'pikemen D4 west', ...FAR },
      rules: all(always('Retire'), moving({ facing: false })),
    });
    expect(game.take(orderOf('us', { shoot: 'them' })).unit('them').at).toBe('D3');
  });

  test('its owner may choose where, and the choice is saved', () => {
    const game = fought('Retire', moving({ fallBack: 'chosen' })).reopen();
    expect(game.state.owed).toMatchObject({ side: 1, choices: ['E4', 'D3', 'D5'] });
    expect(game.answer('D5').unit('them').at).toBe('D5');
  });

  test('an enemy’s zone may block it, with any effect', () => {
    const rules = moving(
      { zone: 'allRound', zoneBlocks: true },
      { advance: true, blocked: { penalty: 'effect', effect: 'Eliminated', each: false } },
    );
    const game = fought('Retire', rules, { blue: { us: 'pikemen C4 east', other: 'pikemen F4' } });
    expect([game.unit('them').sp, game.unit('us').at]).toEqual([0, 'D4']);
  });

  test.each([
    [false, 7],
    [true, 5],
  ])('a penalty for each square (%s) leaves %i SP', (each, sp) => {
    const rules = moving({}, { blocked: { penalty: 'effect', effect: '1 SP', each } });
    expect(fought('Retire 4', rules, { terrain: { river: 'F4' } }).unit('them')).toMatchObject({
      at: 'E4',
      sp,
    });
  });

  test('a penalty may need dice', () => {
    const rules = moving({}, { blocked: { penalty: 'effect', effect: 'd3 SP', each: false } });
    expect(
      fought('Retire', rules, { terrain: { river: 'E4' } })
        .reopen()
        .roll('3')
        .unit('them').sp,
    ).toBe(5);
  });

  test.each([
    ['Advance', 'D4'],
    ['Stay', 'C4'],
  ])('an advance by choice: %s', (answer, at) => {
    const game = fought('Retire', moving({ advanceByChoice: true }, { advance: true })).reopen();
    expect(game.answer(answer).unit('us').at).toBe(at);
  });
});

describe('several in a square', () => {
  test('friends share up to the limit, and may be let through', () => {
    const reach = (rules: object) =>
      new Skirmish({
        blue: { us: 'spearmen A8', friend: 'spearmen A7' },
        red: FAR,
        terrain: { river: 'B8' },
        rules: moving(rules),
      }).reach('us');
    expect([reach({}), reach({ stack: 2 }), reach({ throughFriends: true })]).toEqual([
      '',
      'A6 A7 B7',
      'A6 B7',
    ]);
  });

  test('a file with too many on a square is refused', () => {
    const blue = { a: 'spearmen A8', b: 'spearmen A8', c: 'spearmen A8' };
    expect(() => new Skirmish({ blue, red: FAR, rules: moving({ stack: 2 }) })).toThrow(
      /already on A8. A square holds 2 units/,
    );
  });

  test('rules that allow fewer than stand there are refused', () => {
    const game = hosted({
      blue: { a: 'spearmen A8', b: 'spearmen A8' },
      red: FAR,
      rules: moving({ stack: 2 }),
    });
    expect(game.why({ type: 'changeRules', ruleset: scenarioNamed('mirror').ruleset })).toMatch(
      /already on A8/,
    );
  });

  test('a commander that joins a unit is sheltered by it, and goes where it goes', () => {
    const game = hosted({
      blue: { us: 'pikemen D5', chief: 'general D6' },
      red: { them: 'pikemen D3', ...FAR },
      rules: all(always('Retire'), moving({ joins: 'commander' })),
    });
    game
      .take(orderOf('chief', { to: 'D5' }))
      .take(orderOf('us', { to: 'D4' }))
      .take({ type: 'pass' });
    expect(game.why(orderOf('them', { melee: 'chief' }))).toMatch(/sheltered by us/);
    game.take(orderOf('them', { melee: 'us' })).reopen();
    expect([game.unit('us').at, game.unit('chief').at]).toEqual(['D5', 'D5']);
  });

  test('formulas count supports and contacts', () => {
    const times = 'attacker.friendsBeside + 2 * attacker.friendsBehind + defender.enemiesAdjacent';
    const blue = {
      us: 'pikemen D5',
      left: 'pikemen C5',
      right: 'pikemen E5',
      rear: 'pikemen D6',
      flank: 'pikemen E4',
    };
    const game = hosted({
      blue,
      red: { them: 'pikemen D4', ...FAR },
      rules: always('1 SP', times),
    });
    expect(game.take(orderOf('us', { melee: 'them' })).unit('them').sp).toBe(8 - 6);
  });
});

describe('a combined attack', () => {
  const layout = (effect = '1 SP'): Layout => ({
    blue: { us: 'spearmen D5', friend: 'spearmen B4', bows: 'archers F4', rest: 'spearmen A8' },
    red: { them: 'pikemen D4', ...FAR },
    rules: all(always(effect, 'attacker.attack / 5'), moving({ combine: ['melee', 'shoot'] })),
  });
  const attack = orderOf('us', { melee: 'them', with: ['friend', 'bows'] });
  const ready = (effect?: string) => hosted(layout(effect)).take(orderOf('friend', { to: 'C4' }));

  test('adds the values of those that have moved up and those yet to act, as its odds foresee', () => {
    const game = ready().reopen();
    expect(
      possiblePartners(game.state, orderOf('us', { melee: 'them' }).order).map(({ id }) => id),
    ).toEqual(['bows', 'friend']);
    const { pool } = foreseeAttack(game.state, attack.order).blows[0].strike.striker;
    expect(describePool(pool)).toMatch(/^Melee 5, .*friend \+5/);
    game.take(attack).reopen();
    expect(game.battle.log.at(-1).events.filter(({ type }) => type === 'struck')).toHaveLength(1);
    expect(8 - game.unit('them').sp).toBe(Math.floor(poolValue(pool) / 5));
    expect(poolValue(pool)).toBeGreaterThan(10);
  });

  test('uses up each of them', () => {
    const game = ready().take(attack);
    expect(game.why(orderOf('bows'))).toMatch(/cannot act now/);
    expect(game.why(orderOf('rest', { with: ['friend'] }))).toMatch(/no group moves/);
    expect(game.unit('friend').mayJoin).toBeUndefined();
  });

  test('is refused for a unit that cannot reach the target', () => {
    expect(hosted(layout()).why(attack)).toMatch(/^friend: The target is not directly ahead/);
  });

  test('cannot be led from a distance if any of them fights hand to hand', () => {
    const fire = orderOf('bows', { facing: 'west', shoot: 'them', with: ['us'] });
    expect(hosted(layout()).why(fire)).toMatch(/^us: .*can only join a melee/);
  });

  test('pushes back all that fought hand to hand, and costs the leader its losses', () => {
    const game = ready('Attacker: 1 SP + Retire').take(attack);
    expect(
      ['us', 'friend', 'bows'].map(
        (id) => `${game.unit(id).at} ${game.unit(id).sp < game.unit(id).startSp}`,
      ),
    ).toEqual(['D8 true', 'A4 false', 'F4 false']);
  });

  test('is made in a phase by declaring the same target', () => {
    const phased = (ruleset: Ruleset) =>
      Object.assign(ruleset, rulesWithSequence(ruleset, 'phased'));
    const blue = { us: 'spearmen D5', friend: 'spearmen C4 east' };
    const game = hosted({
      blue,
      red: { them: 'pikemen D4', ...FAR },
      rules: all(layout().rules, phased),
    });
    while (game.unit('them').sp === 8) {
      const [unit] = game.state.sequence.waiting;
      game.take(orderOf(unit, unit in blue ? { melee: 'them' } : {}));
    }
    expect(game.story.join(' ')).toMatch(/joined the attack of/);
    expect(game.unit('them').sp).toBe(6);
  });

  test('is the same with no board', () => {
    const scenario = scenarioNamed('mirror');
    layout().rules(scenario.ruleset);
    const game = new Hosted(startUmpiring(scenario, 1));
    const [leader, friend] = Object.values(game.state.units).filter(
      ({ side }) => side === game.state.acting,
    );
    const target = Object.values(game.state.units).find(({ side }) => side !== leader.side);
    game.take(orderOf(leader.id, { melee: target.id, with: [friend.id] })).reopen();
    const { striker } = game.battle.log.at(-1).events.find(({ type }) => type === 'struck');
    expect(striker.pool.modifiers.at(-1)).toMatchObject({ label: friend.name, joined: true });
    expect(game.state.units[friend.id].acted).toBe(true);
  });
});

test('a unit can start under strength and with markers, and has lost nothing', () => {
  const draft = scenarioNamed('mirror');
  Object.assign(draft.units[0], { sp: 2, markers: ['disordered'] });
  const { state } = startBattle(unwrap(checkScenario(draft)), 1);
  expect(state.units[draft.units[0].id]).toMatchObject({ sp: 2, markers: ['disordered'] });
  expect(standingOf(state, draft.units[0].side).lostSp).toBe(0);
});
