import { parseEffects } from '../rules/effectWords';
import { looseSchema, type Loose } from '../rules/schema/loose';
import { rulesetSchema, type Ruleset } from '../rules/schema/ruleset';
import { fieldsAt, valueAt, type Field } from '../rules/validate/findings';
import { knownRules } from '../rules/validate/procedures';
import { EFFECT_LISTS, checkRuleset } from '../rules/validate/ruleset';
import { failAll, type Problem, type Result } from '../util/result';
import { quoted } from '../util/words';
import type { Item } from './items';
import { setAt } from './paths';
import { typedEffects } from './typed';

/** May be invalid, and can still be saved. `checkRulesetDraft` turns it into rules for play. */
export type RulesetDraft = Loose<Ruleset>;
export type TableDraft = RulesetDraft['tables'][number];
export type TableDraftOf<Kind> = Extract<TableDraft, { mechanic: Kind }>;
export type ProcedureDraft = RulesetDraft['procedures'][number];
export type StepDraft = ProcedureDraft['steps'][number];
export type MomentDraft = RulesetDraft['moments'][number];
export type DeckDraft = RulesetDraft['decks'][number];

/** The lists of a ruleset whose items have ids. */
export type ListName = {
  [Key in keyof RulesetDraft]-?: RulesetDraft[Key] extends Item[] ? Key : never;
}[keyof RulesetDraft];

export const rulesetDraftSchema = looseSchema(rulesetSchema);

/** The fields that hold text in place of effects, because it does not read yet. */
export function typedEffectsIn(draft: unknown): Field<string>[] {
  const fields = EFFECT_LISTS.flatMap((pattern) => fieldsAt(draft, pattern));
  return fields.filter((field): field is Field<string> => typeof field.value === 'string');
}

/** Where a draft holds text in place of effects, says what is wrong with the words. */
export function explainTypedEffects(
  draft: unknown,
  problems: readonly Problem[],
  rules = draft,
): Problem[] {
  const names = knownRules(rules);
  const typed = new Map(typedEffectsIn(draft).map(({ value, path }) => [path.join(), value]));
  return problems.map((problem) => {
    const effects = parseEffects(typed.get(problem.path?.join() ?? '') ?? '', names);
    if (effects.ok) return problem;
    return { ...problem, message: effects.problems.map(({ message }) => message).join(' ') };
  });
}

/** Rewords a problem for the editor, where an author never sees ids or JSON. */
export function inEditorWords({ code, message, path = [] }: Problem, draft: unknown): string {
  const value = valueAt(draft, path);
  if (code === 'unknown-id' || code === 'bad-id') {
    return 'Nothing is chosen here, or what was chosen is gone.';
  }
  if (Array.isArray(value) && value.length === 0) return 'It needs at least one.';
  if (typeof value !== 'string' || code !== 'not-a-number') return message;
  const slip = value.trim() === '' ? '' : `${quoted(value)} does not read. `;
  if (path.at(-1) !== 'from') return `${slip}Type a number.`;
  return `${slip}Type a total or a range, such as 4, 4–6, 10+ or 2 or less.`;
}

export function checkRulesetDraft(draft: RulesetDraft): Result<Ruleset> {
  const checked = checkRuleset(draft);
  if (checked.ok) return checked;
  const problems = explainTypedEffects(draft, checked.problems);
  return failAll(problems.map((one) => ({ ...one, message: inEditorWords(one, draft) })));
}

/** Reads half-typed effects again, since what one names may have just been made. */
export function settleEffects(draft: RulesetDraft): void {
  for (const { value, path } of typedEffectsIn(draft)) {
    setAt(draft, path, typedEffects(value, draft));
  }
}

/** Under its own name and id, so that nothing mistakes it for the original. */
export function copyOfRuleset(ruleset: Ruleset): RulesetDraft {
  if (ruleset.id.startsWith('my-')) return ruleset;
  return { ...ruleset, id: `my-${ruleset.id}`.slice(0, 80), name: `${ruleset.name} (my copy)` };
}
