import { subjectsAt, type MomentTime } from '../rules/schema/moment';
import { copyOf, nameOf, stamped } from './items';
import type { MomentDraft, RulesetDraft } from './rulesetDraft';
import { usesOf } from './uses';

// Edits to moments. Each changes the draft in place.

/** A moment goes by the name of what it runs. */
export function nameOfMoment({ tables, procedures }: RulesetDraft, moment: MomentDraft): string {
  const method = [...tables, ...procedures].find(({ id }) => id === moment.procedure);
  return method ? nameOf(method) : 'Nothing to run';
}

/** Drops whatever no longer applies, so that no hidden field is left to make a problem. */
export function retime(moment: MomentDraft, at: MomentTime): void {
  const subjects = subjectsAt(at);
  moment.at = at;
  moment.for = subjects.includes(moment.for) ? moment.for : (subjects[0] ?? 'unit');
  if (at !== 'beforeAction') delete moment.actions;
}

/** The copy comes next, and has steps of its own to change. `chance` is random, from 0 to 1. */
export function copyMoment(draft: RulesetDraft, index: number, chance: number): void {
  const { moments, tables, procedures } = draft;
  const moment = moments[index];
  if (!moment) return;
  const procedure = procedures.find(({ id }) => id === moment.procedure);
  const copy = procedure && stamped(copyOf(procedure, [...tables, ...procedures]), chance);
  if (copy) procedures.push(copy);
  moments.splice(index + 1, 0, { ...moment, procedure: copy?.id ?? moment.procedure });
}

/** Its procedure goes too, unless something else uses it. */
export function deleteMoment(draft: RulesetDraft, index: number): void {
  const [moment] = draft.moments.splice(index, 1);
  const at = draft.procedures.findIndex(({ id }) => id === moment?.procedure);
  if (moment && at >= 0 && usesOf(draft, 'procedures', moment.procedure).length === 0)
    draft.procedures.splice(at, 1);
}
