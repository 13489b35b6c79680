import { PATTERNS } from '#shared/combat/procedure/patterns';
import { addPattern } from '#shared/edit/addPattern';
import { COMMAND_PATTERNS, type CommandPattern } from '#shared/edit/commandPatterns';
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

/** The standard rules, with the patterns of these titles. */
export function withPattern(...titles: string[]): RulesetDraft {
  const rules: RulesetDraft = standardRules();
  for (const title of titles) addPattern(rules, patternCalled(title), 0.5);
  return rules;
}

export function patternCalled(title: string): CommandPattern {
  const all: CommandPattern[] = [...PATTERNS, ...Object.values(COMMAND_PATTERNS).flat()];
  return assertDefined(
    all.find((one) => one.title === title),
    title,
  );
}
