import { namedDieFor } from '../combat/procedure/faces';
import { FORMULA_FIELDS } from '../combat/procedure/schema';
import { inputNamed, type FormulaNames } from '../rules/formulas/inputs';
import { nameKey, wordsIn } from '../rules/formulas/parse';
import { fieldsAt, type Field } from '../rules/validate/findings';
import type { RulesetDraft, StepDraft } from './rulesetDraft';

// Formulas name things in words and not by id, so they are rewritten when a name changes.

export interface FormulaText extends Field<string> {
  /** Those of its procedure. A formula that is in no step has none. */
  steps: readonly StepDraft[];
}

export function nameOfStep(step: StepDraft): string | undefined {
  return 'name' in step ? step.name : undefined;
}

/** Their paths begin with the step's place. */
export function formulasInSteps(
  steps: readonly StepDraft[],
  rules: Pick<RulesetDraft, 'dice'>,
): FormulaText[] {
  return FORMULA_FIELDS.flatMap((field) => fieldsAt(steps, `*.${field}`)).flatMap(
    ({ value, path }) =>
      typeof value !== 'string' || (path[1] === 'die' && namedDieFor(value, rules))
        ? []
        : { value, path, steps },
  );
}

export function formulasIn(draft: RulesetDraft): FormulaText[] {
  const inSteps = draft.procedures.flatMap(({ steps }, index) =>
    formulasInSteps(steps, draft).map((one) => ({
      ...one,
      path: ['procedures', index, 'steps', ...one.path],
    })),
  );
  const elsewhere = ['modifiers.*.when.*.formula', 'moments.*.when', 'orders.cost']
    .flatMap((pattern) => fieldsAt(draft, pattern))
    .map(({ value, path }) => ({ value: String(value), path, steps: [] }));
  return [...inSteps, ...elsewhere];
}

/**
 * Each formula that has a name for which `spell` gives other words, as it then reads. A formula
 * with a slip in it is rewritten too.
 */
export function respelled(
  formulas: readonly FormulaText[],
  names: FormulaNames,
  spell: (name: string) => string | null,
): Field<string>[] {
  return formulas.flatMap(({ value, path, steps }) => {
    const own = steps.flatMap((step) => nameOfStep(step) ?? []).map(nameKey);
    const words = wordsIn(value, (name) =>
      own.includes(nameKey(name)) || inputNamed(names, name) ? null : name,
    );
    const changes = words.flatMap((word) => {
      const text = spell(word.text);
      return text === null ? [] : { ...word, text };
    });
    const rewritten = changes.reduceRight(
      (all, { from, to, text }) => all.slice(0, from) + text + all.slice(to),
      value,
    );
    return changes.length > 0 ? { value: rewritten, path } : [];
  });
}
