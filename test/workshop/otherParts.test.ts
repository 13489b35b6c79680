import { BLANK_PARTY, nextMember } from '#shared/edit/members';
import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import { chooseSequence, legibleChart } from '#shared/edit/sequences';
import { writeBlock } from '#shared/edit/sheet';
import { PRINTED_SHEET, addFace, removeFace } from '#shared/edit/tableSheets';
import { deleteItem, usesOf } from '#shared/edit/uses';
import { shippedCharts, shippedRulesets } from '#shared/files/shipped';
import { SEQUENCE_KINDS } from '#shared/rules/schema/sequence';
import { assertDefined } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { standardRules } from '../support/shipped';
import { problemsOf, tableIn } from './drafts';

const copy = (id: string): RulesetDraft =>
  structuredClone(
    assertDefined(
      shippedRulesets().find((one) => one.id === id),
      id,
    ),
  );

describe('sequences', () => {
  test.each(SEQUENCE_KINDS)('choosing %s leaves rules with no charts playable', (kind) => {
    const draft: RulesetDraft = { ...standardRules(), charts: [] };
    chooseSequence(draft, kind, shippedCharts());
    expect([draft.sequence.kind, problemsOf(draft)]).toEqual([kind, []]);
  });

  test('phased turns take the chart that suits the Initiatives, half typed or not', () => {
    const draft = copy('phased-ten');
    draft.unitTypes[0].initiative = '2x';
    chooseSequence(draft, 'phased', []);
    expect(draft.sequence).toEqual({ kind: 'phased', chart: 'ten' });
  });

  test('a chart keeps its rows while its size is being typed', () => {
    const [six] = shippedCharts();
    expect(legibleChart({ ...six, phases: '', step: 'x' })).toEqual(six);
  });

  test('deleting the chart in play hands the turn to its heir', () => {
    const draft = copy('phased-six');
    expect(usesOf(draft, 'charts', 'six')).toEqual(['the turn sequence']);
    deleteItem(draft, 'charts', 'six', { id: 'ten', name: 'Ten' });
    expect([draft.sequence, problemsOf(draft)]).toEqual([{ kind: 'phased', chart: 'ten' }, []]);
  });
});

describe('one-roll tables', () => {
  test('printed rows keep in step with the faces of the die', () => {
    const draft = copy('dungeon');
    const chaos = tableIn(draft, 'oneRoll', 'chaos');
    const before = structuredClone(chaos);
    addFace(chaos);
    expect([chaos.rows[0].damage, problemsOf(draft)]).toEqual([[0, 1, 1, 1, 2, 2, 2], []]);
    removeFace(chaos);
    expect(chaos).toEqual(before);
  });

  test('a new printed row starts as the shares give it, at the next AP that is free', () => {
    const chaos = tableIn(copy('dungeon'), 'oneRoll', 'chaos');
    PRINTED_SHEET.rows.insert(chaos, 1);
    expect(chaos.rows[1]).toEqual({ power: 53, damage: [4, 9, 12, 15, 18, 22] });
  });

  test('a pasted block adds printed rows, and a slip in it is placed at its cell', () => {
    const draft = copy('dungeon');
    const standard = tableIn(draft, 'oneRoll', 'standard');
    const block = ['8 1 1 2 2 3 3', '9 1 x 2 3 3 4'].map((line) => line.split(' '));
    writeBlock(PRINTED_SHEET, standard, { row: 0, column: 0 }, block, { markers: [] });
    expect(standard.rows[0]).toEqual({ power: 8, damage: [1, 1, 2, 2, 3, 3] });
    expect(problemsOf(draft)).toEqual([expect.stringMatching(/row 2.*x.* does not read/)]);
  });
});

test('a copied member is unhurt, and numbered on from its fellows', () => {
  const goblin = { ...BLANK_PARTY.members[0], name: 'Goblin 1', wounds: 2 };
  const second = nextMember([goblin], goblin);
  const third = nextMember([goblin, second], goblin);
  expect([second.name, third.name, third.wounds]).toEqual(['Goblin 2', 'Goblin 3', 0]);
  expect(new Set([goblin.id, second.id, third.id]).size).toBe(3);
});

test('a deleted trait takes its price with it', () => {
  const draft = copy('standard');
  expect(draft.points.traits).toHaveProperty('commander');
  deleteItem(draft, 'traits', 'commander');
  expect(draft.points.traits).not.toHaveProperty('commander');
});
