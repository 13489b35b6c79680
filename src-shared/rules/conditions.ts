import { fightScope, inputNamed, type Input } from './formulas/inputs';
import { namesIn, parseFormula } from './formulas/parse';
import type { Modifier } from './schema/modifier';
import type { Ruleset } from './schema/ruleset';

/** All that a modifier's formulas read. */
export function inputsInConditions({ when }: Modifier, ruleset: Ruleset): Input[] {
  return when.flatMap((condition) => {
    const parsed =
      'formula' in condition && parseFormula(condition.formula, fightScope(ruleset)).formula;
    return parsed ? namesIn(parsed).flatMap(({ text }) => inputNamed(ruleset, text) ?? []) : [];
  });
}
