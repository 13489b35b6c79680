import {
  type RulesetDraft,
  type TableDraft,
  type TableDraftOf,
  checkRulesetDraft,
} from '#shared/edit/rulesetDraft';
import { assertDefined, describeProblem } from '#shared/util/result';

export function tableIn<Kind extends TableDraft['mechanic']>(
  draft: RulesetDraft,
  mechanic: Kind,
  id: string,
): TableDraftOf<Kind> {
  const table = draft.tables.find((one) => one.id === id && one.mechanic === mechanic);
  return assertDefined(table, id) as TableDraftOf<Kind>;
}

export function problemsOf(draft: RulesetDraft): string[] {
  const checked = checkRulesetDraft(draft);
  return checked.ok ? [] : checked.problems.map(describeProblem);
}
