import { startBattle } from '#shared/battle/history/history';
import { seededChance } from '#shared/dice/generator';
import { deploy } from '#shared/generate/deploy';
import { makeWay } from '#shared/generate/makeWay';
import { stopsSeenBy } from '#shared/present/report/episodes';
import { timelineOf } from '#shared/present/timeline';
import { watchedView } from '#shared/present/unseenGoes';
import { rulesWithSequence } from '#shared/rules/schema/sequence';
import { checkScenario } from '#shared/rules/validate/scenario';
import { describe, expect, test } from 'vitest';
import { Deployment } from '../../src-renderer/muster/deployment.svelte';
import { showOf } from '../../src-renderer/player/show';
import { Muster } from '../../src-renderer/session/muster.svelte';
import { Game, type Setup } from '../command/game';
import { standardRules } from '../support/shipped';
import { dummyAt, scenarioOf } from './scenarios';

describe.each(['individual', 'phased'] as const)('under %s, a hidden unit’s go', (kind) => {
  /** The lurker is called between Blue's two units. */
  const gameOf = (red: Setup['red']) => {
    const ruleset = rulesWithSequence(standardRules(), kind);
    const paces = kind === 'phased' ? [3, 4, 5, 6] : [6, 5, 4, 3];
    ['archers', 'knights', 'spearmen', 'pikemen'].forEach((id, at) => {
      ruleset.unitTypes.find((type) => type.id === id).initiative = paces[at];
    });
    const scenario = { dummies: [], sight: 1 };
    const blue = { a: 'archers C8', b: 'spearmen E8' };
    const game = new Game({ ruleset, blue, red: { c: 'pikemen A1 blank', ...red }, scenario });
    while (game.state.owed) game.take({ type: 'roll', dice: [1] });
    return game;
  };

  test('looks like the next one in view, on the player screen too', () => {
    const [fogged, clear] = [gameOf({ lurker: 'knights I1 hidden' }), gameOf({})];
    for (; fogged.ready !== 'lurker'; fogged.pass()) clear.pass();
    const [one, other] = [fogged, clear].map(({ battle, state }) => ({
      timeline: timelineOf(watchedView(0, state)),
      heading: showOf(battle, [], 'board').heading,
    }));
    expect(one).toEqual(other);
  });

  test('is no stop in a replay', () => {
    const [fogged, clear] = [gameOf({ lurker: 'knights I1 hidden' }), gameOf({})].map((game) => {
      while (game.state.turn === 1) game.pass();
      return game.battle;
    });
    expect(stopsSeenBy(fogged, 0)).toHaveLength(stopsSeenBy(clear, 0).length);
    expect(stopsSeenBy(fogged, 1).length).toBeGreaterThan(stopsSeenBy(clear, 1).length);
  });
});

describe('with a hidden enemy in the zone', () => {
  const zone = ['A7', 'B7', 'C7', 'D7'];
  const withLurker = (at: string) =>
    scenarioOf({
      blue: { us: 'spearmen A7' },
      red: { lurker: `archers ${at} hidden` },
      scenario: {
        dummies: [dummyAt('B7', 0)],
        sides: [
          { name: 'Blue', edge: 'south', zone },
          { name: 'Red', edge: 'north' },
        ],
      },
    });

  test('a person is offered its square, and is set down beside it as play begins', () => {
    const scenario = withLurker('D7');
    const muster = new Muster(scenario, undefined, undefined, scenario);
    const deployment = new Deployment(
      () => muster,
      (side) => side === 0,
    );
    deployment.selected = 'us';
    expect(deployment.choices.moves).toEqual(['B7', 'C7', 'D7']);
    deployment.gesture({ type: 'pick', square: 'D7' });
    const { us, lurker } = startBattle(muster.playable, 1).state.units;
    expect([us.at, lurker.at, lurker.concealed]).toEqual(['C7', 'D7', undefined]);
  });

  test('the computer deploys as if it were elsewhere', () => {
    const layouts = ['C7', 'D7'].map((at) => deploy(withLurker(at), 0, seededChance(1)));
    const [one, other] = layouts.map(({ units, dummies }) => [units[0], dummies]);
    expect(one).toEqual(other);
    expect(layouts.some((layout) => !checkScenario(layout).ok)).toBe(true);
    expect(layouts.every((layout) => checkScenario(makeWay(layout)).ok)).toBe(true);
  });

  test('a dummy makes way too', () => {
    const settled = makeWay({ ...withLurker('D7'), dummies: [dummyAt('D7', 0)] });
    expect([settled.dummies[0].at, settled.units[1].at]).toEqual(['C7', 'D7']);
  });
});

describe('an overrule', () => {
  const recruit = { type: 'addUnit', name: 'late', unitType: 'spearmen', side: 0 };

  test('is refused in the same words whatever is under a blank base', () => {
    const games = [
      new Game({ red: { them: 'knights E2 blank' } }),
      new Game({ scenario: { dummies: [dummyAt('E2')] } }),
    ];
    for (const game of games)
      for (const action of [
        { type: 'amend', unit: 'us', changes: { at: 'E2' } },
        { ...recruit, at: 'E2' },
      ])
        expect(game.why(action)).toBe('Blank base 1 is already on E2.');
  });

  test('is not refused for a hidden unit, but sets the newcomer down beside it', () => {
    const game = new Game({ red: { one: 'knights A1 hidden', two: 'knights I1 hidden' } })
      .take({ type: 'amend', unit: 'us', changes: { at: 'A1' } })
      .take({ ...recruit, at: 'I1' })
      .reopen();
    expect(['us', 'one', 'late', 'two'].map((name) => game.unit(name).at)).toEqual([
      'B1',
      'A1',
      'H1',
      'I1',
    ]);
    expect([game.unit('one').concealed, game.unit('two').concealed]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
