import {
  anyEffect,
  anyLoss,
  expected,
  fallsBack,
  gainsMarker,
  spLost,
  type Measure,
} from '#shared/combat/forecasts';
import { compareSpread } from '#shared/combat/groups/spread';
import { heatMap } from '#shared/combat/heatMap';
import type { Table } from '#shared/combat/mechanics';
import { shippedRulesets } from '#shared/files/shipped';
import { makeEffects, parseEffects } from '#shared/rules/effectWords';
import { tableWarnings } from '#shared/rules/warnings';
import { assertDefined, unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { MELEE, RULES, groupsTable, lookupTable } from './tables';

describe('effects in words', () => {
  test.each([
    ['2 SP Loss', '2 SP'],
    ['1sp loss, retire', '1 SP + Retire'],
    ['Loses two strength points and falls back 3 squares.', '2 SP + Retire 3'],
    ['−1 SP; RETREAT (2)', '1 SP + Retreat 2'],
    ['disorder & pin', 'Disordered + Pinned'],
    ['Destroyed', 'Eliminated'],
    ['exchange', 'Exchange'],
    ['—', 'No effect'],
    ['0 SP', 'No effect'],
  ])('"%s" is %s', (text, written) => {
    const effects = unwrap(parseEffects(text, RULES));
    expect(makeEffects(effects, RULES)).toBe(written);
    expect(unwrap(parseEffects(written, RULES))).toEqual(effects);
  });

  test("a marker's name may hold a joining word", () => {
    const markers = [{ id: 'm1', name: 'Spent and blown' }];
    expect(unwrap(parseEffects('spent and blown and retire', { markers }))).toEqual([
      { kind: 'marker', marker: 'm1' },
      { kind: 'retire', squares: 1 },
    ]);
  });

  test('every slip is reported, with the word that was probably meant', () => {
    const result = parseEffects('Shakne + Retraet 2 + Retire 99 + Dances', RULES);
    expect(result.ok || result.problems.map(({ message }) => message)).toEqual([
      'Unknown effect "Shakne". Did you mean Shaken?',
      'Unknown effect "Retraet 2". Did you mean Retreat?',
      'The number in "Retire 99" is out of range.',
      expect.stringContaining('"Dances". The effects are 1 SP, Disordered'),
    ]);
  });
});

describe('warnings', () => {
  const warned = (table: Table, inPlay = false): string[] =>
    tableWarnings(table, RULES, inPlay).map(({ code, path }) => `${code} ${path?.join('.')}`);
  const entry = { code: 'X', attacker: [], defender: [] };

  test('no shipped table has any', () => {
    const all = shippedRulesets().flatMap((rules) =>
      rules.tables.flatMap((table) => tableWarnings(table, rules)),
    );
    expect(all).toEqual([]);
  });

  test.each<[string, Table, string[]]>([
    [
      'a shared target',
      { ...MELEE, rows: [...MELEE.rows, { target: 12, effects: [] }] },
      ['same-target rows.4.target'],
    ],
    [
      'a target beyond any pool',
      groupsTable({ 181: '1 SP', 180: '1 SP' }),
      ['unreachable rows.0.target'],
    ],
    [
      'a gap',
      lookupTable([
        [4, 6, ''],
        [null, 2, ''],
      ]),
      ['gap rows.0'],
    ],
    [
      'no gap where d66 skips',
      lookupTable(
        [
          [11, 36, ''],
          [41, 66, ''],
        ],
        { dice: 'd66' },
      ),
      [],
    ],
    [
      'an overlap',
      lookupTable([
        [1, 4, ''],
        [4, 6, ''],
      ]),
      ['overlap rows.1'],
    ],
    [
      'a row hidden by two others',
      lookupTable([
        [1, 3, ''],
        [4, 6, ''],
        [3, 4, ''],
      ]),
      ['unreachable rows.2'],
    ],
    [
      'a row that runs backwards',
      lookupTable([
        [1, 6, ''],
        [9, 7, ''],
      ]),
      ['unreachable rows.1'],
    ],
    [
      'a row beyond the dice',
      lookupTable([
        [1, 6, ''],
        [7, null, ''],
      ]),
      ['needs-modifier rows.1'],
    ],
    ['no dice', lookupTable([[1, 6, '']], { dice: '' }), ['bad-dice dice']],
    [
      'the same odds twice',
      lookupTable([[1, 6, '', '']], { columns: ['2:1', '4:2'] }),
      ['same-column columns.1'],
    ],
    [
      'a code explained twice',
      lookupTable([[1, 6, 'X']], { legend: [entry, entry] }),
      ['same-code legend.1'],
    ],
    [
      'a code not explained',
      lookupTable(
        [
          [1, 3, 'X'],
          [4, 6, 'X/Y'],
        ],
        { legend: [entry] },
      ),
      ['unexplained rows.1.cells.0'],
    ],
  ])('%s', (_, table, codes) => {
    expect(warned(table)).toEqual(codes);
  });

  test('free text is warned of only in a table that settles fights', () => {
    const table = lookupTable([[1, 6, 'Rain']]);
    expect([warned(table), warned(table, true)]).toEqual([[], ['unexplained rows.0.cells.0']]);
  });
});

describe('the heat map', () => {
  const map = heatMap(MELEE, RULES, 'quick');
  const average = (attack: number, defence: number, measure: Measure): number =>
    expected(assertDefined(map[attack - 1]?.[defence], 'a cell').forecast, measure);

  test('is exact over 1–12 attack by 0–12 defence dice', () => {
    expect(map.flat().filter(({ forecast }) => forecast.margin === 0)).toHaveLength(156);
    expect(map[11]?.[0]).toMatchObject({ attack: 12, defence: 0 });
  });

  test('shows a mean or a chance, as the measure has it', () => {
    expect(average(1, 1, anyEffect)).toBeCloseTo(5 / 36, 12);
    expect(average(2, 0, anyLoss)).toBeCloseTo(1 / 36, 12);
    expect(average(2, 0, gainsMarker('disordered'))).toBeCloseTo(25 / 36, 12);
    expect(average(3, 0, fallsBack)).toBeCloseTo(1 / 216, 12);
    expect(average(6, 4, spLost(9))).toBeCloseTo(0.616674, 5);
    expect(average(6, 4, spLost(1))).toBeCloseTo(0.588888, 5);
  });
});

describe('the spread', () => {
  const pools = { faces: 6, attack: 8, defence: 3 };

  test.each([
    ['rank', MELEE, undefined],
    ['SP lost', MELEE, spLost(9)],
    ['more SP than dice', groupsTable({ 3: '5 SP' }), spLost(999)],
  ])('of %s is set beside a die and a bucket with the same mean', (_, table, measure) => {
    const spread = compareSpread(table, pools, 'full', measure);
    expect(spread.table.mean).toBeGreaterThan(0);
    expect(spread.singleDie.mean).toBeCloseTo(spread.table.mean, 9);
    expect(spread.bucket.mean).toBeCloseTo(spread.table.mean, 9);
    const { dice, hitChance, sd } = spread.bucket;
    expect(sd ** 2).toBeCloseTo(dice * hitChance * (1 - hitChance), 9);
  });

  test('of grouping is narrower than that of a bucket, and a single die is widest', () => {
    const { table, bucket, singleDie } = compareSpread(MELEE, pools, 'full');
    expect(table.sd).toBeLessThan(bucket.sd);
    expect(bucket.sd).toBeLessThan(singleDie.sd);
  });
});
