import { exportRoster } from '#shared/import/export/roster';
import { EXPORT_FORMATS } from '#shared/import/export/table';
import { importRoster } from '#shared/import/roster/import';
import { describeProblem, unwrap } from '#shared/util/result';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { rulesWith } from '../procedures/rules';
import { sandtableJson } from '../support/commandLine';
import { problemsOf } from '../support/documents';
import { CONTEXT } from './read';

const ruleset = rulesWith({ stats: [{ id: 'pace', name: 'Move', default: 1 }] });
const reading = (list: string | Uint8Array) => importRoster(list, { ...CONTEXT, ruleset });
const LIST =
  'Unit,To hit,SAVE,stamina,Factor,Move,Move (pace)\nGuards,3+,4+,5,"0,5",3,−2\nArchers,,-,3,1,2,1';

test('a heading that names a stat is read as that stat, and a default is left to the rules', async () => {
  const [guards, archers] = unwrap(await reading(LIST)).rows.map(({ type }) => type);
  expect(guards).toMatchObject({ move: 3, sp: 6, morale: 4 });
  expect(guards.stats).toEqual({ 'to-hit': 3, stamina: 5, factor: 0.5, pace: -2 });
  expect(archers).toEqual(ruleset.unitTypes.find(({ id }) => id === 'archers'));
});

test('a list may have no values but stats, and a bad one is refused by its place', async () => {
  expect(
    problemsOf(await reading('Unit,Grit,Quality\nGuards,2,elite')).map(describeProblem),
  ).toEqual(['row 2, Quality: "elite" should be a number of up to four figures, such as 4 or 4+.']);
});

test.each(EXPORT_FORMATS)('stats come back from %s', async (format) => {
  const { rows } = unwrap(await reading(LIST));
  const again = unwrap(await reading(exportRoster('Blue', rows, ruleset, format)));
  expect([again.rows, again.warnings]).toEqual([rows, []]);
});

test('the roster command reads them under --rules', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-roster-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, rules] = [join(folder, 'army.csv'), join(folder, 'club.sandtable')];
  writeFileSync(file, 'Qty,Unit,Armour\n2,Knights,6');
  writeFileSync(rules, JSON.stringify({ kind: 'ruleset', version: 2, ...ruleset }));
  const options = ['--rules', rules, '--columns', 'qty,unit,grit'];
  const { units } = await sandtableJson('roster', file, ...options);
  expect(units).toMatchObject([{ count: 2, melee: 8, stats: { grit: 6, save: 4 } }]);
});
