import { describe, expect, test } from 'vitest';
import { standingOf } from '#shared/battle/fighting/victory';
import { startBattle, startUmpiring, undo } from '#shared/battle/history/history';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Action } from '#shared/battle/state/actions';
import type { Amendment } from '#shared/battle/state/events';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { LAYOUTS, showOf } from '../../src-renderer/player/show';
import { standardRules } from '../support/shipped';
import { Hosted } from './umpiring';

const SCENARIO = unwrap(
  checkScenario({
    id: 'relief',
    name: 'Relief',
    sides: [
      { name: 'Blue', edge: 'south', commands: [{ id: 'van', name: 'Vanguard' }] },
      { name: 'Red', edge: 'north' },
    ],
    turnLimit: 6,
    firstSide: 0,
    board: { columns: 8, rows: 8 },
    units: [
      { id: 'a', name: 'a', side: 0, at: 'D7', command: 'van' },
      { id: 'late', name: 'Reserve', side: 0, at: 'A8', arrives: 2 },
      { id: 'b', name: 'b', side: 1, at: 'D2' },
    ].map((unit) => ({ ...unit, type: 'spearmen', facing: 'north' })),
    offBoardFire: [{ side: 1, turn: 5, square: 'C3', dice: 4 }],
    ruleset: standardRules(),
  }),
);
const PASS = { type: 'pass' } as const;
const amend = (changes: Amendment, unit = 'late'): Action => ({ type: 'amend', unit, changes });

describe.each([
  ['on the board', startBattle, { at: 'H5' }],
  ['umpired', startUmpiring, {}],
])('%s', (_, start, place: { at?: string }) => {
  const hosted = () => new Hosted(start(SCENARIO, 1));

  test('a reinforcement is brought on early, acts at once, and goes back on Undo', () => {
    const game = hosted()
      .take(amend({ arrives: 1, ...place }))
      .reopen();
    expect(game.unit('Reserve')).toMatchObject({ arrival: null, at: place.at ?? null });
    expect(readyUnits(game.state)).toContain(game.unit('Reserve'));
    expect(undo(game.battle).state).toEqual(hosted().state);
  });

  test('a reinforcement is delayed', () => {
    const game = hosted().take(amend({ arrives: 3 }));
    expect(game.story.at(-1)).toBe('The host set Reserve: due on turn 3.');
    expect(game.take(PASS).take(PASS).reopen().unit('Reserve').arrival?.turn).toBe(3);
    expect(game.take(PASS).take(PASS).unit('Reserve').arrival).toBeNull();
  });

  test('a reinforcement is weakened, which is no loss', () => {
    const game = hosted()
      .take(amend({ sp: 44 }))
      .take(amend({ sp: 3 }));
    expect(standingOf(game.reopen().state, 0)).toMatchObject({ startSp: 10, lostSp: 0 });
  });

  test('an added unit joins a command, and any unit can leave one', () => {
    const recruit = { type: 'addUnit', name: 'New', unitType: 'archers', ...place } as const;
    expect(hosted().why({ ...recruit, side: 1, command: 'van' })).toMatch(/Red has no command/);
    const game = hosted().take({ ...recruit, side: 0, command: 'van' });
    expect(game.story.at(-1)).toMatch(/^The host added New to Blue, under Vanguard/);
    game.take(amend({ command: null }, 'a')).reopen();
    expect([game.unit('New').command, game.unit('a').command]).toEqual(['van', null]);
  });

  test.each<[Action, RegExp]>([
    [amend({ sp: 0 }), /To keep it off, remove it/],
    [amend({ arrives: 1 }), /turn 2 already/],
    [amend({ arrives: 7 }), /ends after turn 6/],
    [amend({ at: 'Z9' }), /off the board|no board/],
    [amend({ arrives: 4 }, 'a'), /has come on already/],
  ])('%j is refused', (action, cause) => {
    const game = hosted().take(amend({ arrives: 5 }));
    expect(game.take(PASS).take(PASS).why(action)).toMatch(cause);
  });

  test.each(SEQUENCE_KINDS)('under %s, the player screen shows no change to a secret', (kind) => {
    const game = new Hosted(start(withSequence(SCENARIO, kind), 1));
    const shown = (latest = game.battle.log.at(-1)?.events ?? []) =>
      LAYOUTS.map((layout) => showOf(game.battle, latest, layout));
    const before = shown([]);
    const secrets: Action[] = [
      ...[1, 2, 3, 4, 5, 6, 7, 8].map((sp) => amend({ sp })),
      amend({ arrives: 4, name: 'Guards', command: 'van' }),
      { type: 'removeUnit', unit: 'late' },
      ...game.state.plots.map((_, index) => ({ type: 'cancelPlot', index }) as const),
    ];
    for (const action of secrets) {
      game.take(action);
      expect(shown()).toEqual(before);
    }
  });

  test('the room sees an early arrival, but not what the host did to it', () => {
    const { battle } = hosted().take(amend({ sp: 3, arrives: 1 }));
    const told = showOf(battle, [], 'rosters').lines.map(({ subject }) => subject);
    expect(told).toContain('Reserve');
    expect(told).not.toContain('The host');
  });
});
