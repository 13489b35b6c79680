import { readFileSync, writeFileSync } from 'node:fs';
import { act, seek } from '../../src-shared/battle/history/history';
import { makeDocument, parseDocument } from '../../src-shared/files/document';
import { assertDefined } from '../../src-shared/util/result';
import { expect, test } from '../e2e/support';
import { battleScreen } from '../e2e/support/battle';
import { played, shoot } from './shoot';

/** Two veterans' battle, handed to a person as Blue is about to make its third attack of a turn. */
function midBattle(path: string, turn: number) {
  const read = parseDocument(readFileSync(path));
  if (!read.ok || read.value.document.kind !== 'battle') throw new Error('Not a battle');
  const { battle } = read.value.document;
  const attacks = battle.log.flatMap(({ action }, cursor) => {
    if (action.type !== 'order') return [];
    const { unit, to, deed } = action.order;
    const before = seek(battle, cursor);
    const { units, acting } = before.state;
    if (before.state.turn !== turn || acting !== 0 || !deed || !('target' in deed)) return [];
    return [{ before, squares: [units[unit]?.at, to, units[deed.target]?.at] }];
  });
  const { before, squares } = assertDefined(attacks[2], 'a third attack');
  const handed = act(before, { type: 'seat', side: 0, seat: null });
  const text = handed.ok ? makeDocument({ kind: 'battle', battle: handed.value }) : handed;
  if (!text.ok) throw new Error(text.problems[0]?.message);
  writeFileSync(path, text.value);
  return squares.filter((square) => typeof square === 'string');
}

test('battle', async ({ app }) => {
  const { click, square, odds } = battleScreen(app.page);
  const path = played(app, 'river-crossing', '--seed', '6');
  const squares = midBattle(path, 3);
  await app.openFile(path);
  await click(...squares.slice(0, -1));
  await square(squares.at(-1) ?? '').hover();
  await expect(odds).toContainText('%');
  await shoot(app.page, 'battle');
});

test('muster', async ({ app }) => {
  await battleScreen(app.page)
    .button(/River crossing/)
    .click();
  await shoot(app.page, 'muster');
});
