import { PATTERNS } from '#shared/combat/procedure/patterns';
import { addPattern } from '#shared/edit/addPattern';
import {
  checkRulesetDraft,
  type RulesetDraft,
  type TableDraft,
  type TableDraftOf,
} from '#shared/edit/rulesetDraft';
import { assertDefined, describeProblem } from '#shared/util/result';
import { standardRules } from '../support/shipped';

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

/** The standard rules, with the pattern of this title as their one procedure. */
export function withPattern(title: string): RulesetDraft {
  const rules: RulesetDraft = standardRules();
  const pattern = PATTERNS.find((one) => one.title === title);
  addPattern(rules, assertDefined(pattern, title), 0.5);
  return rules;
}
