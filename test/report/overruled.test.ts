import { expect, test } from 'vitest';
import { act, startUmpiring } from '#shared/battle/history/history';
import { lastTake } from '#shared/battle/history/retake';
import type { Action } from '#shared/battle/state/actions';
import { reportOf } from '#shared/present/report/report';
import { reportPage } from '#shared/present/report/web/page';
import type { Scenario } from '#shared/rules/schema/scenario';
import { assertDefined, unwrap } from '#shared/util/result';
import { expectLegible, printed } from '../print/printing';
import { scenarioNamed } from '../support/shipped';
import { type Skirmish, rollsOf } from '../support/skirmish';
import { HIT, MISS, duel } from './duel';

/** Blue's two units are its Left wing. Red's Reserve is due on turn 3, the last. */
function battleWithReserve(): Skirmish {
  const unit = (id: string, side: 0 | 1, at: string): Scenario['units'][number] => ({
    ...{ id, name: id, type: 'line-infantry', side, at },
    facing: side ? 'south' : 'north',
    command: side ? null : 'left',
    arrives: id === 'Reserve' ? 3 : null,
  });
  const blue = { Guards: 'B6', Rifles: 'E6' };
  const red = { Militia: 'B4', Jaegers: 'E4', Reserve: 'H1' };
  const army = { briefing: '', surprised: false, zone: [], commands: [] };
  const commands = [{ id: 'left', name: 'Left wing', briefing: '' }];
  return duel({
    scenario: {
      turnLimit: 3,
      sides: [
        { ...army, name: 'Blue', edge: 'south', commands },
        { ...army, name: 'Red', edge: 'north' },
      ],
      objectives: [
        { name: 'The mill', square: 'E7', points: 3, holder: null },
        { name: 'The ford', square: 'A1', points: 2, holder: 1 },
        { name: 'The copse', square: 'H8', points: 1, holder: null },
      ],
      units: [blue, red].flatMap((units, side) =>
        Object.entries(units).map(([id, at]) => unit(id, side ? 1 : 0, at)),
      ),
    },
  });
}

/** The words of the web page, and of the PDF. */
async function bothForms({ battle }: Pick<Skirmish, 'battle'>): Promise<string[]> {
  const page = reportPage(reportOf(battle)).replace(/<(svg|style)[^]*?<\/\1>|<[^>]*>/g, ' ');
  const { text, pages } = await printed('report', { kind: 'battle', battle });
  expectLegible(pages);
  return [page.replace(/\s+/g, ' '), text];
}

const remove = (unit: string): Action => ({ type: 'removeUnit', unit });

test('a finished report accounts for added, removed and absent units, and gives the score', async () => {
  const game = battleWithReserve()
    .take({ type: 'addUnit', name: 'Sailors', side: 0, unitType: 'line-infantry', at: 'A8' })
    .order('Rifles', { to: 'E7' })
    .order('Guards', { shoot: 'Militia' }, HIT)
    .take(remove('Militia'))
    .take({ type: 'amend', unit: 'Jaegers', changes: { sp: 0 } });
  expect(reportOf(game.battle).chapters[0].cost).toBe('Red lost 8 SP');
  for (const text of await bothForms(game)) {
    expect(text).toMatch(/Left wing .*Rifles 6 of 6.* No command (3 )?Sailors/);
    expect(text).toMatch(/Militia 4 of 6 (SP )?Taken out on turn 1/);
    expect(text).toMatch(/Jaegers 0 of 6 (SP )?Lost on turn 1/);
    expect(text).toMatch(/Reserve 6 of 6 (SP )?Never arrived \(due on turn 3\)/);
    expect(text).toContain('Lost 8 SP; its break point is 6. The 2 lost by units that the host');
    expect(text).toContain('Objective points: Blue 3, Red 2.');
    expect(text).toMatch(/The mill (E7 )?3 Blue The ford (A1 )?2 Red The copse/);
  }
});

test('a turn’s losses stand when the host gives the strength back', () => {
  const game = duel()
    .order('Guards', { shoot: 'Militia' }, HIT)
    .take({ type: 'amend', unit: 'Militia', changes: { sp: 5 } })
    .nextTurn()
    .take({ type: 'amend', unit: 'Militia', changes: { sp: 6 } });
  expect(reportOf(game.battle).chapters.map(({ cost }) => cost)).toEqual([
    'Red lost 2 SP and regained 1',
    'Red regained 1 SP',
  ]);
});

test('a mistyped strength that is put right is no loss', () => {
  const game = duel();
  for (const sp of [66, 6]) game.take({ type: 'amend', unit: 'Militia', changes: { sp } });
  expect(reportOf(game.battle).chapters[0].cost).toBe('No losses');
});

test('an unfinished report is the same whether or not later off-board fire was cancelled', () => {
  const offBoardFire = [{ side: 1 as const, turn: 4, square: 'H1', dice: 7 }];
  const planned = startUmpiring({ ...scenarioNamed('first-clash'), offBoardFire }, 1);
  const cancelled = unwrap(act(planned, { type: 'cancelPlot', index: 0 }));
  expect(reportPage(reportOf(cancelled))).toBe(reportPage(reportOf(planned)));
});

test('a reinforcement, removed or not, is told of only once the battle is over', async () => {
  const game = battleWithReserve();
  const waiting = await bothForms(game);
  const removed = await bothForms(game.take(remove('Reserve')));
  for (const text of [...waiting, ...removed]) expect(text).not.toMatch(/Reserve|took/);
  for (const text of await bothForms(game.nextTurn().nextTurn().nextTurn())) {
    expect(text).toMatch(/Reserve 6 of 6 (SP )?Taken out before it arrived/);
  }
});

test('nothing that a changed result took back is told', async () => {
  const game = duel()
    .order('Guards', { shoot: 'Militia' }, HIT)
    .order('Rifles', { to: 'E7' })
    .take({ type: 'note', text: 'Void.' })
    .take(remove('Jaegers'))
    .nextTurn();
  const { entry } = assertDefined(lastTake(game.battle), 'a combat');
  const again = { given: rollsOf(MISS), then: 'table' } as const;
  const battle = unwrap(act(game.battle, { type: 'retake', entry, blow: null }, again));
  expect(reportOf(battle).chapters).toMatchObject([
    { cost: 'No losses', paragraphs: ['Nothing came of 1 attack.'], traces: [{ kind: 'fire' }] },
  ]);
  for (const text of await bothForms({ battle })) {
    expect(text).not.toMatch(/moved Rifles|Void|Taken out|lost 2|Turn 2/);
  }
});
