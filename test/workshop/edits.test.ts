import { BLANKS } from '#shared/edit/blanks';
import { copyOf, distinct } from '#shared/edit/items';
import { settleEffects, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { writeBlock } from '#shared/edit/sheet';
import { BLANK_GROUPS, BLANK_LOOKUP, GROUPS_SHEET, LOOKUP_SHEET } from '#shared/edit/tableSheets';
import { deleteItem, deleteLevel, usesOf } from '#shared/edit/uses';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { standardRules } from '../support/shipped';
import { problemsOf, tableIn } from './drafts';

const edited = (recipe: (draft: RulesetDraft) => unknown): RulesetDraft =>
  produce<RulesetDraft>(standardRules(), (draft) => void recipe(draft));

function addShaken(draft: RulesetDraft, cell: string): void {
  draft.markers.push({ ...BLANKS.markers, name: 'Shaken' });
  draft.tables.push(structuredClone(BLANK_LOOKUP));
  tableIn(draft, 'lookup', 'new-table').rows[0].cells[0] = cell;
}

describe('adding and copying', () => {
  test('whatever is added, and a copy of it, leaves the rules playable', () => {
    const draft = edited((rules: any) => {
      const blanks = [
        ...Object.entries(BLANKS),
        ['tables', BLANK_GROUPS],
        ['tables', BLANK_LOOKUP],
      ];
      for (const [list, blank] of blanks as [string, any][]) {
        rules[list].push(distinct(blank, rules[list]));
        rules[list].push(copyOf(blank, rules[list]));
      }
    });
    expect(problemsOf(draft)).toEqual([]);
    expect(draft.tables.slice(-4).map(({ name }) => name)).toEqual([
      'New table',
      'New table copy',
      'New table 2',
      'New table copy 2',
    ]);
  });
});

describe('renaming and deleting', () => {
  test('a marker is used by tables, modifiers and the blocked penalty', () => {
    expect(usesOf(standardRules(), 'markers', 'disordered')).toEqual(
      expect.arrayContaining([
        'table "Melee"',
        'modifier "Disordered" (2 of them)',
        'the penalty for a blocked fall-back',
      ]),
    );
  });

  test('any marker, trait or terrain can be deleted without breaking the rules', () => {
    for (const list of ['markers', 'traits', 'terrain'] as const) {
      for (const { id } of standardRules()[list]) {
        const draft = edited((rules) => deleteItem(rules, list, id));
        expect(problemsOf(draft), id).toEqual([]);
        expect(draft[list].map((one) => one.id)).not.toContain(id);
      }
    }
  });

  test('a modifier goes with the marker that it tests, and a row keeps its other effects', () => {
    const draft = edited((rules) => deleteItem(rules, 'markers', 'disordered'));
    expect(draft.modifiers).toHaveLength(standardRules().modifiers.length - 2);
    expect(tableIn(draft, 'groups', 'artillery').rows[0].effects).toEqual([
      { kind: 'loss', sp: 2 },
    ]);
  });

  test('a table in use leaves a choice to be made, unless another takes its place', () => {
    expect(problemsOf(edited((rules) => deleteItem(rules, 'tables', 'melee')))).toEqual([
      'combat, melee: Nothing is chosen here, or what was chosen is gone.',
    ]);
    const draft = edited((rules) => deleteItem(rules, 'tables', 'melee', rules.tables[0]));
    expect(draft.combat.melee).toBe('sample');
  });

  test('a unit does not gain twice the trait that replaces another', () => {
    const artillery = { id: 'artillery', name: 'Artillery' };
    const draft = edited((rules) => deleteItem(rules, 'traits', 'indirect', artillery));
    expect(draft.unitTypes.find(({ id }) => id === 'howitzers')?.traits).toEqual(['artillery']);
  });

  test('the ground is in use, and whatever replaces it becomes the ground', () => {
    expect(usesOf(standardRules(), 'terrain', 'open')).toEqual(['every unpainted square']);
    const { terrain } = edited((rules) => deleteItem(rules, 'terrain', 'open', rules.terrain[5]));
    expect(terrain.slice(0, 2).map(({ name }) => name)).toEqual(['Marsh', 'Road']);
    expect(terrain).toHaveLength(standardRules().terrain.length - 1);
  });

  test('unit types keep their technology when a lower level is deleted', () => {
    const { technology, unitTypes } = edited((rules) => deleteLevel(rules, 2));
    const level = unitTypes.find(({ id }) => id === 'riflemen')?.level;
    expect(technology[Number(level) - 1]).toBe('Rifle');
  });
});

describe('typing and pasting in a table', () => {
  const paste = (draft: RulesetDraft, row: number, block: string[][]) =>
    writeBlock(GROUPS_SHEET, tableIn(draft, 'groups', 'melee'), { row, column: 0 }, block, draft);

  test('what does not read is kept as typed, and explained at its cell', () => {
    const draft = edited((rules) => paste(rules, 0, [['2x', 'Retier']]));
    expect(tableIn(draft, 'groups', 'melee').rows[0]).toEqual({ target: '2x', effects: 'Retier' });
    expect(problemsOf(draft)).toEqual([
      'table "Melee", row 1, target: "2x" does not read. Type a number.',
      'table "Melee", row 1, effects: Unknown effect "Retier". Did you mean Retire?',
    ]);
  });

  test('a marker typed before it exists takes effect once it is made', () => {
    const draft = edited((rules) => {
      paste(rules, 0, [['24+', 'Shaken']]);
      addShaken(rules, '');
      settleEffects(rules);
    });
    expect(tableIn(draft, 'groups', 'melee').rows[0]).toEqual({
      target: 24,
      effects: [{ kind: 'marker', marker: 'marker' }],
    });
  });

  test('a block adds the rows and columns that it needs', () => {
    const table = tableIn(standardRules(), 'lookup', 'fall-of-shot');
    const block = [
      ['5-6', 'a', 'b'],
      ['7 or more', 'c', 'd'],
    ];
    writeBlock(LOOKUP_SHEET, table, { row: 2, column: 0 }, block, { markers: [] });
    expect(table.rows).toEqual([
      { from: null, to: 4, cells: ['Deviates', ''] },
      { from: 5, to: 6, cells: ['a', 'b'] },
      { from: 7, to: null, cells: ['c', 'd'] },
    ]);
  });

  test('a block that passes the limit changes nothing, and the limit is named', () => {
    const rules = standardRules();
    const refusal = paste(rules, 3, Array(10).fill(['1', 'Retire']));
    expect(refusal?.problems[0].message).toBe('That would make 13 rows. The limit here is 12.');
    expect(rules).toEqual(standardRules());
  });
});
