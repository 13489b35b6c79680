import { expect, test } from 'vitest';
import { emptyTable } from '#shared/battle/engine/setUp';
import { startUmpiring } from '#shared/battle/history/history';
import { type LookupTable, lookupTableSchema } from '#shared/combat/lookup/table';
import { shippedRulesets } from '#shared/files/shipped';
import type { PrintKind, PrintOptions } from '#shared/print/job';
import { boxesWidth } from '#shared/print/layout/boxes';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { withSequence } from '#shared/rules/schema/sequence';
import { byId } from '#shared/util/lists';
import { assertDefined } from '#shared/util/result';
import { STANDARD, byOneRoll, partyOf } from '../support/parties';
import { scenarioNamed, standardRules } from '../support/shipped';
import { type Layout, Skirmish } from '../support/skirmish';
import { expectLegible, printed } from './printing';
import { readDrawing } from './readPdf';

// Where it can, each test plays the rule as well as reading it off the sheet.

const DISORDER = [{ kind: 'marker', marker: 'disordered' }];

function lookup(cells: string[], more: object = {}): LookupTable {
  return lookupTableSchema.parse({
    ...{ id: 'shock', name: 'Shock', mechanic: 'lookup', dice: '1d6', columns: ['Result'] },
    rows: cells.map((cell, at) => ({ from: at + 1, to: at + 1, cells: [cell] })),
    legend: [
      { code: 'D', defender: DISORDER },
      { code: 'R', defender: [{ kind: 'retire' }] },
      { code: 'AE', attacker: [{ kind: 'eliminate' }] },
    ],
    ...more,
  });
}

function meleeOn(table: LookupTable): (ruleset: Ruleset) => void {
  return (ruleset) => {
    ruleset.tables.push(table);
    ruleset.combat.melee = table.id;
  };
}

function faceOff(layout: Partial<Layout>): Skirmish {
  return new Skirmish({ blue: { a: 'knights D5' }, red: { b: 'spearmen D4' }, ...layout });
}

async function sheet(
  { battle }: Pick<Skirmish, 'battle'>,
  options: Partial<PrintOptions>,
  kind: PrintKind = 'reference',
): Promise<string> {
  const { text, pages } = await printed(kind, { kind: 'battle', battle }, options);
  expectLegible(pages);
  return text;
}

test('the key gives each half of a pair to its own side, and explains every other cell', async () => {
  const rules = meleeOn(lookup(['D/2R', 'AE', '3', 'D1', 'Recoils', 'Zz']));
  const game = faceOff({ rules, red: { b: 'knights D4' } }).order('a', { melee: 'b' }, '1');
  expect([game.look('a'), game.look('b')]).toEqual(['D5 north 6sp disordered', 'D3 south 4sp']);
  const text = await sheet(game, { sections: ['tables'] });
  expect(text).toContain('A pair reads attacker/defender, and each half falls on its own side.');
  expect(text).toContain('is SP lost. D Disordered. R Retire.');
  expect(text).not.toContain('D defender');
  expect(text).toContain(
    'A number alone is the SP that the defender loses. Alone in a cell: AE attacker Eliminated. D1 defender 1 SP + Disordered. Recoils defender Retire. Zz no effect.',
  );
});

test('codes for the fall of shot have a key, and a table of words has none', async () => {
  const alone = async (table: LookupTable): Promise<string> =>
    (await printed('reference', { kind: 'table', table, rules: standardRules() })).text;
  const legend = [{ code: 'S', shot: 'short' }];
  expect(await alone(lookup(['S', 'Hit'], { legend }))).toContain('S short. Hit on target.');
  expect(await alone(lookup(['Rain', 'Fog/mist'], { legend: [] }))).not.toMatch(/effect|pair/);
});

test('where melee tables are mixed, the attacker’s decides who strikes back', async () => {
  const rules = (ruleset: Ruleset): void => {
    meleeOn(lookup(['-']))(ruleset);
    byId(ruleset.unitTypes, 'knights').tables.melee = 'melee';
  };
  const game = faceOff({ rules });
  expect(game.pools('a', { melee: 'b' })).toEqual([9, 4, 1]);
  expect(game.pass().pools('b', { melee: 'a' })).toEqual([1]);
  const text = await sheet(game, { sections: ['combat', 'attacks'] });
  expect(text).toContain('Use the Shock table, unless the unit has its own.');
  expect(text).toContain(
    'If the attacker rolls on Shock, that one roll settles it for both sides. Otherwise a defender with any Melee strikes back, on its own table.',
  );
});

test.each([
  [['≤49%', '50-99%', '100-149%', '150-199%', '200%+'], '150-199%', 'equal values are 100%'],
  [['-2/-1', '0/0', '+1/+2', '+3/+4', '+5/+6'], '+3/+4', 'Take the target’s Morale from'],
  [['Dry', 'Wet', 'Snow'], 'Dry', 'Use the first'],
])('the example on columns %j fights where play does', async (columns, column, rule) => {
  const rows = [{ from: 1, to: 6, cells: columns.map(() => 'D') }];
  const game = faceOff({
    rules(ruleset) {
      meleeOn(lookup([], { columns, rows }))(ruleset);
      byId(ruleset.unitTypes, 'spearmen').morale = 5;
    },
  }).order('a', { melee: 'b' }, '3');
  expect(game.events('struck')[0].working).toMatchObject({ column });
  const text = await sheet(game, { sections: ['combat'] });
  expect(text).toContain(rule);
  expect(text).toContain(`column ${column}`);
});

