import { checkScenarioDraft } from '#shared/edit/scenario/draft';
import { enlisted, rosterRows } from '#shared/edit/scenario/roster';
import { shippedScenarios } from '#shared/files/shipped';
import { exportRoster } from '#shared/import/export/roster';
import { EXPORT_FORMATS } from '#shared/import/export/table';
import { facingIn } from '#shared/import/roster/cells';
import { importRoster } from '#shared/import/roster/import';
import { SIDES } from '#shared/rules/schema/side';
import { unwrap } from '#shared/util/result';
import { strFromU8 } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { blank, withUnits } from '../scenario/drafts';
import { CONTEXT, read } from './read';

const LIST =
  'Qty,Unit,SP,Move,Melee,Shooting,Morale,Command\n3,Łanowa,4,2,6,5,4,Left\n1,Knights,9,3,8,0,4,';
const AWKWARD = [
  '=SUM(A1)',
  '+1 "Guards"',
  '@home;=1',
  '-a|b *c*',
  'Total',
  'Unit',
  '4 x Ωμέγα',
  '12',
];

describe('an imported list', () => {
  test('becomes unit types, commands and units that can be played', async () => {
    const draft = unwrap(enlisted(withUnits(blank(), { side: 1 }), 0, await read(LIST)));
    const { units, sides, ruleset } = unwrap(checkScenarioDraft(draft));
    expect(units.slice(1).map(({ name }) => name)).toEqual([
      'Łanowa 1',
      'Łanowa 2',
      'Łanowa 3',
      'Knights',
    ]);
    expect(sides[0].commands).toMatchObject([{ id: units[1]?.command, name: 'Left' }]);
    expect(ruleset.unitTypes.slice(0, -2)).toEqual(CONTEXT.ruleset.unitTypes);
    expect(ruleset.unitTypes.slice(-2)).toMatchObject([
      { name: 'Łanowa', sp: 4 },
      { name: 'Knights 2', sp: 9 },
    ]);
  });

  test('adds no type twice, and replaces only its own side', async () => {
    const { rows } = await read(LIST);
    const once = unwrap(enlisted(withUnits(blank(), { side: 1 }), 0, { rows }));
    expect(unwrap(enlisted(once, 0, { rows }, true))).toEqual(once);
  });
});

describe.each(EXPORT_FORMATS)('exported as %s', (format) => {
  test.each(shippedScenarios())('the armies of $id import back equal', async (scenario) => {
    const { ruleset } = scenario;
    for (const side of SIDES) {
      const rows = rosterRows(scenario, side);
      const bytes = exportRoster(scenario.sides[side].name, rows, ruleset, format);
      const back = unwrap(await importRoster(bytes, { ...CONTEXT, ruleset }));
      expect(back).toMatchObject({ rows, warnings: [] });
      expect(rosterRows(unwrap(enlisted(scenario, side, back, true)), side)).toEqual(rows);
    }
  });

  test('types that the rules lack, and awkward names, import back equal', async () => {
    const listed = unwrap(enlisted(blank(), 0, await read(LIST)));
    const draft = withUnits(listed, ...AWKWARD.map((name) => ({ name, arrives: 3 })));
    const rows = rosterRows(draft, 0);
    const back = await read(exportRoster('Move', rows, draft.ruleset, format));
    expect(rows[0]).toMatchObject({ name: 'Łanowa', count: 3 });
    expect(back.rows).toEqual(rows);
  });
});

test('no cell of an exported CSV can run as a formula, however it is split', async () => {
  const draft = withUnits(blank(), ...AWKWARD.map((name) => ({ name })));
  const text = strFromU8(exportRoster('=Army', rosterRows(draft, 0), draft.ruleset, 'csv'));
  const cells = Papa.parse<string[]>(text)
    .data.flat()
    .flatMap((cell) => cell.split(';'));
  expect(cells).toContain("'=SUM(A1)");
  expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
});

test('a facing is read in full or by its initials, however it is spelt', () => {
  const read = ['S', 'North-East', 'south west', 'northWest', 'se', 'up'].map(facingIn);
  expect(read).toEqual(['south', 'northEast', 'southWest', 'northWest', 'southEast', undefined]);
});
