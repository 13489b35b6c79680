import { describe, expect, test } from 'vitest';
import { act, seek } from '#shared/battle/history';
import { parseDocument } from '#shared/files/document';
import { playBattle } from '#shared/opponent/playBattle';
import { random } from '#shared/opponent/random';
import { describeProblem, known, unwrap } from '#shared/result';
import { stagesOf } from '../support/battles';
import { edited, frozenText, openBattle, problemsOf, saveBattle } from '../support/documents';
import { facingOff } from '../support/layouts';
import { scenarioNamed } from '../support/shipped';

describe('saving then opening', () => {
  const stages = stagesOf('river-crossing', 2, 90);

  test('restores a battle exactly, also with a roll owed', () => {
    const sample = stages.filter((_, index) => index % 6 === 0);
    expect(sample.filter(({ state }) => state.owed).length).toBeGreaterThan(2);
    for (const battle of sample) expect(openBattle(saveBattle(battle))).toEqual(battle);
  });

  test('keeps what could be redone, and the dice to come', () => {
    const owing = known(
      stages.findLast(({ state }) => state.rolled.length > 0),
      'a roll owed',
    );
    const undone = seek(stages.at(-1)!, owing.cursor);
    const opened = openBattle(saveBattle(undone));
    expect(opened).toEqual(undone);
    const roll = { type: 'roll', dice: null } as const;
    expect(unwrap(act(opened, roll))).toEqual(unwrap(act(owing, roll)));
  });

  test.each(['first-clash', 'river-crossing', 'mirror'])(
    'restores finished battles of %s',
    (id) => {
      for (const seed of [1, 2]) {
        const players = [random, random] as const;
        const { battle } = playBattle({
          scenario: scenarioNamed(id),
          seed,
          players,
          keepLog: true,
        });
        expect(openBattle(saveBattle(known(battle, 'a log')))).toEqual(battle);
      }
    },
  );

  test('restores a battle before and after a reinforcement arrives', () => {
    const scenario = scenarioNamed('mirror');
    scenario.units[0]!.arrives = 2;
    const { battle } = playBattle({ scenario, seed: 1, players: [random, random], keepLog: true });
    const early = seek(known(battle, 'a log'), 1);
    expect(openBattle(saveBattle(early))).toEqual(early);
  });

  test('accepts a unit on ground that a change of rules has closed', () => {
    const game = facingOff('spearmen D6', 'spearmen D1', { terrain: { marsh: 'D6' } });
    const ruleset = structuredClone(game.state.ruleset);
    ruleset.terrain.find(({ id }) => id === 'marsh')!.movement = 'closed';
    const { battle } = game.take({ type: 'changeRules', ruleset });
    expect(openBattle(saveBattle(battle))).toEqual(battle);
  });
});

function refusal(name: string, edits: Record<string, unknown>): string {
  const text = JSON.stringify(edited(JSON.parse(frozenText(name)), edits));
  return problemsOf(parseDocument(text)).map(describeProblem).join('\n');
}

describe('a saved state is refused', () => {
  const RIFLES = 'state.units.blue-rifles';

  test.each<[string, Record<string, unknown>, RegExp]>([
    [
      'with two units on a square',
      { [`${RIFLES}.at`]: 'D8' },
      /unit "Rifles", at: .* already on D8/,
    ],
    ['with a unit off the board', { [`${RIFLES}.at`]: 'Z8' }, /off the board/],
    ['with a dead unit on the board', { [`${RIFLES}.sp`]: 0 }, /until it has no SP/],
    ['with more SP than at the start', { [`${RIFLES}.sp`]: 7 }, /more SP than the 6/],
    ['with an unknown type', { [`${RIFLES}.type`]: 'tank' }, /no unit type/],
    ['with an unknown marker', { [`${RIFLES}.markers`]: ['shaken'] }, /no marker/],
    ['with a unit under another’s id', { [`${RIFLES}.id`]: 'x' }, /must match/],
    ['with a plot from no gun', { 'state.plots.0.source.unit': 'x' }, /gun that plotted/],
    ['with nobody to act', { 'state.acting': null }, /nobody’s go/],
    ['past the turn limit', { 'state.turn': 13 }, /ends after turn 12/],
    ['with a generator that is stuck', { 'state.generator': [0, 0, 0, 0] }, /All zeros/],
    ['with broken rules', { 'state.ruleset.combat.melee': 'x' }, /no table/],
  ])('%s', (_fault, edits, message) => {
    expect(refusal('battle', edits)).toMatch(message);
  });

  test.each<[Record<string, unknown>, RegExp]>([
    [{ 'state.agenda': [] }, /only while a roll is owed/],
    [{ 'state.rolled.0.dice.0': 7 }, /d6 cannot show/],
    [{ 'state.agenda.0.orders.0.deed.target': 'x' }, /cannot be carried out/],
  ])('with a roll owed and %j', (edits, message) => {
    expect(refusal('battle-roll-owed', edits)).toMatch(message);
  });
});

describe('a saved log is refused', () => {
  const replace = (path: unknown[], value: unknown): unknown[] => [{ op: 'replace', path, value }];
  const rifles = ['units', 'blue-rifles'];

  test.each<[string, Record<string, unknown>, RegExp]>([
    ['with its cursor past the end', { cursor: 99 }, /entry 99, but the log has 9 entries/],
    ['with its cursor in the wrong place', { cursor: 3 }, /log entry \d/],
    ['with a misshapen entry', { 'log.2.events.0.type': 'danced' }, /log entry 3, event 1, type/],
    [
      'with an event about no unit',
      { 'log.2.events.0.unit': 'x' },
      /log entry 3, events: .*no unit/,
    ],
    ['with an entry wrongly unfinished', { 'log.2.unfinished': true }, /log entry 3, unfinished/],
    ['if an undo does not fit', { 'log.1.inversePatches': replace(['a', 'b'], 1) }, /do not fit/],
    ['if a redo overshoots a list', { 'log.8.patches': replace(['plots', 1e9], {}) }, /do not fit/],
    ['if a redo breaks a field', { 'log.8.patches': replace(['turn'], 'x') }, /be a number/],
    ['if it stacks units', { 'log.8.patches': replace([...rifles, 'at'], 'D8') }, /already on D8/],
    ['if undo and redo disagree', { 'log.2.patches': [] }, /log entry 3, patches: Undo and redo/],
  ])('%s', (_fault, edits, message) => {
    expect(refusal('battle', edits)).toMatch(message);
  });

  test.each([['__proto__'], ['constructor', 'prototype']])('if a patch goes by %s', (...path) => {
    const patches = [{ op: 'add', path: [...path, 'polluted'], value: true }];
    expect(refusal('battle', { 'log.8.patches': patches })).toMatch(/may not go by that name/);
    expect({}).not.toHaveProperty('polluted');
  });
});
