import { inputsIn, type Input } from './formulas/inputs';
import type { Modifier } from './schema/modifier';
import type { Ruleset } from './schema/ruleset';

/** All that a modifier's formulas read. */
export function inputsInConditions({ when }: Modifier, ruleset: Ruleset): Input[] {
  return when.flatMap((one) => ('formula' in one ? inputsIn(ruleset, one.formula) : []));
}
