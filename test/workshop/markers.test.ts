import { BLANKS } from '#shared/edit/blanks';
import { renameItem } from '#shared/edit/rename';
import { checkRulesetDraft, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { BLANK_LOOKUP } from '#shared/edit/tableSheets';
import { deleteItem, usesOf } from '#shared/edit/uses';
import { fightWarnings } from '#shared/rules/warnings';
import { unwrap } from '#shared/util/result';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { standardRules } from '../support/shipped';
import { tableIn } from './drafts';

/** The standard rules with the marker Shaken, and melee on a look-up table of these cells. */
function withShaken(...cells: string[]): RulesetDraft {
  const rules: RulesetDraft = standardRules();
  rules.markers.push({ ...BLANKS.markers, name: 'Shaken' });
  rules.tables.push(structuredClone(BLANK_LOOKUP));
  rules.combat.melee = 'new-table';
  Object.assign(tableIn(rules, 'lookup', 'new-table'), {
    rows: cells.map((cell, at) => ({ from: at + 1, to: at + 1, cells: [cell] })),
    legend: [{ code: 'DR', attacker: [], defender: [{ kind: 'retire', squares: 1 }] }],
  });
  return rules;
}

const cellsOf = (rules: RulesetDraft): string[] =>
  tableIn(rules, 'lookup', 'new-table').rows.flatMap(({ cells }) => cells);

describe('renaming a marker', () => {
  test.each([
    ['Shaken/Shaken', 'Badly Shaken', 'Badly Shaken/Badly Shaken'],
    ['– / shaken', 'Rattled', '– / Rattled'],
    [
      'Attacker shaken; defender 1 SP + Shaken',
      '$& run',
      'Attacker $& run; defender 1 SP + $& run',
    ],
    ['Both: Shaken', 'Pinned and shaken', 'Both: Pinned and shaken'],
    ['1\u00a0SP＋Shaken', 'Rattled', '1 SP+Rattled'],
    ['Unshaken, but Shaken', 'Rattled', 'Unshaken, but Shaken'],
    ['Not shaken; shaken', 'Rattled', 'Not shaken; Rattled'],
  ])('turns "%s", for %s, into "%s"', (cell, name, after) => {
    expect(cellsOf(unwrap(renameItem(withShaken(cell), 'markers', 'marker', name)))).toEqual([
      after,
    ]);
  });

  test('reaches effects that are only half typed', () => {
    const rules = withShaken();
    tableIn(rules, 'groups', 'melee').rows[0].effects = 'Shaken + Retier';
    const renamed = unwrap(renameItem(rules, 'markers', 'marker', 'Rattled'));
    expect(tableIn(renamed, 'groups', 'melee').rows[0].effects).toBe('Rattled + Retier');
    expect(usesOf(renamed, 'markers', 'marker')).toEqual(['table "Melee"']);
  });

  test.each([
    [' ', 'needs a name'],
    ['disordered', 'Another marker is called'],
    ['Retreat', 'already has a meaning'],
    ['Falls back 2', 'already has a meaning'],
    ['2', 'already has a meaning'],
    ['Miss', 'already has a meaning'],
    ['Pinned/Suppressed', 'a slash parts'],
    ['Target locked', 'would not read'],
    ['dr', 'a code in the legend of "New table"'],
    ['Disorder', 'would change what "1 SP + Disorder" does'],
  ])('to "%s" is refused', (name, words) => {
    expect(
      renameItem(withShaken('Shaken', '1 SP + Disorder'), 'markers', 'marker', name),
    ).toMatchObject({
      problems: [{ message: expect.stringContaining(words) }],
    });
  });

  test('is only advised where a file already has such a name', () => {
    const rules = withShaken('DR');
    rules.markers[1].name = 'Pinned/Suppressed';
    expect(fightWarnings(unwrap(checkRulesetDraft(rules)))).toMatchObject([
      { code: 'bad-name', place: 'marker "Pinned/Suppressed"' },
    ]);
  });

  test.each([
    ['New marker', 'M', 'P'],
    ['New marker', 'X', 'X'],
    ['Mauled', 'M', 'M'],
  ])('from %s, with the symbol %s, to Pinned gives the symbol %s', (name, symbol, after) => {
    const rules = withShaken();
    Object.assign(rules.markers[1], { name, symbol });
    expect(unwrap(renameItem(rules, 'markers', 'marker', 'Pinned')).markers[1].symbol).toBe(after);
  });
});

describe('deleting a marker', () => {
  test.each([
    ['1 SP + Shaken', '1 SP', '1 SP + Disordered'],
    ['Shaken, retire', 'retire', 'Disordered, retire'],
    ['Shaken', 'No effect', 'Disordered'],
    ['Shaken/Shaken', 'No effect', 'Disordered/Disordered'],
    ['Shaken / DR', '– / DR', 'Disordered / DR'],
    ['Disordered + Shaken', 'Disordered', 'Disordered'],
    ['Attacker shaken and retires', 'Attacker retires', 'Attacker Disordered and retires'],
    [
      'Attacker shaken; defender disordered',
      'defender disordered',
      'Attacker Disordered; defender disordered',
    ],
    ['1 SP; attacker shaken + 2 SP', '1 SP + attacker 2 SP', '1 SP; attacker Disordered + 2 SP'],
  ])('leaves "%s" as "%s", or with Disordered in its place "%s"', (cell, without, replaced) => {
    const rules = withShaken(cell);
    const cells = [undefined, rules.markers[0]].flatMap((heir) =>
      cellsOf(produce(rules, (draft) => deleteItem(draft, 'markers', 'marker', heir))),
    );
    expect(cells).toEqual([without, replaced]);
  });

  test('gives no row the marker that replaces it twice', () => {
    const rules = withShaken();
    const { effects } = tableIn(rules, 'groups', 'melee').rows[3];
    (effects as object[]).push({ kind: 'marker', marker: 'marker' });
    deleteItem(rules, 'markers', 'marker', rules.markers[0]);
    expect(effects).toEqual([{ kind: 'marker', marker: 'disordered' }]);
  });
});
