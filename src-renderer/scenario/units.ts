import type { UnitDraft } from '#shared/edit/scenario/draft';
import { newDummy, newUnit, type Recruit } from '#shared/edit/scenario/units';
import type { Side } from '#shared/rules/schema/side';
import type { Choice } from '../ui/form/slot';
import type { Editor, List } from './editor.svelte';

/** Whether it was added. If not, the host has been told why. */
export function addUnit(editor: Editor, recruit: Recruit): boolean {
  const unit = newUnit(editor.scenario, recruit);
  if (!unit.ok) {
    editor.session.messages.report('Could not add the unit', unit.problems);
    return false;
  }
  const index = editor.scenario.units.length;
  editor.edit(['units', index], ({ units }) => units.push(unit.value));
  editor.picked = { list: 'units', index };
  return true;
}

export function addDummy(editor: Editor, wanted: Parameters<typeof newDummy>[1]): void {
  const dummy = newDummy(editor.scenario, wanted);
  if (!dummy.ok) return editor.session.messages.report('Could not add the dummy', dummy.problems);
  const index = editor.scenario.dummies?.length ?? 0;
  editor.edit(['dummies', index], (scenario) => (scenario.dummies ??= []).push(dummy.value));
  editor.picked = { list: 'dummies', index };
}

export const CONCEALMENTS: Choice<UnitDraft['concealed']>[] = [
  { value: undefined, label: 'The unit' },
  { value: 'blank', label: 'A blank base' },
  { value: 'hidden', label: 'Nothing: it is hidden' },
];

/** The copy stands on the nearest square with room, even if it is a reinforcement. */
export function copyUnit(editor: Editor, { id, ...unit }: UnitDraft): void {
  const beside = newUnit(editor.scenario, { ...unit, arrives: null });
  addUnit(editor, beside.ok ? { ...unit, at: beside.value.at } : unit);
}

export function removeFrom(editor: Editor, list: List, index: number): void {
  editor.edit([list, index], (scenario) => {
    scenario[list]?.splice(index, 1);
    if (scenario.dummies?.length === 0) delete scenario.dummies;
  });
  editor.picked = null;
}

export function commandChoices({ scenario }: Editor, side: Side): Choice<string | null>[] {
  const { commands } = scenario.sides[side];
  return [
    { value: null, label: 'None' },
    ...commands.map(({ id, name }) => ({ value: id, label: name.trim() || 'Unnamed' })),
  ];
}
