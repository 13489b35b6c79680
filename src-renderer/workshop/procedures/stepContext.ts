import type { StepDraft } from '#shared/edit/rulesetDraft';
import type { FightRole } from '#shared/rules/formulas/inputs';
import type { Speech } from '#shared/rules/speech';
import type { Workshop } from '../workshop.svelte';

/** Where a step stands, which decides the names that it can use. */
export interface StepContext {
  workshop: Workshop;
  steps: readonly StepDraft[];
  at: number;
  speech: Speech;
}

/** Whose dice they are, unless the step says. */
export function usualRoller(speech: Speech): FightRole {
  return speech === 'fight' ? 'attacker' : 'defender';
}

/** Something for a condition to show while it is empty. */
export function sampleCondition(speech: Speech): string {
  return speech === 'fight' ? 'range > 1' : 'turn > 1';
}

export type DraftOf<Do extends StepDraft['do']> = Extract<StepDraft, { do: Do }>;

/** The formulas that a sentence leaves out until they are wanted, in the order in which they then stand. */
const CLAUSES = {
  atLeast: { lead: 'and at least', label: 'At least', add: 'Set a least face' },
  atMost: { lead: 'and at most', label: 'At most', add: 'Set a greatest face' },
  modifier: { lead: 'adding', label: 'Added to the row', add: 'Add to the roll' },
  rowShift: { lead: 'shifting rows by', label: 'Row shift', add: 'Shift rows' },
  columnShift: { lead: 'shifting columns by', label: 'Column shift', add: 'Shift columns' },
  times: { lead: 'for each of', label: 'Times', add: 'Repeat it' },
  when: { lead: 'only when', label: 'Only when', add: 'Add a condition' },
};

export type ClauseField = keyof typeof CLAUSES;

export function clausesOf(
  step: StepDraft,
): ({ field: ClauseField } & (typeof CLAUSES)[ClauseField])[] {
  const fields: ClauseField[] = [];
  if ('faces' in step) fields.push('atLeast', 'atMost');
  if (step.do === 'read') fields.push('modifier', 'rowShift', 'columnShift');
  if (step.do === 'apply') fields.push('times');
  fields.push('when');
  return fields.map((field) => ({ field, ...CLAUSES[field] }));
}
