import { describe, expect, test } from 'vitest';
import { columnFor } from '#shared/combat/lookup/columns';
import type { LookupTable } from '#shared/combat/lookup/table';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { fightWarnings } from '#shared/rules/warnings';
import { describeProblem } from '#shared/util/result';
import { standardRules } from '../support/shipped';
import { lookupTable } from './tables';

/** Headings are parted by bars. */
function tableHeaded(headings: string, cell = '1 SP'): LookupTable {
  const columns = headings.split('|');
  return lookupTable([[1, 6, ...columns.map(() => cell)]], { columns, id: 'crt', name: 'CRT' });
}

function fightingOn(table: LookupTable): Ruleset {
  const rules = standardRules();
  return { ...rules, tables: [...rules.tables, table], combat: { ...rules.combat, melee: 'crt' } };
}

describe('the column that a fight earns', () => {
  // Each fight, written attack v defence, earns the column in the same place.
  test.each([
    ['≤49%|50-99%|100-149%|150-199%|200%+', '2v5 1v2 5v5 8v5 10v5'],
    ['49% or less|50% – 99%|100 to 149 %|150+%', '99v200 99v100 149v100 3v2'],
    ['under 50|50-99|100-149|150%+', '1v3 4v5 7v5 9v5'],
    ['≤50%|≤100%|≤150%|>150%', '1v2 5v5 3v2 8v5'],
    ['33.3-66.5%|66.6-99.9%|100%', '1v3 2v3 9v3'],
    ['-4/-3|-2/-1|0/0|+1/+2|+3/+4', '1v9 4v5 5v5 7v5 8v5'],
    ['−3/−4|−1/−2|0|1/2|3/4|5/6+', '2v5 3v5 5v5 6v5 9v5 20v5'],
    ['-1/0|1/2|3/4', '5v5 7v5 8v5'],
    ['0|1/2|3/4|5+', '5v5 6v5 8v5 10v5'],
    ['1/2|3/4|5/6', '7v5 8v5 10v5'],
    ['-3 to -5|-1 to -2|0|+1,+2', '1v5 3v5 5v5 6v5'],
    ['≤-2|≤0|≤2|3+', '3v5 4v5 6v5 8v5'],
    ['1/3|1/2|2/3|1/1|3/2|2/1', '1v3 3v5 2v3 5v5 8v5 9v1'],
    ['1/2|3/4|1|1.5|2', '1v2 4v5 5v5 8v5 10v5'],
    ['1:2 or worse|1:1 to 1.9:1|2:1 or larger', '4v5 9v5 10v5'],
    ['<1:1|01:01:00|03:01:00', '4v5 5v5 15v5'],
  ])('among %s', (headings, fights) => {
    const table = tableHeaded(headings);
    const earned = fights.split(' ').map((fight) => {
      const [attack = 0, defence = 0] = fight.split('v').map(Number);
      return table.columns[columnFor(table, attack, defence)];
    });
    expect(earned).toEqual(table.columns);
    expect(fightWarnings(fightingOn(table))).toEqual([]);
  });
});

describe('warnings before play', () => {
  const warned = (table: LookupTable): string[] =>
    fightWarnings(fightingOn(table)).map(describeProblem);

  test('nothing shipped has any', () => {
    const rules = [...shippedRulesets(), ...shippedScenarios().map(({ ruleset }) => ruleset)];
    expect(rules.flatMap(fightWarnings)).toEqual([]);
  });

  test.each([
    ['1:1|2;1|3:1', /^table "CRT", column 2: No fight can reach the column "2;1"/],
    ['-1|0|+1|2:1', /No fight can reach the column "2:1".* a difference/],
    ['Foot|Horse', /No fight can reach the column "Horse".* Fights use the first/],
    ['1:1|100-149%', /"100-149%" repeats "1:1"/],
    ['0|>2|3', /"3" repeats ">2"/],
  ])('a column of %s is out of reach', (headings, words) => {
    expect(warned(tableHeaded(headings))).toEqual([expect.stringMatching(words)]);
  });

  test('a cell does nothing if the legend lacks its code, or leaves the code blank', () => {
    const legend = ['X', 'NE'].map((code) => ({ code, attacker: [], defender: [] }));
    const about = (cell: string): string[] => warned({ ...tableHeaded('1:1', cell), legend });
    expect(about('Routs')).toEqual([
      'table "CRT", row 1, cell 1: The legend does not explain "Routs", so it has no effect in a battle.',
    ]);
    expect(about('X')).toEqual([expect.stringContaining('gives "X" no effect')]);
    expect(about('X/1')).toEqual([expect.stringContaining('gives a code in "X/1" no effect')]);
    expect(['NE', '–', '', '0/1'].flatMap(about)).toEqual([]);
  });

  test('a table counts if one unit type fights on it, and not if nothing does', () => {
    const rules = standardRules();
    rules.tables.push(tableHeaded('Foot|Horse', 'Routs'));
    expect(fightWarnings(rules)).toEqual([]);
    rules.unitTypes[0].tables.melee = 'crt';
    expect(fightWarnings(rules)).toHaveLength(2);
  });
});
