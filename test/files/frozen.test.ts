import { describe, expect, test } from 'vitest';
import { act, redo, seek } from '#shared/battle/history/history';
import { stateSchema } from '#shared/battle/state/state';
import { parseDocument } from '#shared/files/document';
import { type Migration, migrate } from '#shared/files/migrations';
import { ok, unwrap } from '#shared/util/result';
import { frozenText, openBattle, saveBattle } from '../support/documents';

// The files in test/frozen stand for those that users have saved. They are never edited.
describe('version 1', () => {
  test.each(['ruleset', 'scenario'])(
    'a %s opens with every field that it was saved with',
    (name) => {
      const { kind, version, ...fields } = JSON.parse(frozenText(name));
      expect(unwrap(parseDocument(frozenText(name)))).toMatchObject({
        document: { kind, [kind]: fields },
        version,
        warnings: [],
      });
    },
  );

  test('a battle opens, undoes to its start and redoes past where it was saved', () => {
    const battle = openBattle(frozenText('battle'));
    expect(battle.state).toMatchObject(JSON.parse(frozenText('battle')).state);
    expect(seek(battle, 1).state).toMatchObject({
      turn: 1,
      plots: [],
      units: { 'blue-1st-foot': { at: 'E8', sp: 6 } },
      ruleset: { victory: { breakPercent: 50 } },
    });
    expect(redo(battle).state).toMatchObject({ turn: 2, acting: 1 });
  });

  test('every state in its log has the fields that have gained defaults since', () => {
    const battle = openBattle(frozenText('battle'));
    for (let cursor = 0; cursor <= battle.log.length; cursor++) {
      const { state } = seek(battle, cursor);
      expect(state).toEqual(stateSchema.parse(state));
    }
    expect(openBattle(saveBattle(battle))).toEqual(battle);
  });

  test('a battle with a roll owed carries on to the result of the worked example', () => {
    const battle = openBattle(frozenText('battle-roll-owed'));
    expect(battle.state.owed).toMatchObject({ who: 'Archers', purpose: 'defence', count: 4 });
    const given = [
      [4, 4, 4],
      [6, 5, 4, 2, 2],
    ];
    const { state } = unwrap(
      act(battle, { type: 'roll', dice: [6, 3, 1, 1] }, { given, then: 'table' }),
    );
    expect(state.units).toMatchObject({
      'blue-spearmen': { at: 'D5' },
      'red-archers': { markers: ['disordered'] },
    });
  });
});

describe('migrations', () => {
  const stamp = (mark: string) => (fields: Record<string, unknown>) => ({
    ...fields,
    steps: `${fields.steps ?? ''}${mark}`,
  });
  const migrations = [2, 3].map((to): Migration => ({
    ruleset: stamp(`r${to}`),
    scenario: (body) => ok(stamp(`c${to}`)(body)),
    battle: (body) => ok(stamp(`b${to}`)(body)),
  }));
  const ruleset = { tables: [] };

  test('run in order from the file’s version, on embedded rules too', () => {
    expect(migrate('scenario', { ruleset }, 1, migrations)).toMatchObject({
      value: { steps: 'c2c3', ruleset: { steps: 'r2r3' } },
    });
    expect(migrate('ruleset', {}, 2, migrations)).toEqual(ok({ steps: 'r3' }));
    expect(migrate('ruleset', {}, 3, migrations)).toEqual(ok({}));
  });

  test('reach the rules inside a battle’s log, and pass over what is misshapen', () => {
    const holders = { action: { ruleset }, events: [{ ruleset }] };
    const stamped = { ruleset: { ...ruleset, steps: 'r3' } };
    expect(migrate('battle', { opening: { ruleset }, log: [holders, 7] }, 2, migrations)).toEqual(
      ok({ steps: 'b3', opening: stamped, log: [{ action: stamped, events: [stamped] }, 7] }),
    );
  });
});
