import { describe, expect, test } from 'vitest';
import { act, seek } from '#shared/battle/history/history';
import { parseDocument } from '#shared/files/document';
import { random } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { assertDefined, describeProblem, unwrap } from '#shared/util/result';
import { stagesOf } from '../support/battles';
import { edited, frozenText, openBattle, problemsOf, saveBattle } from '../support/documents';
import { facingOff } from '../support/layouts';
import { scenarioNamed } from '../support/shipped';
import { sweepSeeds } from '../support/sweep';

describe('saving then opening', () => {
  const stages = stagesOf('river-crossing', 2, 90);

  test('restores a battle exactly, also with a roll owed', () => {
    const sample = stages.filter((_, index) => index % 6 === 0);
    expect(sample.filter(({ state }) => state.owed).length).toBeGreaterThan(2);
    for (const battle of sample) expect(openBattle(saveBattle(battle))).toEqual(battle);
  });

  test('keeps what could be redone, and the dice to come', () => {
    const owing = assertDefined(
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
      for (const seed of sweepSeeds(1)) {
        const players = [random, random] as const;
        const { battle } = playBattle({
          scenario: scenarioNamed(id),
          seed,
          players,
          keepLog: true,
        });
        expect(openBattle(saveBattle(assertDefined(battle, 'a log')))).toEqual(battle);
      }
    },
  );

  test('restores a battle before and after a reinforcement arrives', () => {
    const scenario = scenarioNamed('mirror');
    scenario.units[0]!.arrives = 2;
    const { battle } = playBattle({ scenario, seed: 1, players: [random, random], keepLog: true });
    const early = seek(assertDefined(battle, 'a log'), 1);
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

function refusalOf(text: string, edits: Record<string, unknown>): string {
  const damaged = JSON.stringify(edited(JSON.parse(text), edits));
  return problemsOf(parseDocument(damaged)).map(describeProblem).join('\n');
}

/** Of a frozen battle, once it has been saved again in today's format. */
function refusal(name: string, edits: Record<string, unknown>): string {
  return refusalOf(saveBattle(openBattle(frozenText(name))), edits);
}

describe('an opening state is refused', () => {
  const RIFLES = 'opening.units.blue-rifles';
  const gun = { kind: 'gun', unit: 'x', at: 'A1', facing: 'north' };

  test.each<[string, Record<string, unknown>, RegExp]>([
    [
      'with two units on a square',
      { [`${RIFLES}.at`]: 'E8' },
      /unit "Rifles", at: .* already on E8/,
    ],
    ['with a unit off the board', { [`${RIFLES}.at`]: 'Z8' }, /off the board/],
    ['with a dead unit on the board', { [`${RIFLES}.sp`]: 0 }, /until it has no SP/],
    ['with more SP than at the start', { [`${RIFLES}.sp`]: 7 }, /more SP than the 6/],
    ['with an unknown type', { [`${RIFLES}.type`]: 'tank' }, /no unit type/],
    ['with an unknown marker', { [`${RIFLES}.markers`]: ['shaken'] }, /no marker/],
    ['with a unit under another’s id', { [`${RIFLES}.id`]: 'x' }, /must match/],
    [
      'with a plot from no gun',
      { 'opening.plots': [{ side: 0, turn: 2, square: 'A1', source: gun }] },
      /gun that plotted/,
    ],
    ['with nobody to act', { 'opening.turn': 1 }, /nobody’s go/],
    ['past the turn limit', { 'opening.turn': 13 }, /ends after turn 12/],
    ['with a generator that is stuck', { 'opening.generator': [0, 0, 0, 0] }, /All zeros/],
    ['with broken rules', { 'opening.ruleset.combat.melee': 'x' }, /no table/],
  ])('%s', (_fault, edits, message) => {
    expect(refusal('battle', edits)).toMatch(message);
  });
});

describe('a saved log is refused', () => {
  const unit = 'blue-rifles';
  const move = { type: 'moved', unit, cause: 'order', from: 'A1', path: ['D8'], facing: 'north' };
  const wound = { type: 'wounded', unit, member: 'x', name: 'X', hp: 1, down: false };

  test.each<[string, Record<string, unknown>, RegExp]>([
    ['with its cursor past the end', { cursor: 99 }, /entry 99, but the log has 9 entries/],
    ['with a misshapen entry', { 'log.2.events.0.type': 'danced' }, /log entry 3, event 1, type/],
    [
      'with an event about no unit',
      { 'log.2.events.0.unit': 'x' },
      /log entry 3, events: .*no unit/,
    ],
    [
      'if an event does not fit',
      { 'log.8.events': [wound] },
      /log entry 9, events: They do not fit/,
    ],
    ['if it stacks units', { 'log.8.events': [move] }, /already on D8/],
    [
      'if a unit loses too much',
      { 'log.8.events': [{ type: 'spLost', unit, sp: 99 }] },
      /more SP than it had/,
    ],
    [
      'if it takes again what has yet to come',
      { 'log.2.action': { type: 'retake', entry: 5, blow: null } },
      /yet to come/,
    ],
  ])('%s', (_fault, edits, message) => {
    expect(refusal('battle', edits)).toMatch(message);
  });

  test.each<[Record<string, unknown>, RegExp]>([
    [{ 'log.1.pending.work.agenda': [] }, /only while a roll is owed/],
    [{ 'log.2.rolls.0.dice.0': 7 }, /d6 cannot show/],
    [{ 'log.1.pending.work.agenda.0.orders.0.deed.target': 'x' }, /no unit with the id "x"/],
  ])('with a roll owed and %j', (edits, message) => {
    expect(refusal('battle-roll-owed', edits)).toMatch(message);
  });
});

describe('a version 1 battle is refused', () => {
  const replace = (path: unknown[], value: unknown): unknown[] => [{ op: 'replace', path, value }];

  test.each<[string, Record<string, unknown>, RegExp]>([
    ['with its cursor in the wrong place', { cursor: 3 }, /log entry \d|cursor/],
    [
      'if an undo does not fit',
      { 'log.1.inversePatches': replace(['a', 'b'], 1) },
      /entry 2: .*do not fit/,
    ],
    ['if its state is misshapen', { 'state.turn': 'x' }, /state, turn: .*be a number/],
    ['if its state is not what its log leads to', { 'state.acting': null }, /state: .*log/],
    ['if it has lost patches', { 'log.2.patches': [] }, /state: .*log/],
  ])('%s', (_fault, edits, message) => {
    expect(refusalOf(frozenText('battle'), edits)).toMatch(message);
  });

  test.each([['__proto__'], ['constructor', 'prototype']])('if a patch goes by %s', (...path) => {
    const patches = [{ op: 'add', path: [...path, 'polluted'], value: true }];
    expect(refusalOf(frozenText('battle'), { 'log.8.patches': patches })).toMatch(/do not fit/);
    expect({}).not.toHaveProperty('polluted');
  });
});
