import { isProcedure, type Method } from '../combat/mechanics';
import type { Ruleset } from '../rules/schema/ruleset';
import type { PrintSubject } from './job';

/** One of a ruleset's tables or procedures, to print alone. */
export function partOf(ruleset: Ruleset, part: Method): PrintSubject {
  return isProcedure(part)
    ? { kind: 'procedure', procedure: part, ruleset }
    : { kind: 'table', table: part, rules: ruleset };
}
