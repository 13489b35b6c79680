import { lookupTableSchema, type LookupTable } from '#shared/combat/lookup/table';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { expect, test } from 'vitest';
import { scenarioNamed, standardRules } from '../support/shipped';
import { attempt, expectLegible, printed } from './printing';

function alone(table: LookupTable) {
  return printed('reference', { kind: 'table', table, rules: standardRules() });
}

function tableOf(rows: number, columns: number, cell: (row: number, column: number) => string) {
  const upTo = (length: number) => Array.from({ length }, (_, at) => at + 1);
  return lookupTableSchema.parse({
    ...{ id: 'events', name: 'Events', mechanic: 'lookup', dice: '1d100' },
    columns: upTo(columns).map((column) => `Heading${column}`),
    rows: upTo(rows).map((row) => ({
      from: row,
      to: row,
      cells: upTo(columns).map((column) => cell(row, column)),
    })),
  });
}

// On Letter, the test of each pack holds the same.
test.each(shippedScenarios())('$id fits on one sheet of A4, front and back', async (scenario) => {
  const { pages } = await printed('reference', scenario);
  expect(pages.length).toBeLessThanOrEqual(2);
  expect(pages[0]).toMatchObject({ width: 595.28, height: 841.89 });
  expectLegible(pages);
});

test('an edited target, modifier, break point and note appear on the sheet', async () => {
  const scenario = scenarioNamed('mirror');
  const { ruleset } = scenario;
  expect((await printed('reference', scenario, { sections: ['tables'] })).text).toContain(
    '18 1 SP + Retire',
  );
  const melee = ruleset.tables.find(({ id }) => id === 'melee');
  if (melee?.mechanic === 'groups') melee.rows[1].target = 17;
  Object.assign(ruleset.modifiers[0], { label: 'Headlong', amount: 3 });
  ruleset.victory.breakPercent = 35;
  ruleset.notes = 'Tea is at four.';
  const { text } = await printed('reference', structuredClone(scenario));
  expect(text).toContain('17 1 SP + Retire');
  expect(text).not.toContain('18 1 SP + Retire');
  expect(text).toContain('Headlong Melee, after moving +3');
  expect(text).toContain('lost 35%');
  expect(text).toContain('Tea is at four.');
});

test('a rule that no unit or square can use is left off', async () => {
  const rules = [
    'Bombardment',
    'Planned fire',
    'Fall of shot',
    'Ranged in',
    'Technology edge',
    'Marsh',
  ];
  const full = await printed('reference', scenarioNamed('river-crossing'));
  expect(rules.filter((rule) => !full.text.includes(rule))).toEqual([]);
  const infantry = scenarioNamed('river-crossing');
  infantry.units = infantry.units.filter(({ type }) => type === 'line-infantry');
  infantry.board.terrain = {};
  const bare = await printed('reference', infantry);
  expect(rules.filter((rule) => bare.text.includes(rule))).toEqual([]);
  expect(full.text).not.toContain('Sample');
});

test.each(shippedRulesets())(
  'the $id ruleset prints just the tables that it uses',
  async (ruleset) => {
    const spare: Record<string, string[]> = {
      dungeon: ['chaos'],
      'odds-ratio': [],
      'mutual-cancelling': [],
      'hex-and-counter': [],
      'ranks-and-supports': [],
      'stand-or-yield': [],
      'shield-and-standard': [],
      'field-signals': [],
      'drum-and-colours': [],
    };
    const { text, pages } = await printed('reference', { kind: 'ruleset', ruleset });
    const left = ruleset.tables.filter(({ name }) => !text.includes(name)).map(({ id }) => id);
    expect(left).toEqual(spare[ruleset.id] ?? ['sample']);
    expectLegible(pages);
  },
);

