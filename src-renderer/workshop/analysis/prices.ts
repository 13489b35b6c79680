import { checkRulesetDraft, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { pointsOf } from '#shared/rules/points';
import { pointsSchema } from '#shared/rules/schema/ruleset';
import { unitTypeSchema } from '#shared/rules/schema/unitType';
import { statSchema } from '#shared/rules/schema/values';

/** By id. A type is left out while something that its price depends on does not read. */
export function pricesOf(draft: RulesetDraft): Map<string, number> {
  // Under procedures a price comes from the odds, which need the whole ruleset.
  if (draft.procedures.length > 0) {
    const checked = checkRulesetDraft(draft);
    if (!checked.ok) return new Map();
    return new Map(checked.value.unitTypes.map((one) => [one.id, pointsOf(checked.value, one)]));
  }
  const points = pointsSchema.safeParse(draft.points).data;
  const stats = statSchema.array().safeParse(draft.stats).data;
  if (!points || !stats) return new Map();
  const types = draft.unitTypes.flatMap((one) => unitTypeSchema.safeParse(one).data ?? []);
  return new Map(types.map((type) => [type.id, pointsOf({ points, stats }, type)]));
}
