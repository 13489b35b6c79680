import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import { pointsOf } from '#shared/rules/points';
import { pointsSchema } from '#shared/rules/schema/ruleset';
import { unitTypeSchema } from '#shared/rules/schema/unitType';

/** `null` while the type or the formula has a field that does not read. */
export function priceOf(rules: RulesetDraft, id: string): number | null {
  const type = unitTypeSchema.safeParse(rules.unitTypes.find((one) => one.id === id)).data;
  const points = pointsSchema.safeParse(rules.points).data;
  return type && points ? pointsOf({ points }, type) : null;
}