test('heights are given in figures, and the map and board say which hill is which', async () => {
  const game = faceOff({
    terrain: { hill: 'D4 E4', crag: 'D5' },
    rules: ({ terrain }) =>
      terrain.push({ ...byId(terrain, 'hill'), id: 'crag', name: 'Crag', height: 2 }),
  });
  const level = faceOff({ terrain: { hill: 'D4 D5' } });
  expect(game.pools('a', { melee: 'b' })[0]).toBe(level.pools('a', { melee: 'b' })[0] + 1);
  expect(await sheet(game, { sections: ['movement'] })).toMatch(
    /Hill – Blocks sight; height 1 Crag – Blocks sight; height 2 Other ground has height 0/,
  );
  expect(await sheet(game, {}, 'map')).toContain('Crag, drawn like Hill, is on D5.');
  const board = await sheet(game, {}, 'board');
  expect(board).toContain('Crag, drawn like Hill, is on D5.');
  expect(board.match(/\w+ Crag\b(?!,)/g)).toEqual(['D5 Crag']);
});

test('a certain loss stays on one line of the odds', async () => {
  const columns = ['100-149%', '150-199%'];
  const rows = [{ from: 1, to: 6, cells: ['1', '2'] }];
  const game = faceOff({ rules: meleeOn(lookup([], { columns, rows })) });
  expect(await sheet(game, { sections: ['odds'] })).toMatch(/150-199%( 100 ?\/100){5}/);
});

test('a unit with Move 0 is said to be blocked, where there is one', async () => {
  const effects = { sections: ['effects'] } as const;
  const fort = faceOff({ rules: ({ unitTypes }) => (byId(unitTypes, 'spearmen').move = 0) });
  expect(await sheet(fort, effects)).toContain('If its Move is 0, or the square is taken');
  expect(await sheet(faceOff({}), effects)).not.toContain('Move is 0');
});

test('a base shows its strength, in boxes if they fit and otherwise in figures', async () => {
  const bases = (sp: number, squareInches: number): ReturnType<typeof printed> => {
    const { battle } = faceOff({
      rules: ({ unitTypes }) => (byId(unitTypes, 'knights').sp = sp),
      scenario: { board: { columns: 8, rows: 8, squareInches, terrain: {} } },
    });
    return printed('labels', { kind: 'battle', battle }, { pieces: ['bases'] });
  };
  const { paths } = await readDrawing((await bases(14, 3)).bytes, 1);
  const rows = paths.filter(({ top, bottom }) => Math.abs(bottom - top - 10.5) < 0.01);
  expect(rows.map(({ left, right }) => Math.round(right - left))).toEqual(
    [10, 4].map((boxes) => Math.round(boxesWidth(boxes))),
  );
  expect((await bases(40, 3)).text).toContain('40 SP');
  expect((await bases(14, 1.5)).text).toContain('14 SP');
});

test('the reference gives the figures of the members who are really on the table', async () => {
  const scenario = withSequence(scenarioNamed('barrow'), 'individual');
  const heroes = assertDefined(
    scenario.units.find(({ side }) => side === 0),
    'a party',
  );
  const guard = { hp: 7, attackBonus: 3, damage: ['1d10'], armour: 'plate' as const };
  heroes.name = 'Watch';
  heroes.party = partyOf([
    { ...guard, name: 'Guard 1' },
    { ...guard, name: 'Guard 2' },
    { name: 'Imp', flying: true, magicDice: 2, initiative: 9 },
  ]);
  const { text } = await printed('reference', scenario, { sections: ['units'] });
  expect(text).toContain('Watch 18 ');
  expect(text).toContain('Watch Guard × 2 7 +3 1d10 Plate');
  expect(text).toContain('Imp, flying, Initiative 9, 2 magic dice 4 +1 1d6 Leather');
  const ruleset = byId(shippedRulesets(), 'dungeon');
  const rules = await printed('reference', { kind: 'ruleset', ruleset }, { sections: ['units'] });
  expect(rules.text).toContain('+5 1d6, 1d6, 1d8');
});

test('one-roll tables that count differently each have their own procedure', async () => {
  const game = faceOff({
    blue: { a: 'archers D5' },
    rules(ruleset) {
      byOneRoll(ruleset);
      ruleset.tables.push({ ...STANDARD, id: 'volley', name: 'Volley', tax: 5 });
      ruleset.combat.shooting = 'volley';
    },
  });
  expect(await sheet(game, { sections: ['combat'] })).toMatch(/less 2\..* On Volley .*less 5\./);
});

test('a game with no board prints its units as in play, and an empty table all its rules', async () => {
  const armies = startUmpiring(scenarioNamed('first-clash'), 1);
  expect(await sheet({ battle: armies }, {}, 'rosters')).not.toContain('Lost');
  const empty = startUmpiring(emptyTable(standardRules()), 1);
  expect(await sheet({ battle: empty }, { sections: ['tables'] })).toContain('18 1 SP + Retire');
});
