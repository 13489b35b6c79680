import { describe, expect, test } from 'vitest';
import { type Battle, act, startBattle, startUmpiring } from '#shared/battle/history/history';
import type { Action } from '#shared/battle/state/actions';
import { reportOf } from '#shared/present/report/report';
import { reportPage } from '#shared/present/report/web/page';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { unwrap } from '#shared/util/result';
import { expectLegible, printed } from '../print/printing';
import { scenarioNamed } from '../support/shipped';
import { duel } from './duel';

const take = (battle: Battle, action: Action): Battle => unwrap(act(battle, action));

function idleUntil(turn: number, start: Battle): Battle {
  let battle = start;
  while (battle.state.turn < turn) {
    battle = take(battle, battle.state.owed ? { type: 'answer', choice: 1 } : { type: 'pass' });
  }
  return battle;
}

const outline = (battle: Battle) =>
  reportOf(battle).chapters.map(({ title, position }) => [title, position?.kind]);

describe.each([
  ['map', startBattle],
  ['rosters', startUmpiring],
])('in a report that shows its turns by %s', (kind, start) => {
  const scenario = { ...scenarioNamed('mirror'), turnLimit: 20 };
  const rainOnTurnThree = (battle: Battle): Battle =>
    idleUntil(9, take(idleUntil(3, battle), { type: 'note', text: 'Rain' }));

  test.each(SEQUENCE_KINDS)('quiet turns under %s fold together, up to any news', (sequence) => {
    expect(outline(rainOnTurnThree(start(withSequence(scenario, sequence), 1)))).toEqual([
      ['Turns 1 and 2', undefined],
      ['Turn 3', kind],
      ['Turns 4 to 9', undefined],
    ]);
  });

  test('the web page and the PDF give them one sentence', async () => {
    const battle = rainOnTurnThree(start(scenario, 1));
    const page = reportPage(reportOf(battle));
    expect(page).toMatch(
      /Turns 4 to 9 <small>No losses<\/small><\/h2>\s*<p>All was quiet.<\/p>\s*<\/section>/,
    );
    const { text, pages } = await printed('report', { kind: 'battle', battle });
    expect(text).toContain('Turns 4 to 9 No losses All was quiet.');
    expect(page + text).not.toContain('Turn 5');
    expectLegible(pages);
  });
});

test('quiet turns in which a unit faced about end with one map', () => {
  const game = duel().nextTurn().order('Guards', { facing: 'east' }).nextTurn();
  expect(outline(game.battle)).toEqual([['Turns 1 to 3', 'map']]);
});