test.each(SEQUENCE_KINDS)('the %s sequence is the only one described', async (kind) => {
  const signs = {
    side: 'The other side does',
    individual: 'highest total',
    cards: 'Shuffle',
    phased: 'Declare.',
    stages: 'in every stage',
  };
  const scenario = withSequence(scenarioNamed('river-crossing'), kind);
  const { text, pages } = await printed('reference', scenario, { paper: 'letter' });
  expect(SEQUENCE_KINDS.filter((one) => text.includes(signs[one]))).toEqual([kind]);
  expect(text.includes('Initiative 1 2 3 4 5 6')).toBe(kind === 'phased');
  expect(pages).toHaveLength(2);
});

test('a trait that only shifts phases is printed only under phased turns', async () => {
  const scenario = scenarioNamed('first-clash');
  scenario.ruleset.traits.push({ id: 'laggard', name: 'Laggard', shift: 1, notes: 'Acts late.' });
  for (const type of scenario.ruleset.unitTypes) type.traits.push('laggard');
  for (const kind of ['side', 'phased'] as const) {
    const { text } = await printed('reference', withSequence(scenario, kind), {
      sections: ['units'],
    });
    expect(text.includes('Laggard')).toBe(kind === 'phased');
  }
});

test('one-roll rules bring their AP table, and no dice pools', async () => {
  const { text } = await printed('reference', scenarioNamed('barrow'));
  expect(text).toContain('28 3 4 7 7 10 11');
  expect(text).toContain('Protection.');
  expect(text).not.toMatch(/Cancel\.|Falling back/);
});

test('where a page has room, its second column starts at a heading', async () => {
  const { pages } = await printed('reference', scenarioNamed('barrow'));
  const { lettering, width } = pages[1];
  expect(lettering.find(({ left }) => left > width / 2)?.text).toBe('Attacks');
});

test('only the chosen sections print, and the odds table is exact', async () => {
  const scenario = scenarioNamed('mirror');
  const { text } = await printed('reference', scenario, { sections: ['odds'] });
  expect(text).not.toMatch(/Turn sequence|Victory|Each group earns/);
  // Counted here: three dice against two lose SP in melee when 12 or more pips survive.
  let hits = 0;
  for (let roll = 0; roll < 6 ** 5; roll++) {
    const [a, b, ...attack] = [...roll.toString(6).padStart(5, '0')].map(
      (face) => Number(face) + 1,
    );
    for (const face of [a, b]) if (attack.includes(face)) attack.splice(attack.indexOf(face), 1);
    hits += Number(attack.reduce((total, face) => total + face, 0) >= 12);
  }
  expect(text).toContain(`v 6 3 ${Math.round((100 * hits) / 6 ** 5)} /`);
  expect(await attempt('reference', scenario, { sections: [] })).toMatchObject({
    problems: [{ place: 'Sections' }],
  });
});

test('a 100-row table stays inside the page, with no row split and its heading on each', async () => {
  const { pages } = await alone(
    tableOf(100, 1, (row) => `Begin${row} ${'a long event '.repeat(12)}end${row}.`),
  );
  expect(pages.length).toBeGreaterThan(1);
  expectLegible(pages);
  for (const { text } of pages) expect(text).toContain('1d100 Heading1');
  for (let row = 1; row <= 100; row++) {
    expect(pages.find(({ text }) => text.includes(`Begin${row} `))?.text).toContain(`end${row}.`);
  }
});

test('a table too wide for the page is set in parts, and loses no cell', async () => {
  const { pages, text } = await alone(tableOf(3, 100, (row, column) => `r${row}c${column}`));
  expectLegible(pages);
  expect(new Set(text.match(/r\dc\d+/g)).size).toBe(300);
});

test('a cell longer than a page carries on over the next', async () => {
  const { pages, text } = await alone(tableOf(1, 1, () => `${'word '.repeat(1500)}finis`));
  expectLegible(pages);
  expect(text.match(/word/g)).toHaveLength(1500);
  expect(text).toContain('finis');
});
